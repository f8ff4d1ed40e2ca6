import { expect, test } from "vitest";
import { act, beginStory, cardsInPlay, handOf, rigDraws, roll } from "../../support/locus.ts";
import { ask, freezeAt, freezeDuring, HANDOVER, openNewTab, takeOver } from "../../support/mishaps.ts";
import { actor, arrange, gameState, item, itemId, seat, setSetting, stored } from "../../support/play.ts";
import { chatCards, notifications, rigDice } from "../../support/table.ts";
import { writesInARow } from "../../bench/timing.ts";

const [ADA, BEN, CY] = ["Ada", "Ben", "Cy"].map(actor);
const WITH_CROWBAR = { attribute: "frailty", item: itemId("Ada", "Crowbar") };

const crowbarOwners = (table) =>
  table
    .world()
    .actors.flatMap(({ name, items = [] }) => items.filter((each) => each.name === "Crowbar").map(() => name));
const recordsOf = (table, type) => table.world().messages.filter(({ flags }) => flags?.locus?.record?.type === type);

/** The old tab freezes with this action's changes in hand, and the second finishes it. */
async function takeOverDuring(table, old, second, ...call) {
  await freezeDuring(table, old, old, ...call);
  await takeOver(table, second);
}

test("a Check takes two writes in a row", async () => {
  const [table, , ada] = await seat(["Director", "Player 1"]);
  table.server.setLatency(60);
  const before = table.server.writes.length;
  await roll(table, ada, [4, 5, 6], "check", ADA, WITH_CROWBAR);
  expect(writesInARow(table.server.writes.slice(before))).toBe(2);
});

test("an action that a sleeping Director hasn't answered is waiting, not failed, and happens once", async () => {
  const [table, director, ada] = await seat(["Director", "Player 1"]);
  await beginStory(table, director);
  await rigDraws(director, ["3♠"]);
  table.freeze(director);
  const draw = ask(ada, "draw", [ADA]);
  await table.advance(20_000);
  expect(draw.told).toBeUndefined();
  expect((await notifications(ada)).filter((text) => text.includes("Still waiting"))).toHaveLength(1);
  await table.thaw(director);
  expect([draw.told.ok, (await handOf(ada, "Ada")).length]).toEqual([true, 3]);
});

test("a tab that slept through losing the queue writes nothing when it wakes", async () => {
  const [table, old, ada] = await seat(["Director", "Player 1"]);
  table.freeze(old);
  const gift = ask(ada, "give", item("Ada", "Crowbar"), BEN);
  await openNewTab(table);
  const writes = table.server.writes.length;
  await table.thaw(old);
  expect([gift.told.ok, crowbarOwners(table), table.server.writes.length]).toEqual([true, ["Ben"], writes]);
});

test.each([
  ["beforeRecord", "replace"],
  ["afterRecord", "replace"],
  ["beforeChanges", "replace"],
  ["beforeChanges", "refuse"],
])("a gift whose tab froze %s is made once, where servers %s a reused id", async (moment, reusedIds) => {
  const [table, old, ada] = await seat(["Director", "Player 1"]);
  table.server.treatReusedIds(reusedIds);
  const { frozen } = await freezeAt(table, old, moment);
  const gift = ask(ada, "give", item("Ada", "Crowbar"), BEN);
  await frozen;
  const director = await openNewTab(table);
  expect(gift.told.ok).toBe(true);
  if (reusedIds === "replace" && moment !== "beforeChanges")
    await act(table, director, "give", item("Ben", "Crowbar"), CY);
  else await arrange(director, "Ben", { wear: 2 }, "Crowbar");
  const before = [await gameState(ada), await chatCards(ada).count(), recordsOf(table, "give").length];
  await table.thaw(old);
  await table.advance(HANDOVER);
  expect([await gameState(ada), await chatCards(ada).count(), recordsOf(table, "give").length]).toEqual(before);
  expect(crowbarOwners(table)).toHaveLength(1);
  expect(table.takeErrors().filter((error) => !error.includes("already exists"))).toEqual([]);
});

test("stale writes to an actor, cards and settings are reversed, by a holder that has reloaded since", async () => {
  const [table, old, ada] = await seat(["Director", "Player 1"]);
  const { frozen } = await freezeAt(table, old, "beforeChanges");
  ask(old, "newStory");
  await frozen;
  const director = await openNewTab(table);
  await act(table, director, "discard", ADA, (await handOf(ada, "Ada"))[0]);
  await act(table, director, "setClock", { running: false });
  await arrange(ada, "Ada", { willpower: 11 });
  await table.reload(director);
  await table.settle();
  const before = await gameState(ada, ["story", "clock"]);
  const writes = table.server.writes.length;
  await table.thaw(old);
  expect(table.server.writes.length).toBeGreaterThan(writes);
  expect(await gameState(ada, ["story", "clock"])).toEqual(before);
  expect(await cardsInPlay(ada)).toHaveLength(52);
});

