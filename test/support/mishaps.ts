import type { Page } from "playwright-core";
import { api } from "./play.ts";
import type { Table } from "./table.ts";

/** Long enough for a new tab to stop waiting for the last one, and for a tab whose line is back to reload. */
export const HANDOVER = 3000;

/** Asks for an action without waiting. `told` stays undefined until its sender has been told something. */
export function ask(page: Page, ...call: [string, ...unknown[]]) {
  const asked: { told?: Awaited<ReturnType<typeof api>> } = {};
  api(page, ...call).then(
    (result) => (asked.told = result),
    () => undefined,
  );
  return asked;
}

/**
 * Freezes the tab in the middle of its next action, and resolves once it has. It needs another tab at the table.
 * A write that was about to leave goes out as the tab wakes, before it has read a word of what it missed.
 */
export async function freezeAt(
  table: Table,
  page: Page,
  moment: "beforeRecord" | "afterRecord" | "beforeChanges",
): Promise<{ frozen: Promise<void> }> {
  await page.evaluate((moment) => {
    // Its answer is the first thing that the tab reads on waking.
    const freeze = () =>
      new Promise((wake) => game.socket.emit(`system.${game.system.id}`, { kind: "freezeMe" }, wake));
    let asleep;
    const hold = (owner, name) => {
      const write = owner[name];
      owner[name] = async function (...args) {
        asleep ??= freeze();
        if (moment !== "afterRecord") await asleep;
        return write.apply(this, args);
      };
    };
    if (moment !== "beforeChanges") return hold(CONFIG.ChatMessage.documentClass, "create");
    hold(CONFIG.Item.documentClass, "create");
    hold(CONFIG.Actor.documentClass.prototype, "update");
    hold(CONFIG.Cards.documentClass.prototype, "pass");
    for (const name of ["update", "delete"]) hold(CONFIG.Item.documentClass.prototype, name);
    hold(game.settings, "set");
  }, moment);
  const frozen = new Promise<void>((resolve) =>
    table.server.interceptSocket(({ data }) => {
      if (data.kind !== "freezeMe") return undefined;
      table.freeze(page);
      table.server.interceptSocket(null);
      resolve();
      return { drop: true };
    }),
  );
  return { frozen };
}

export async function openNewTab(table) {
  const tab = await table.join("Director");
  await table.advance(HANDOVER);
  return tab;
}

export async function takeOver(table, tab) {
  await tab.evaluate(() => document.querySelector(".platform-take-over button").click());
  await table.advance(HANDOVER);
}

/** Freezes the holder with this action's changes in hand. */
export async function freezeDuring(table, holder, sender, ...call) {
  const { frozen } = await freezeAt(table, holder, "beforeChanges");
  const asked = ask(sender, ...call);
  await frozen;
  return asked;
}
