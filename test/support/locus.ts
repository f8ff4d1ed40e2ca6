import type { Page } from "playwright-core";
import { expect } from "vitest";
import { rigDraws } from "./draws.ts";
import { pressEnter } from "./interface.ts";
import { api, gameState } from "./play.ts";
import { rigDice, type Table } from "./table.ts";

export * from "./draws.ts";

export const MONSTER = "The patient in bed nine";

/** Two cards each for Ada, Ben, Cy and Dara, none of them a Virtue card. Ada's are a neutral card and a Haunt card. */
export const OPENING_CARDS = ["9♥", "2♠", "4♠", "5♦", "6♥", "7♣", "8♣", "10♥"];

export async function beginStory(table: Table, director: Page): Promise<void> {
  await rigDraws(director, OPENING_CARDS, { gathered: true });
  expect(await api(director, "newStory")).toMatchObject({ ok: true });
  await table.settle();
}

/** The ids of the cards that a Character holds. */
export function handOf(page: Page, name: string): Promise<string[]> {
  return page.evaluate((name) => {
    const { id } = game.actors.find((each) => each.name === name);
    return game.cards
      .get(id)
      .cards.map((card) => card.id)
      .sort();
  }, name);
}

/** The id of every card that is really somewhere: in a hand, in the discards, or undrawn in a deck. */
export function cardsInPlay(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    game.cards.contents.flatMap((stack) =>
      stack.cards.filter((card) => stack.type !== "deck" || !card.drawn).map((card) => card.id),
    ),
  );
}

export const NAMES = ["Ada", "Ben", "Cy", "Dara"];

export const handSizes = (page, names = NAMES) =>
  Promise.all(names.map(async (name) => (await handOf(page, name)).length));

export async function expectEachCardOnce(page, count) {
  const cards = await cardsInPlay(page);
  expect([cards.length, new Set(cards).size]).toEqual([count, count]);
}

/** Calls an action with these dice, expects it to go through, and gives the id of its record. */
export async function roll(
  table: Table,
  page: Page,
  dice: number[],
  action: string,
  ...args: unknown[]
): Promise<string> {
  await rigDice(page, dice);
  const result = await api(page, action, ...args);
  expect(result).toMatchObject({ ok: true });
  await table.settle();
  return result.id;
}

export const act = (table: Table, page: Page, action: string, ...args: unknown[]) =>
  roll(table, page, [], action, ...args);

/** Expects an action to be refused for this reason, and to change nothing. */
export async function expectRefusal(
  table: Table,
  page: Page,
  reason: string | RegExp,
  action: string,
  ...args: unknown[]
) {
  await table.settle();
  const before = [await gameState(page), table.server.writes.length];
  const result = await api(page, action, ...args);
  await table.settle();
  expect(result.ok).toBe(false);
  expect(result.reason).toMatch(reason);
  expect([await gameState(page), table.server.writes.length]).toEqual(before);
}

/** By keyboard, since the content notice lies behind any window that is open. */
export async function dismissNotice(table: Table, ...pages: Page[]): Promise<void> {
  for (const page of pages)
    await pressEnter(page.locator(".safety-notice").getByRole("button", { name: "Understood" }));
  await table.settle();
}
