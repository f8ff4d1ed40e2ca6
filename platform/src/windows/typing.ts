import * as v from "valibot";
import { onHook } from "../host/hooks.ts";
import { escapeText, t } from "../text/words.ts";
import { targetOf } from "./elements.ts";
import { isEdited } from "./morph.ts";
import { type Application, onEveryPage } from "./pages.ts";
import { pendingFields, pendingFieldSchema, saveAgain } from "./pending-fields.ts";
import { Question } from "./question.ts";

const keptSchema = v.object({
  fields: v.array(pendingFieldSchema),
  /** Text that no document stands behind, by its window and box. */
  drafts: v.record(v.string(), v.string()),
});

const BOXES = "textarea, input[type=text]";
const CARD_BOXES = ".platform-card input[type=text][data-field]";

const open = new Set<Application>();
const typedIn = new WeakSet<EventTarget>();
const stateReaders = new WeakMap<Application, () => string | undefined>();
let kept: v.InferOutput<typeof keptSchema> | undefined;

/** A tab's own storage outlives a reload, and is shared by every world and user that the tab visits. */
const storageKey = (): string => `${game.system.id}.typing.${game.world.id}.${game.user.id}`;

/** What the last page left. The chat log asks for it before the game is ready. */
function takeKept(): NonNullable<typeof kept> {
  if (kept) return kept;
  const stored = v.safeParse(keptSchema, JSON.parse(sessionStorage.getItem(storageKey()) ?? "null"));
  sessionStorage.removeItem(storageKey());
  return (kept = stored.success ? stored.output : { fields: [], drafts: {} });
}

const boxesIn = (app: Application): HTMLInputElement[] => [...app.element.querySelectorAll<HTMLInputElement>(BOXES)];

const isSheet = (app: Application): boolean => "document" in app;

const isBeingTyped = (box: HTMLInputElement): boolean =>
  typedIn.has(box) && box.value !== box.defaultValue && box.value !== box.dataset.submitted;

const savesAsItGoes = (app: Application): boolean => app.element.querySelector("[data-saves-as-it-goes]") !== null;

/** It saves by an action, which a page that is being left can't send. */
const awaitsAction = (box: HTMLInputElement): boolean => "change" in box.dataset && box.value !== box.defaultValue;

/** The boxes whose text is stored nowhere. A sheet's unnamed boxes hold only the numbers for its next click. */
function draftsIn(app: Application): HTMLInputElement[] {
  const boxes = isSheet(app)
    ? []
    : boxesIn(app).filter((box) => !(box.name && savesAsItGoes(app)) || awaitsAction(box));
  return boxes.filter((box) => typedIn.has(box) && !box.matches(CARD_BOXES) && box.value.trim() !== "");
}

const draftKey = (app: Application, { name, dataset }: HTMLInputElement): string =>
  JSON.stringify([app.constructor.name, app.title, name || (dataset.draft ?? dataset.field)]);

/** Tells a window of what is still being typed in it, as leaving the box would. */
export function finishTyping(app: Application): void {
  const boxes = boxesIn(app).filter((box) => box.name && isBeingTyped(box));
  const editors = [...app.element.querySelectorAll<HTMLElement>("prose-mirror")].filter(isEdited);
  for (const control of [...boxes, ...editors]) control.dispatchEvent(new Event("change", { bubbles: true }));
}

async function askToDiscard(app: Application): Promise<void> {
  const isDiscarded = await Question.confirm({
    window: { title: "PLATFORM.Typing.discardTitle" },
    content: `<p>${escapeText(t("PLATFORM.Typing.discard", { title: app.title }))}</p>`,
    yes: { label: "PLATFORM.Typing.discardYes" },
    no: { label: "PLATFORM.Typing.discardNo" },
  });
  if (isDiscarded) await app.close();
}

/**
 * Call it once for each opening of a window. Its close button then asks before it throws text away, unless its
 * template says `data-saves-as-it-goes`.
 */
export function watchTyping(app: Application): void {
  open.add(app);
  app.element.addEventListener("input", ({ target }) => void (target && typedIn.add(target)), { capture: true });
  if (savesAsItGoes(app)) return;
  let isAsking = false;
  const interceptClose = (event: Event): void => {
    if (draftsIn(app).length === 0) return;
    event.stopPropagation();
    if (isAsking) return;
    isAsking = true;
    void askToDiscard(app).finally(() => (isAsking = false));
  };
  app.element.querySelector(".window-header [data-action=close]")?.addEventListener("click", interceptClose);
}

export const stopWatchingTyping = (app: Application): void => void open.delete(app);

/** The same wherever the card is drawn. */
function cardBoxKey(box: HTMLElement): string {
  const { folded, cardId, messageId } =
    box.closest<HTMLElement>("[data-folded], [data-card-id], [data-message-id]")?.dataset ?? {};
  return JSON.stringify([folded ?? cardId ?? messageId, box.dataset.field]);
}

function fillCardBoxes(element: HTMLElement): void {
  for (const box of element.querySelectorAll<HTMLInputElement>(CARD_BOXES)) {
    if (!box.matches(":focus")) box.value = takeKept().drafts[cardBoxKey(box)] ?? box.value;
  }
}

/** Foundry draws a card afresh whenever its message changes, and a reload does too. Call it in `init`. */
export function keepTypingOnCards(): void {
  onHook(`${game.system.id}.renderCard`, (_message: unknown, card: HTMLElement) => fillCardBoxes(card));
  onEveryPage((page) =>
    page.addEventListener("input", (event) => {
      const box = targetOf(event);
      if (box.matches(CARD_BOXES)) takeKept().drafts[cardBoxKey(box)] = box.value;
    }),
  );
}

/** For a window whose unsaved work is more than the text in its boxes. It gives what `read` gave before a reload. */
export function keptOverReload(app: Application, read: () => string | undefined): string | undefined {
  const { drafts } = takeKept();
  const state = drafts[app.id];
  delete drafts[app.id];
  stateReaders.set(app, read);
  return state;
}

/** Puts back what was in this window's boxes when the page was last left. */
export function restoreDrafts(app: Application): void {
  const { drafts } = takeKept();
  fillCardBoxes(app.element);
  if (isSheet(app) || Object.keys(drafts).length === 0) return;
  for (const box of boxesIn(app)) {
    const key = draftKey(app, box);
    const text = drafts[key];
    if (text === undefined) continue;
    delete drafts[key];
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    if (savesAsItGoes(app) && awaitsAction(box)) box.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

function putAway(): void {
  const typed = { ...takeKept().drafts };
  for (const app of open) {
    finishTyping(app);
    for (const box of draftsIn(app)) typed[draftKey(app, box)] = box.value;
    const state = stateReaders.get(app)?.();
    if (state !== undefined) typed[app.id] = state;
  }
  sessionStorage.setItem(storageKey(), JSON.stringify({ fields: pendingFields(), drafts: typed }));
}

/** Keeps what is being typed through a reload or a lost line. */
export function keepTyping(): void {
  saveAgain(takeKept().fields);
  window.addEventListener("pagehide", putAway);
  // A browser that discards a sleeping tab gives no other warning.
  window.addEventListener("visibilitychange", () => void (document.hidden && putAway()));
  game.socket.on("connect", () => saveAgain(pendingFields()));
}
