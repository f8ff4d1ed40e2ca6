import { afterEach, beforeEach, expect, it } from "vitest";
import { freezeAt, openNewTab } from "../../support/mishaps.ts";
import { lastCard } from "../../support/play.ts";
import { openTable } from "../../support/table.ts";
import { beginWithBrakka, rig, textOf } from "../../support/hearts-and-effort.ts";

let table, gm;

beforeEach(async () => {
  table = await openTable({ system: "hearts-and-effort", world: "demo", players: 2 });
  gm = await table.join("Director");
  await gm.evaluate(() => {
    const [brakka, wren] = ["Brakka", "Wren"].map((name) => game.actors.getName(name));
    const said = async (action) => (await action).reason ?? "ok";
    Object.assign(globalThis, { api: game.system.api, brakka, wren, said });
  });
});
afterEach(() => table.close());

it("B3, C6, C7 seats the GM in the tracker's own encounter, re-rolls a tie, and goes back by Undo", async () => {
  await gm.evaluate(async () => {
    const combat = await Combat.create({ active: true });
    await combat.createEmbeddedDocuments(
      "Combatant",
      [game.actors.getName("Whispering bones"), brakka].map(({ id }) => ({ actorId: id })),
    );
  });
  await table.settle();
  await rig(gm, [20, 12], [20, 12], [20, 20], [20, 3]);
  const seen = await gm.evaluate(async () => {
    await game.combat.rollAll();
    await game.combat.startCombat();
    await api.move(brakka);
    await game.combat.nextTurn();
    const { reactions } = brakka.system.turn;
    await game.combat.previousTurn();
    return [
      game.combat.turns.map(({ name }) => name),
      reactions,
      game.combat.combatant.name,
      brakka.system.turn.actions,
      brakka.system.memories,
    ];
  });
  expect(seen).toEqual([["Brakka", "The GM", "A robed figure"], 2, "Brakka", 2, ["positive"]]);
});

it("B6, F2, G4 chains moves, digs for an item over two turns, and pays an upkeep", async () => {
  await rig(gm, [20, 15], [10, 1]);
  await gm.evaluate(() => api.cast(brakka.items.getName("Mending light")));
  await beginWithBrakka(gm);
  const seen = await gm.evaluate(async () => {
    const bandages = brakka.items.getName("Bandages");
    const steps = [brakka.system.turn.actions, await said(api.putInEffort(brakka, { item: bandages }))];
    await api.getOut(bandages);
    await game.combat.nextRound();
    await api.letGo(brakka.items.getName("Mending light"));
    steps.push(bandages.system.inUse, await said(api.getOut(bandages)), bandages.system.inUse);
    await game.combat.nextTurn();
    for (let moves = 0; moves < 3; moves++) await api.move(wren);
    return steps;
  });
  await table.settle();
  expect(seen).toEqual([2, "Bandages has to be got out first. Actions needed: 5.", false, "ok", true]);
  expect(await textOf(lastCard(gm))).toContain("Moves Far: 14 squares");
});

it("D2, D3 kills at the end of the timer or with a great blow, and Undo brings them back", async () => {
  await beginWithBrakka(gm);
  await rig(gm, [4, 1], [4, 1], [20, 5]);
  const seen = await gm.evaluate(async () => {
    await api.adjust(brakka, { amount: -47 });
    const steps = [brakka.condition];
    await game.combat.nextTurn();
    await api.adjust(wren, { amount: -36 });
    steps.push(brakka.condition, wren.condition);
    await api.undo();
    await api.undo();
    return [...steps, brakka.condition, wren.condition, game.combat.combatant.defeated];
  });
  expect(seen).toEqual(["dying", "dead", "dead", "dying", "up", false]);
});

it("E5 meltdowns take actions, force flight and freeze, and a 20 offers the GM's good effects", async () => {
  await beginWithBrakka(gm);
  await rig(gm, [20, 1], [20, 1], [4, 1], [20, 5], [20, 1], [20, 20]);
  const seen = await gm.evaluate(async () => {
    const meltAt = async (bravery) => {
      await brakka.update({ "system.bravery": bravery });
      await api.braveryCheck(brakka);
    };
    await meltAt(12);
    await meltAt(6);
    const steps = [
      brakka.system.turn.actions,
      await said(api.check(brakka, { stat: "str" })),
      await said(api.move(brakka)),
    ];
    await meltAt(7);
    await game.combat.nextRound();
    steps.push(await said(api.move(brakka)), await said(api.move(brakka, { overrule: true })));
    await game.settings.set(game.system.id, "boons", ["Second wind"]);
    const card = game.messages.get((await api.braveryCheck(brakka)).id);
    await api.takeBoon(card, 0);
    return [...steps, card.system.boon];
  });
  expect(seen).toEqual([
    2,
    expect.stringContaining("is fleeing"),
    "ok",
    expect.stringContaining("too afraid"),
    "ok",
    "Second wind",
  ]);
});

