import type { Locator, Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { chatCards, openTable, type Table, type TableOptions } from "./table.ts";

/** Opens a table for one test, and joins these users one after another. */
export async function seat(users: string[], options: TableOptions = {}): Promise<[Table, ...Page[]]> {
  const table = await openTable({ world: "demo", generation: 14, ...options });
  onTestFinished(() => table.close());
  const pages = [];
  for (const user of users) {
    pages.push(await table.join(user));
    await table.settle();
  }
  return [table, ...pages];
}

/** Stand for documents in the arguments of `api`. */
export const actor = (name: string) => ({ $actor: name });
export const item = (owner: string, name: string) => ({ $actor: owner, $item: name });
export const itemId = (owner: string, name: string) => ({ $actor: owner, $item: name, $id: true });
export const message = (id: string) => ({ $message: id });

/** Calls a function of `game.system.api`, as a macro would. */
export function api(
  page: Page,
  name: string,
  ...args: unknown[]
): Promise<{ ok: boolean; id: string; reason: string }> {
  return page.evaluate(
    ([name, json]) => {
      const revive = (_key, value) => {
        if (value?.$message) return game.messages.get(value.$message);
        if (value?.$user) return game.users.getName(value.$user);
        if (!value?.$actor) return value;
        const owner = game.actors.find((each) => each.name === value.$actor);
        const found = value.$item ? owner.items.find((each) => each.name === value.$item) : owner;
        return value.$id ? found.id : found;
      };
      return game.system.api[name](...JSON.parse(json, revive));
    },
    [name, JSON.stringify(args)],
  );
}

/** The stored `system` of an actor, or of one of its Items. */
export function stored(page: Page, name: string, itemName?: string) {
  return page.evaluate(
    ([name, itemName]) => {
      const owner = game.actors.find((each) => each.name === name);
      return (itemName ? owner.items.find((each) => each.name === itemName) : owner)?.toObject().system;
    },
    [name, itemName],
  );
}

/** Sets up a test by changing the `system` of an actor, or of one of its Items. */
export function arrange(page: Page, name: string, system: object, itemName?: string): Promise<void> {
  return page.evaluate(
    async ([name, system, itemName]) => {
      const owner = game.actors.find((each) => each.name === name);
      await (itemName ? owner.items.find((each) => each.name === itemName) : owner).update({ system });
    },
    [name, system, itemName],
  );
}

export function setSetting(page: Page, key: string, value: unknown): Promise<void> {
  return page.evaluate(
    async ([key, value]) => void (await game.settings.set(game.system.id, key, value)),
    [key, value],
  );
}

export async function clearLog(table: Table, director: Page): Promise<void> {
  await director.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
  await table.settle();
}

export const lastCard = (page: Page): Locator => chatCards(page).last();

export const cardWithId = (page: Page, id: string): Locator => page.locator(`#chat li[data-message-id="${id}"]`);

/** Clicks a button, and waits for all that follows from it. */
export async function press(table: Table, within: Locator, name: string | RegExp): Promise<void> {
  await within.getByRole("button", { name, exact: true }).click();
  await table.settle();
}

/** The game as one page holds it: everything but chat, the clock, and the stamps and times of writes. */
export async function gameState(page: Page, settings: string[] = ["story"]) {
  // As text, which leaves the page many times faster than an object does.
  const json = await page.evaluate((settings) => {
    const isEmpty = (value) =>
      value && typeof value === "object" && !Array.isArray(value) && !Object.keys(value).length;
    const tidy = (key, value) => {
      // A flag that Undo has set back to nothing is null where it was once absent.
      if (key === "_stats" || key === "stamp" || value === null || isEmpty(value)) return undefined;
      return Array.isArray(value) && value[0]?._id ? value.toSorted((a, b) => a._id.localeCompare(b._id)) : value;
    };
    const documents = ["actors", "items", "cards", "combats", "scenes"].map((name) => [
      name,
      game[name].contents.map((each) => each.toObject()),
    ]);
    const values = settings.map((key) => [key, game.settings.get(game.system.id, key)]);
    return JSON.stringify(JSON.parse(JSON.stringify(Object.fromEntries([...documents, ...values])), tidy));
  }, settings);
  return JSON.parse(json);
}