test("stale writes that land with no tab in charge are reversed by the next that is", async () => {
  const [table, old, second, ada] = await seat(["Director", "Director 2", "Player 1"], { extraDirectors: 1 });
  await takeOverDuring(table, old, second, "newStory");
  await act(table, second, "discard", ADA, (await handOf(ada, "Ada"))[0]);
  await act(table, second, "setAway", BEN, true);
  await act(table, second, "newStory", { actors: [ADA, CY] });
  await act(table, second, "injure", BEN, { severity: "minor" });
  await act(table, second, "setClock", { running: false });
  const before = await gameState(ada, ["story", "clock"]);
  await table.leave(second);
  await table.thaw(old);
  await table.advance(3 * HANDOVER);
  expect(await gameState(ada, ["story", "clock"])).toEqual(before);
  expect(await cardsInPlay(ada)).toHaveLength(52);
});

test.each(["a tab", "no tab"])(
  "a stale recap takes no later one out of the chronicle, with %s in charge",
  async (who) => {
    const [table, old, second, ada] = await seat(["Director", "Director 2", "Player 1"], { extraDirectors: 1 });
    await beginStory(table, old);
    await takeOverDuring(table, old, second, "endSession");
    for (const action of ["resumeStory", "endSession", "resumeStory", "endSession"]) await act(table, second, action);
    if (who === "no tab") await table.leave(second);
    await table.thaw(old);
    await table.advance(3 * HANDOVER);
    const chronicle = await ada.evaluate(() => game.settings.get("locus", "chronicle"));
    expect(Object.values(chronicle).map(({ session }) => session)).toEqual([1, 2, 3]);
  },
);

test("while a rescued recap is guarded, an entry stays as a deleted record or a macro left it", async () => {
  const [table, old, second] = await seat(["Director", "Director 2"], { extraDirectors: 1 });
  await beginStory(table, old);
  await takeOverDuring(table, old, second, "endSession");
  await act(table, second, "resumeStory");
  const undo = await act(table, second, "undo", await act(table, second, "endSession"));
  await second.evaluate(async (id) => void (await game.messages.get(id).delete()), undo);
  await act(table, second, "endSession");
  const recaps = () => second.evaluate(() => Object.values(game.settings.get("locus", "chronicle")));
  expect((await recaps()).map(({ session }) => session)).toEqual([1, 2]);
  await setSetting(second, "chronicle", {});
  await table.settle();
  expect(await recaps()).toEqual([]);
});

test("a stale gift that lands with no tab in charge leaves one Crowbar, with whoever had it last", async () => {
  const [table, old, ada] = await seat(["Director", "Player 1"]);
  const { frozen } = await freezeAt(table, old, "beforeChanges");
  ask(ada, "give", item("Ada", "Crowbar"), BEN);
  await frozen;
  const director = await openNewTab(table);
  await act(table, director, "give", item("Ben", "Crowbar"), CY);
  await act(table, director, "setAway", ADA, true);
  await table.leave(director);
  await table.thaw(old);
  await table.advance(HANDOVER);
  expect(crowbarOwners(table)).toEqual(["Cy"]);
});

test("what one tab refused is not run by another that had planned it", async () => {
  const [table, old, ada] = await seat(["Director", "Player 1"]);
  const { frozen } = await freezeAt(table, old, "beforeRecord");
  const gift = ask(ada, "give", item("Ada", "Crowbar"), BEN);
  await frozen;
  await ada.evaluate(() => game.actors.getName("Ada").items.getName("Crowbar").delete().then(Boolean));
  await openNewTab(table);
  expect(gift.told.ok).toBe(false);
  await table.thaw(old);
  await table.advance(HANDOVER);
  expect([crowbarOwners(table), recordsOf(table, "give"), await chatCards(ada).count()]).toEqual([[], [], 0]);
});

/** The Director's next write of this kind is sent only when the test says. */
const holdNextWrite = (director, documentName, method) =>
  director.evaluate(
    ([documentName, method]) => {
      const { documentClass } = CONFIG[documentName];
      const owner = method === "create" ? documentClass : documentClass.prototype;
      const write = owner[method];
      owner[method] = function (...args) {
        owner[method] = write;
        return new Promise((resolve) => (globalThis.sendLate = () => resolve(write.apply(this, args))));
      };
    },
    [documentName, method],
  );

