import { onIntentSent } from "../actions/queue/send.ts";
import { speak } from "../chat/announce.ts";
import { t } from "../text/words.ts";
import { targetOf } from "./elements.ts";
import { onEveryPage } from "./pages.ts";

/** Most actions are over sooner, and a mark would only flicker. */
const SHOW_AFTER_MS = 300;
/** An action that is sent this soon after a click is taken to be that click's. */
const SOON_MS = 1000;
const CONTROLS = "button, a, select, [data-action], [data-button]";
const SLOTS = 10;
const PASSING_DATA = /^data-(tooltip|keyboard-focus|submitted)/;

interface Press {
  key: string;
  tag: string;
  page: Document;
}

const waiting = new Set<Press & { isShown: boolean }>();
/** Presses whose work is not over. It may be rolling typed dice, or showing a dialog. */
const underWay: Press[] = [];
const marked = new Set<Element>();
let lastPress: (Press & { at: number }) | undefined;
let observer: MutationObserver | undefined;

const dataOf = (element: Element): string[] =>
  [...element.attributes]
    .filter(({ name }) => name === "name" || (name.startsWith("data-") && !PASSING_DATA.test(name)))
    .map(({ name, value }) => `${name}=${value}`);

/** What a control does, and to what. It is the same after a redraw, and on each copy of a card. */
function keyOf(control: Element): string {
  const own = dataOf(control);
  const parts = own.length > 0 ? own : [control.getAttribute("aria-label") ?? control.textContent];
  for (let around = control.parentElement; around; around = around.parentElement) {
    const { messageId, cardId = messageId } = around.dataset;
    if (cardId) return [...parts, cardId].join();
    if (around.classList.contains("application")) return [...parts, around.id].join();
    parts.push(...dataOf(around));
  }
  return parts.join();
}

const pressOf = (control: Element): Press => ({
  key: keyOf(control),
  tag: control.tagName,
  page: control.ownerDocument,
});

function markControls(): void {
  const shown = [...waiting].filter(({ isShown }) => isShown);
  const controls = shown.flatMap(({ key, tag, page }) =>
    [...page.querySelectorAll(tag)].filter((control) => keyOf(control) === key),
  );
  for (const control of new Set([...marked, ...controls])) {
    const isWaiting = controls.includes(control);
    control.classList.toggle("platform-waiting", isWaiting);
    for (const name of ["aria-busy", "aria-disabled"]) {
      if (isWaiting) control.setAttribute(name, "true");
      else control.removeAttribute(name);
    }
  }
  marked.clear();
  for (const control of controls) marked.add(control);
  // A redraw drops the marks, whoever makes it.
  observer?.disconnect();
  const changes = { subtree: true, childList: true, attributeFilter: ["aria-busy"] };
  for (const { page } of shown) (observer ??= new MutationObserver(markControls)).observe(page.body, changes);
}

/** Marks the control that was just pressed until this is over. */
export async function showWaiting(outcome: Promise<unknown>): Promise<void> {
  const recent = lastPress && performance.now() - lastPress.at < SOON_MS ? lastPress : undefined;
  lastPress = undefined;
  const presses = [recent, underWay.at(-1)].flatMap((press) => (press ? { ...press, isShown: false } : []));
  if (presses.length === 0) return;
  for (const press of presses) waiting.add(press);
  const timer = setTimeout(() => {
    for (const press of presses) press.isShown = true;
    markControls();
    speak(t("PLATFORM.Queue.waiting"));
  }, SHOW_AFTER_MS);
  await outcome;
  clearTimeout(timer);
  for (const press of presses) waiting.delete(press);
  markControls();
}

function onPress(event: Event, control: Element | null | undefined): void {
  if (!control) return;
  const press = pressOf(control);
  const isStepper = control.hasAttribute("data-repeatable");
  const isWaiting = [...waiting].some(({ key, isShown }) => key === press.key && (isShown || !isStepper));
  if (!isWaiting) return void (lastPress = { ...press, at: performance.now() });
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A digit is a press of its slot on the hotbar. What any other key sends is no earlier click's. */
function onKey(event: KeyboardEvent): void {
  lastPress = undefined;
  const target = targetOf<HTMLElement>(event);
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  const isModified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  if (!digit || isModified || target.closest?.("input, textarea, select, [contenteditable]")) return;
  const slot = target.ownerDocument?.querySelectorAll("#hotbar [data-slot]")[(Number(digit) || SLOTS) - 1];
  onPress(event, slot?.querySelector(CONTROLS) ?? slot);
}

/** Does a control's work. An action that it sends, however much later, shows on that control while it waits. */
export async function workFor<T>(control: Element, work: () => Promise<T>): Promise<T> {
  const press = pressOf(control);
  underWay.push(press);
  try {
    return await work();
  } finally {
    underWay.splice(underWay.indexOf(press), 1);
  }
}

/** Marks the control whose action is waiting, and makes it deaf until then. Foundry's own controls count too. */
export function showWaitingOnControls(): void {
  onEveryPage((page) => {
    page.addEventListener("click", (event) => onPress(event, targetOf<HTMLElement>(event).closest?.(CONTROLS)), true);
    page.addEventListener("keydown", onKey, true);
  });
  onIntentSent((outcome) => void showWaiting(outcome));
}
