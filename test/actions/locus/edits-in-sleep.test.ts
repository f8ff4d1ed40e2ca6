// What a Director does with Foundry's own menus while the tab that runs the table can't see it.
import { expect, test } from "vitest";
import { duplicate, remove, rename } from "../../support/copies.ts";
import { act, beginStory, expectEachCardOnce, handOf, rigDraws } from "../../support/locus.ts";
import { freezeDuring, HANDOVER, openNewTab, takeOver } from "../../support/mishaps.ts";
import { actor, clearLog, seat, stored } from "../../support/play.ts";

const [ADA, BEN] = ["Ada", "Ben"].map(actor);

const twoDirectors = () => seat(["Director", "Director 2"], { extraDirectors: 1 });
const sizesOf = (page, ...names) =>
  page.evaluate((names) => names.map((name) => game.cards.getName(name).cards.size), names);
const deleteEncounter = (page) => page.evaluate(async () => void (await game.combat.delete()));
const isDefending = async (page) => (await stored(page, "Ada")).defending;

async function beginConflict(table, director) {
  await act(table, director, "startConflict", [ADA, BEN]);
  return act(table, director, "beginConflict");
}

test.each([
  "take over, delete, wake",
  "take over, wake, delete",
  "delete, take over, wake",
  "delete, new tab, wake",
  "delete, wake",
])("a Character is deleted while a tab sleeps on their draw, and each card is discarded once: %s", async (steps) => {
  const [table, old, second] = await twoDirectors();
  await beginStory(table, old);
  await duplicate(second, "cards", "Hand: Ada");
  await rigDraws(old, ["3♠"]);
  await freezeDuring(table, old, old, "draw", [ADA]);
  const happenings = {
    "take over": () => takeOver(table, second),
    "new tab": () => openNewTab(table),
    delete: () => remove(second, "actors", "Ada"),
    wake: () => table.thaw(old),
  };
  for (const step of steps.split(", ")) {
    await happenings[step]();
    await table.advance(HANDOVER);
  }
  expect(await sizesOf(second, "Hand: Ada", "Discards", "Hand: Ada (Copy)")).toEqual([0, 3, 2]);
  await remove(second, "cards", "Hand: Ada (Copy)");
  await expectEachCardOnce(second, 52);
});

test("a Character whom the only Director deletes with the line down has their cards discarded", async () => {
  const [table, director, ada] = await seat(["Director", "Player 1"]);
  await beginStory(table, director);
  await table.dropLine(director);
  await director.evaluate(() => void game.actors.getName("Ada").delete());
  await table.restoreLine(director);
  await table.advance(2 * HANDOVER);
  expect(await sizesOf(ada, "Hand: Ada", "Discards")).toEqual([0, 2]);
});

test("a hand follows a new name that the holder slept through, and keeps one that was given by hand", async () => {
  const [table, old, second] = await twoDirectors();
  table.freeze(old);
  await rename(second, "Ada", "Zed");
  await second.evaluate(async () => void (await game.cards.getName("Hand: Ben").update({ name: "Ben's own" })));
  await openNewTab(table);
  const names = await second.evaluate(() =>
    ["Zed", "Ben"].map((name) => game.cards.get(game.actors.getName(name).id).name),
  );
  expect(names).toEqual(["Hand: Zed", "Ben's own"]);
});

test("a deal whose deck is deleted in the middle of it is refused, and leaves no card dealt", async () => {
  const [table, old, second] = await twoDirectors();
  const story = await freezeDuring(table, old, second, "newStory");
  await remove(second, "cards", "Deck 1");
  await table.thaw(old);
  await table.advance(HANDOVER);
  expect([story.told.ok, await handOf(second, "Ada"), await sizesOf(second, "Discards")]).toEqual([false, [], [0]]);
  await expectEachCardOnce(second, 52);
  expect(table.takeErrors().filter((error) => !error.includes("does not exist"))).toEqual([]);
});

test.each([takeOver, openNewTab].map((next) => [next.name, next]))(
  "a Defend ends with an encounter that was deleted while the holder slept, and the next one lasts: %s",
  async (_name, next) => {
    const [table, old, second] = await twoDirectors();
    await beginConflict(table, old);
    await act(table, old, "defend", ADA);
    table.freeze(old);
    await deleteEncounter(second);
    expect(await isDefending(second)).toBe(true);
    await next(table, second);
    expect(await isDefending(second)).toBe(false);
    await beginConflict(table, second);
    await act(table, second, "defend", ADA);
    await table.thaw(old);
    expect(await isDefending(second)).toBe(true);
  },
);

test("a Defend that is written after its encounter was deleted ends at once", async () => {
  const [table, old, second] = await twoDirectors();
  await beginConflict(table, old);
  await freezeDuring(table, old, second, "defend", ADA);
  await deleteEncounter(second);
  await table.thaw(old);
  expect(await isDefending(second)).toBe(false);
});

test.each(["before", "after"])(
  "a log that is cleared %s a take-over keeps each line of the recap once",
  async (when) => {
    const [table, old, second] = await twoDirectors();
    await beginStory(table, old);
    await act(table, old, "injure", ADA, { severity: "major", description: "A fall" });
    if (when === "before") table.freeze(old);
    await clearLog(table, second);
    await takeOver(table, second);
    const kept = await second.evaluate(() =>
      game.settings.get("locus", "keptMemos").map((memo) => JSON.stringify(memo)),
    );
    expect(kept.filter((memo) => memo.includes("A fall"))).toHaveLength(1);
  },
);
