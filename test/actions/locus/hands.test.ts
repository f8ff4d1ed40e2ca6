import { expect, test } from "vitest";
import {
  act,
  beginStory,
  cardId,
  expectEachCardOnce,
  handOf,
  handSizes,
  NAMES,
  rigDraws,
} from "../../support/locus.ts";
import { actor, api, arrange, gameState, seat, setSetting, stored } from "../../support/play.ts";
import { notifications } from "../../support/table.ts";

const [ADA, BEN] = ["Ada", "Ben"].map(actor);

function addLatecomer(director) {
  return director.evaluate(async () => {
    const system = { haunt: { vice: "hearts" }, virtue: { suit: "hearts" } };
    await Actor.create({ name: "Eli", type: "character", system });
  });
}

test("E5, E3, A8: the starting deal replaces Virtue cards and pays for them, unless the setting says not", async () => {
  const [table, director, ada] = await seat(["Director", "Player 1"]);
  await arrange(director, "Ada", { stress: "stressed", willpower: 0, injuries: [{ id: "a", severity: "minor" }] });
  const deal = async (options) => {
    await rigDraws(director, ["3♣", "9♥", "13♣", "2♠"], { gathered: true });
    await act(table, director, "newStory", { actors: [ADA], ...options });
    return stored(ada, "Ada");
  };
  expect(await deal()).toMatchObject({ willpower: 11, stress: "uneasy", inStory: true, injuries: [{ id: "a" }] });
  expect(await handOf(ada, "Ada")).toEqual([cardId("9♥"), cardId("2♠")]);
  await setSetting(director, "openingVirtuePays", false);
  expect(await deal({ clearInjuries: true })).toMatchObject({ willpower: 5, injuries: [] });
  await expectEachCardOnce(director, 52);

  await arrange(director, "Ada", { stress: "tense" });
  await act(table, director, "setClock", { running: false });
  await act(table, director, "resumeStory");
  expect([(await stored(ada, "Ada")).stress, await handSizes(ada, ["Ada"])]).toEqual(["tense", [2]]);
});

test("E7: a hand is seen by its player, and is not theirs to move; the deck and discards are the Director's", async () => {
  const [, , ada] = await seat(["Director", "Player 1"]);
  const stacks = await ada.evaluate(() =>
    game.cards.filter((stack) => stack.visible).map((stack) => [stack.name, stack.isOwner]),
  );
  expect(stacks).toEqual([["Hand: Ada", false]]);
});

test("E1, E4: a fifth Character brings a second deck, and setting up again doubles nothing", async () => {
  const [table, director] = await seat(["Director"]);
  await beginStory(table, director);
  await addLatecomer(director);
  await act(table, director, "joinStory", actor("Eli"));
  expect(await handSizes(director, [...NAMES, "Eli"])).toEqual([2, 2, 2, 2, 2]);
  const before = await gameState(director);
  await table.reload(director);
  await table.settle();
  expect(await gameState(director)).toEqual(before);
  await expectEachCardOnce(director, 104);
});

test("a card that is deleted from its deck is put back at once", async () => {
  const [table, director] = await seat(["Director"]);
  await director.evaluate(
    async (id) => void (await game.cards.get("locusDeck0000001").cards.get(id).delete()),
    cardId("9♥"),
  );
  await table.settle();
  await expectEachCardOnce(director, 52);
});

test("a deleted deck is made again, and one with cards in play is not deleted", async () => {
  const [table, director] = await seat(["Director"]);
  const deleteDeck = async () => {
    await director.evaluate(async () => void (await game.cards.get("locusDeck0000001").delete()));
    await table.settle();
    return (await notifications(director)).at(-1);
  };
  expect(await deleteDeck()).toContain("has been made again");
  await beginStory(table, director);
  const before = await gameState(director);
  expect(await deleteDeck()).toContain("has cards in play");
  expect(await gameState(director)).toEqual(before);

  await director.evaluate(async () => void (await game.actors.get("demoCharacter004").delete()));
  await table.settle();
  expect(await director.evaluate(() => game.cards.get("locusDiscards000").cards.size)).toBe(2);
  await expectEachCardOnce(director, 52);
});

test("Undo brings no card back to a Character who has been deleted", async () => {
  const [table, director] = await seat(["Director"]);
  await beginStory(table, director);
  const discard = await act(table, director, "discard", ADA, cardId("9♥"));
  await director.evaluate(async () => void (await game.actors.getName("Ada").delete()));
  await table.settle();
  await act(table, director, "undo", discard);
  expect(await director.evaluate(() => game.cards.getName("Discards").cards.size)).toBe(2);
  await expectEachCardOnce(director, 52);
});

test("a draw for several is undone though one of them has been deleted", async () => {
  const [table, director] = await seat(["Director"]);
  await beginStory(table, director);
  await rigDraws(director, ["3♠", "3♦"]);
  const draw = await act(table, director, "draw", [ADA, actor("Ben")]);
  await director.evaluate(async () => void (await game.actors.getName("Ada").delete()));
  await table.settle();
  await act(table, director, "undo", draw);
  const sizes = () => ["Hand: Ben", "Discards"].map((name) => game.cards.getName(name).cards.size);
  expect(await director.evaluate(sizes)).toEqual([2, 2]);
  await expectEachCardOnce(director, 52);
});

test("a card that is deleted from a hand counts as discarded", async () => {
  const [table, director] = await seat(["Director"]);
  await beginStory(table, director);
  await director.evaluate(async () => void (await game.cards.get("demoCharacter001").cards.contents[0].delete()));
  await table.settle();
  expect(await director.evaluate(() => game.cards.get("locusDiscards000").cards.size)).toBe(1);
  await expectEachCardOnce(director, 52);
});

test("two players who draw in the same instant get different cards", async () => {
  const [table, director, ada, ben] = await seat(["Director", "Player 1", "Player 2"], { latency: 20 });
  await beginStory(table, director);
  await rigDraws(director, ["3♦", "4♦"]);
  await Promise.all([api(ada, "draw", [ADA]), api(ben, "draw", [BEN])]);
  await table.settle();
  expect(await handSizes(director)).toEqual([3, 3, 2, 2]);
  await expectEachCardOnce(director, 52);
});
