import { expect, test } from "vitest";
import { act, beginStory, cardId, expectRefusal, handOf, MONSTER, rigDraws, roll } from "../../support/locus.ts";
import { actor, api, arrange, cardWithId, gameState, item, itemId, message, seat, stored } from "../../support/play.ts";

const [ADA, BEN, CY, SHAPE] = ["Ada", "Ben", "Cy", MONSTER].map(actor);
const WITH_LATER = { withLater: true };

async function sitDown() {
  const [table, director] = await seat(["Director"]);
  await beginStory(table, director);
  const play = (...call) => act(table, director, ...call);
  return {
    table,
    director,
    play,
    throwing: (dice, ...call) => roll(table, director, dice, ...call),
    /** Expects Undo alone to be refused in the name of this later action, and the whole step to lead back to `before`. */
    async expectToGoTogether(id, later, before) {
      await expectRefusal(table, director, later, "undo", id);
      await play("undo", id, WITH_LATER);
      expect(await gameState(director)).toEqual(before);
    },
  };
}

test("a fatal Injury goes only with the announcement of the death", async () => {
  const { director, play, expectToGoTogether } = await sitDown();
  for (const severity of ["grievous", "grievous"]) await play("injure", ADA, { severity });
  const before = await gameState(director);
  const fatal = await play("injure", ADA, { severity: "grievous" });
  await play("announceDeath", ADA);
  expect(await cardWithId(director, fatal).locator(".card-undo").innerText()).toMatch("1 later");
  await expectToGoTogether(fatal, /followed from it \(Announce/, before);
});

test("the start of a Conflict goes only with its turns, even once it has ended, and Undo goes on working", async () => {
  const { director, play, throwing, expectToGoTogether } = await sitDown();
  const away = await play("setAway", CY, true);
  const before = await gameState(director);
  for (const isEnded of [false, true]) {
    const start = await play("startConflict", [ADA, BEN]);
    await throwing([6, 6, 5, 1, 1, 2], "beginConflict");
    await play("defend", ADA);
    await play("nextRound");
    if (isEnded) await play("endConflict");
    await expectToGoTogether(start, "Next round", before);
  }
  await play("undo", away);
});

test("an ended Conflict comes back as it was before the turn that is undone", async () => {
  const { director, play, throwing } = await sitDown();
  await play("startConflict", [ADA, BEN]);
  await throwing([6, 6, 5, 1, 1, 2], "beginConflict");
  const before = await gameState(director);
  const step = await play("nextStep");
  await play("startConflict", [CY]);
  await play("nextStep");
  await play("endConflict");
  await play("undo", step, WITH_LATER);
  const [{ round, turn, flags, combatants }] = (await gameState(director)).combats;
  expect({ round, turn, flags }).toEqual(before.combats.map(({ round, turn, flags }) => ({ round, turn, flags }))[0]);
  expect(combatants.map(({ name }) => name).sort()).toEqual(["Ada", "Ben", "Cy"]);
});

test("the use that filled an Item's last box goes only with its breaking", async () => {
  const { director, throwing, play, expectToGoTogether } = await sitDown();
  await arrange(director, "Ada", { durability: 1, wear: 0 }, "Crowbar");
  const before = await gameState(director);
  const use = () => throwing([6, 6, 5], "check", ADA, { attribute: "frailty", item: itemId("Ada", "Crowbar") });
  const first = await use();
  const durability = await throwing([1, 1, 1], "answer", message(await use()), { actor: ADA });
  await play("accept", message(durability));
  expect((await stored(director, "Ada", "Crowbar")).broken).toBe(true);
  await expectToGoTogether(first, "Accept", before);
});

test("a new story goes only with the draws and the experience in it", async () => {
  const { director, play, expectToGoTogether } = await sitDown();
  const before = await gameState(director);
  const story = await play("newStory", { actors: [ADA, BEN] });
  await play("draw", [BEN]);
  await play("awardExperience", { points: 1 });
  await expectToGoTogether(story, /experience.*Draw/i, before);
});

test("a Defend goes only with an open attack that it counts in", async () => {
  const { table, director, play, throwing } = await sitDown();
  await play("startConflict", [ADA, SHAPE]);
  const defend = await play("defend", ADA);
  const attack = await throwing([3, 3, 3], "attack", SHAPE, { against: ADA, audience: "table" });
  await expectRefusal(table, director, /followed from it \(Contest/, "undo", defend);
  await play("undo", defend, WITH_LATER);
  await expectRefusal(table, director, "has been undone", "rollContest", message(attack), ADA);
});

test("a Check goes with the Condition that it was rolled under, and with the lifting of one", async () => {
  const { table, director, play, throwing } = await sitDown();
  for (const active of [true, false]) {
    const condition = await play("setCondition", ADA, "blinded", active);
    await throwing([6, 6, 5], "check", ADA, { attribute: "frailty" });
    await expectRefusal(table, director, "(Check)", "undo", condition);
  }
});

test("later actions that built on nothing of an action's are never in its way", async () => {
  const { director, play, throwing } = await sitDown();
  const before = await gameState(director);
  await rigDraws(director, ["3♠", "3♥", "3♦"]);
  const ids = [await play("draw", [ADA]), await play("draw", [BEN]), await play("draw", [CY])];
  const request = await play("request", { attribute: "frailty", actors: [ADA, BEN] });
  ids.push(
    await play("give", item("Ben", "Rope"), ADA),
    await play("setCondition", CY, "blinded"),
    await play("injure", CY),
    await throwing([6, 6, 5], "answer", message(request), { actor: ADA }),
    await throwing([6, 6, 5], "answer", message(request), { actor: BEN }),
    await throwing([1, 1, 2], "check", ADA, { attribute: "frailty", item: itemId("Ada", "Crowbar") }),
    await play("startConflict", [ADA, BEN]),
    await throwing([1, 1, 2], "check", BEN, { attribute: "frailty" }),
    await play("awardExperience", { points: 1, actors: [ADA] }),
  );
  for (const id of ids) await play("undo", id);
  expect(await gameState(director)).toEqual(before);
});

test("a draw goes only with a reshuffle, which needed the deck to be empty", async () => {
  const { table, director, play } = await sitDown();
  await director.evaluate(async (last) => {
    const deck = game.cards.get("locusDeck0000001");
    const rest = deck.cards.filter(({ id, drawn }) => !drawn && id !== last).map(({ id }) => id);
    await deck.pass(game.cards.get("locusDiscards000"), rest, { chatNotification: false });
  }, cardId("3♠"));
  const last = await play("draw", [ADA]);
  expect(await handOf(director, "Ada")).toContain(cardId("3♠"));
  await play("draw", [BEN]);
  await expectRefusal(table, director, "followed from it (Draw", "undo", last);
});

test("the whole step is all or nothing, and takes along no action that its sender had not seen", async () => {
  const { table, director, throwing } = await sitDown();
  const check = await throwing([1, 1, 1], "check", ADA, { attribute: "frailty", item: itemId("Ada", "Crowbar") });
  const reroll = await throwing([2], "reroll", message(check), { positions: [0] });
  await throwing([6, 6, 5], "accept", message(check));
  await expectRefusal(table, director, "(Accept", "undo", check, { withLater: [reroll] });
  await arrange(director, "Ada", { wear: 3 }, "Crowbar");
  await expectRefusal(table, director, "Crowbar has been edited by hand since", "undo", check, WITH_LATER);
  await arrange(director, "Ada", { wear: 1 }, "Crowbar");
  const messages = table.world().messages.length;
  expect(await api(director, "undo", check, WITH_LATER)).toMatchObject({ ok: true });
  expect(table.world().messages.length).toBe(messages + 1);
});

test("a plan leaves the documents that it was watched on as they were", async () => {
  const { director, play, throwing } = await sitDown();
  await play("setCondition", ADA, "blinded");
  await play("give", item("Ben", "Rope"), ADA);
  const accessors = () =>
    director.evaluate(() => {
      const ada = game.actors.getName("Ada");
      const owners = [ada, ada.system, ada.items, ada.effects, ada.statuses, game.cards.get(ada.id).cards];
      return owners.map((owner) =>
        Reflect.ownKeys(owner).map((key) => `${String(key)} ${!!Object.getOwnPropertyDescriptor(owner, key).get}`),
      );
    });
  const before = await accessors();
  await throwing([6, 6, 5], "check", ADA, { attribute: "frailty" });
  await api(director, "setCondition", ADA, "blinded");
  expect(await accessors()).toEqual(before);
  expect(before[1]).toContain("inStory false");
});

test("Undo blames a deleted encounter on the tracker, and not on those who were in it", async () => {
  const { table, director, play } = await sitDown();
  await play("startConflict", [ADA]);
  const begun = await play("beginConflict");
  await director.evaluate(async () => void (await game.combat.delete()));
  await expectRefusal(table, director, "Ada has been taken out of the combat tracker", "undo", begun);
});