test("play goes on past a record that gets no answer, which is voided even if it lands later", async () => {
  const [table, director, ada, ben] = await seat(["Director", "Player 1", "Player 2"]);
  await holdNextWrite(director, "ChatMessage", "create");
  const gift = ask(ada, "give", item("Ada", "Crowbar"), BEN);
  await table.settle();
  const check = ask(ben, "check", BEN, { attribute: "frailty" });
  await table.advance(15_000);
  expect([gift.told?.ok, check.told?.ok]).toEqual([false, true]);
  await director.evaluate(() => sendLate());
  await table.advance(HANDOVER);
  expect([crowbarOwners(table), recordsOf(table, "give"), await chatCards(ada).count()]).toEqual([["Ada"], [], 1]);
});

test("an action whose change gets no answer is finished, and the late change is reversed", async () => {
  const [table, director, ada] = await seat(["Director", "Player 1"]);
  await holdNextWrite(director, "Item", "update");
  await rigDice(ada, [4, 5, 6]);
  const check = ask(ada, "check", ADA, WITH_CROWBAR);
  await table.advance(15_000);
  expect([check.told?.ok, (await stored(ada, "Ada", "Crowbar")).wear]).toEqual([true, 1]);
  await roll(table, ada, [4, 5, 6], "check", ADA, WITH_CROWBAR);
  await director.evaluate(() => sendLate());
  await table.settle();
  expect((await stored(ada, "Ada", "Crowbar")).wear).toBe(2);
});

test("a write that waited out a dropped line, and lands with no tab in charge, takes back no later wear", async () => {
  const [table, old, second, ada] = await seat(["Director", "Director 2", "Player 1"], { extraDirectors: 1 });
  await holdNextWrite(old, "Item", "update");
  await rigDice(ada, [4, 5, 6]);
  ask(ada, "check", ADA, WITH_CROWBAR);
  await table.settle();
  await table.dropLine(old);
  await table.advance(HANDOVER);
  await arrange(second, "Ada", { wear: 0 }, "Crowbar");
  for (let use = 0; use < 3; use++) await roll(table, ada, [4, 5, 6], "check", ADA, WITH_CROWBAR);
  await table.leave(second);
  await old.evaluate(() => sendLate());
  await table.restoreLine(old);
  expect((await stored(ada, "Ada", "Crowbar")).wear).toBe(1);
  await table.advance(2 * HANDOVER);
  expect((await stored(ada, "Ada", "Crowbar")).wear).toBe(3);
});

test("a player whose line drops after the click learns that it landed, even from a new holder", async () => {
  const [table, director, ada] = await seat(["Director", "Player 1"]);
  table.freeze(director);
  const gift = ask(ada, "give", item("Ada", "Crowbar"), BEN);
  await table.settle();
  await table.dropLine(ada);
  await table.thaw(director);
  await table.reload(director);
  await table.advance(20_000);
  expect(gift.told).toBeUndefined();
  await table.restoreLine(ada);
  expect([gift.told.id, crowbarOwners(table)]).toEqual([recordsOf(table, "give")[0]._id, ["Ben"]]);
  expect((await notifications(ada)).at(-1)).toContain("went through");
  expect(await ada.locator(".platform-take-over").innerText()).toContain("Reload");
});

test("a Director whose line was down plans from what happened meanwhile, not from what the tab remembers", async () => {
  const [table, director, ada] = await seat(["Director", "Player 1"]);
  await table.dropLine(director);
  await table.settle();
  await roll(table, ada, [4, 5, 6], "check", ADA, WITH_CROWBAR);
  await table.restoreLine(director);
  await rigDice(ada, [4, 5, 6]);
  const check = ask(ada, "check", ADA, WITH_CROWBAR);
  await table.advance(2 * HANDOVER);
  expect([check.told.ok, (await stored(ada, "Ada", "Crowbar")).wear]).toEqual([true, 2]);
});

test("a Director's own action outlives the reload that follows a dropped line", async () => {
  const [table, director] = await seat(["Director"]);
  await holdNextWrite(director, "ChatMessage", "create");
  ask(director, "give", item("Ada", "Crowbar"), BEN);
  await table.settle();
  await table.dropLine(director);
  await director.evaluate(() => sendLate());
  await table.restoreLine(director);
  await table.advance(2 * HANDOVER);
  expect([crowbarOwners(table), recordsOf(table, "give").length]).toEqual([["Ben"], 1]);
  expect((await notifications(director)).join()).toContain("went through");
});

test("a tab whose line is back leaves the queue with the tab that took it", async () => {
  const [table, old, second] = await seat(["Director", "Director 2"], { extraDirectors: 1 });
  const holder = () => second.evaluate(() => game.settings.get("locus", "queueHolder"));
  await table.dropLine(old);
  await table.settle();
  const taken = await holder();
  await table.restoreLine(old);
  const gift = ask(old, "give", item("Ada", "Crowbar"), BEN);
  await table.advance(2 * HANDOVER);
  expect([await holder(), gift.told?.ok, crowbarOwners(table)]).toEqual([taken, true, ["Ben"]]);
});