it("G3, G7, G9 binds theories, studies them, and keeps a contract's terms", async () => {
  const seen = await gm.evaluate(async () => {
    const [dart, bridge, parchment, bargain] = [
      "Ember dart",
      "Ice bridge",
      "Parchment",
      "The Crow Mother's bargain",
    ].map((name) => wren.items.getName(name));
    await api.bind(dart);
    await api.unequip(dart);
    await bridge.update({ "system.level": 6 });
    const steps = [await said(api.equip(dart)), await said(api.bind(dart, parchment))];
    await api.bind(dart, parchment, { overrule: true });
    steps.push(await said(api.equip(dart)));
    for (const deed of ["taboo", "rite", "penalty", "break"]) steps.push(await said(api.contractDeed(bargain, deed)));
    return [...steps, wren.items.getName("Murder of crows").system.equipped];
  });
  const refused = (words) => expect.stringContaining(words);
  expect(seen).toEqual([
    refused("isn't in a knowledge container"),
    refused("doesn't fit"),
    "ok",
    "ok",
    refused("penalty comes first"),
    "ok",
    "ok",
    0,
  ]);
});

it("A3, C2, D6 lets the GM overrule a roll and grant a heart, and fires each action's hook", async () => {
  await rig(gm, [20, 2], [4, 3]);
  const seen = await gm.evaluate(async () => {
    const fired = [];
    for (const type of ["rest", "overruleRoll", "createItem"])
      Hooks.on(`hearts-and-effort.${type}`, (event) => fired.push(event.type));
    await api.grantHeart(wren);
    await api.adjust(wren, { amount: -10 });
    const card = game.messages.get((await api.rest(wren)).id);
    await api.overruleRoll(card, { success: true, adjustment: 2 });
    await api.applyEffort(card);
    await api.createItem(wren, "gear");
    return [wren.system.hp, await said(api.applyEffort(card)), wren.items.getName("Gear").system.slot, fired];
  });
  expect(seen).toEqual([
    { value: 19, max: 24 },
    "That effort has already been applied.",
    3,
    ["rest", "overruleRoll", "createItem"],
  ]);
});

it("F2 gives an item in an encounter for one action, and gives or drops only what is out", async () => {
  await beginWithBrakka(gm);
  const seen = await gm.evaluate(async () => {
    const [bandages, shield, backpack] = ["Bandages", "Shield", "Backpack"].map((name) => brakka.items.getName(name));
    const steps = [await said(api.addItem(wren, bandages)), await said(api.drop(bandages))];
    for (const item of [shield, backpack]) steps.push(await said(api.addItem(wren, item)), brakka.system.turn.actions);
    return [
      ...steps,
      await said(api.addItem(brakka, wren.items.getName("Bow"))),
      wren.items.getName("Shield").system.inUse,
    ];
  });
  const stowed = "Bandages has to be got out first. Actions needed: 5.";
  expect(seen).toEqual([stowed, stowed, "ok", 2, "ok", 1, "It isn't Wren's turn.", false]);
});

it("B3 keeps the turn where it is when an earlier hero is deleted or renamed, and passes over the empty seat", async () => {
  await gm.evaluate(async () => {
    const combat = await Combat.create({ active: true });
    const heroes = game.actors.filter(({ type }) => type === "hero");
    await combat.createEmbeddedDocuments(
      "Combatant",
      heroes.map(({ id }) => ({ actorId: id })),
    );
  });
  await table.settle();
  await gm.evaluate(async () => {
    await game.combat.startCombat();
    while (game.combat.combatant.name !== "Tock") await game.combat.nextTurn();
    await brakka.delete();
    await wren.update({ name: "A wren" });
  });
  await table.reload(gm);
  const turns = await gm.evaluate(async () => {
    const names = [];
    while (names.push(game.combat.combatant.name) < 4) await game.combat.nextTurn();
    return names;
  });
  expect(turns).toEqual(["Tock", "A wren", "The GM", "New hero"]);
});

it("B1 the world's clock gets a round that the last holder did not pass on", async () => {
  await beginWithBrakka(gm);
  await table.join("Player 1");
  const { frozen } = await freezeAt(table, gm, "beforeChanges");
  await gm.evaluate(() => void api.endTurn(game.combat, { wholeRound: true }));
  await frozen;
  const next = await openNewTab(table);
  await table.thaw(gm);
  expect(await next.evaluate(() => game.time.worldTime)).toBe(6);
});
