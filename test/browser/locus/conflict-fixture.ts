import { afterAll, beforeAll, beforeEach, expect } from "vitest";
import { actor, api, gameState, press } from "../../support/play.ts";
import { notifications, openTable, rigDice, sidebarTab } from "../../support/table.ts";

export const GENERATIONS = [13, 14] as const;
export const TRUE_NAME = "Ada's drowned brother";

/** An actor in the arguments of `api`, by the name that the tracker shows. */
export const fighter = (name: string) => actor(name === "Shape" ? TRUE_NAME : name);

const id = (name: string) => name.padEnd(16, "0");
const attributes = { frailty: 2, clumsiness: 4, carelessness: 3, cowardice: 3, repulsion: 3 };

const character = (name: string, player: string, items: object[], system = {}) => ({
  _id: id(name),
  name,
  type: "character",
  ownership: { [player]: 3 },
  prototypeToken: { name, actorLink: true },
  system: { attributes, haunt: { vice: "hearts" }, virtue: { suit: "clubs" }, ...system },
  items,
});

const item = (name: string, system: object) => ({ _id: id(name), name, type: "item", system });

const LINKS = [
  "[[/check frailty hard]]",
  "[[/stress cowardice]]",
  "[[/check Easy TEMPER]]{Hold your tongue}",
  "[[/check frialty]]",
];

export const WORLD = {
  actors: [
    character("Ada", "Player 1", [item("Axe", { weapon: true }), item("Lantern", {})]),
    character("Ben", "Player 2", [], { immunities: ["blinded"] }),
    { _id: id("Warden"), name: "Warden", type: "foil", system: { attributes }, prototypeToken: { name: "Warden" } },
    {
      _id: id("Shape"),
      name: TRUE_NAME,
      type: "monster",
      system: { alias: "Shape" },
      prototypeToken: { name: "Shape" },
    },
  ],
  journal: [
    {
      name: "The cellar",
      ownership: { default: 2 },
      pages: [{ name: "Door", type: "text", text: { content: `<p>${LINKS.join(" and ")}</p>` } }],
    },
  ],
  assignments: { "Player 1": id("Ada"), "Player 2": id("Ben") },
};

/** Puts the world back as it began. Joining is the slow part, so the tests of a file share their pages. */
async function resetWorld() {
  for (const collection of [game.combats, game.scenes, game.macros, game.messages]) {
    await collection.documentClass.deleteDocuments(collection.map(({ id }) => id));
    await standIn.whenIdle();
  }
  for (const { _id, system, prototypeToken, items } of globalThis.firstActors) {
    const actor = game.actors.get(_id);
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      actor.effects.map(({ id }) => id),
    );
    await actor.deleteEmbeddedDocuments(
      "Item",
      actor.items.map(({ id }) => id),
    );
    await actor.createEmbeddedDocuments("Item", structuredClone(items), { keepId: true });
    await actor.update(structuredClone({ system, prototypeToken }));
  }
  for (const [key, value] of globalThis.firstSettings) await game.settings.set("locus", key, value);
}

/** A Director, and the players of Ada and Ben, each looking at the combat tracker. */
export function conflictTable(generation: 13 | 14) {
  const seen = new Map();
  const play = {
    table: undefined,
    director: undefined,
    ada: undefined,
    ben: undefined,

    row: (page, name) =>
      page.locator("#combat li.combatant").filter({ has: page.locator(".name").getByText(name, { exact: true }) }),
    names: (page, selector = "") => page.locator(`#combat li.combatant${selector} .name`).allTextContents(),
    totals: (page) => page.locator("#combat .token-initiative").allTextContents(),
    acting: async (page) => (await play.names(page, ".active")).sort(),

    click: (scope, name) => press(play.table, scope, name),
    /** Presses one of the tracker's own buttons. */
    press: (page, name) => play.click(page.locator("#combat"), name),
    act: (page, who, name) => play.click(play.row(page, who), name),

    async api(page, name, ...args) {
      const result = await api(page, name, ...args);
      await play.table.settle();
      return result;
    },

    /** Begins a Conflict in which each has the given Initiative. */
    async fight(totals: Record<string, number>) {
      await play.api(play.director, "startConflict", Object.keys(totals).map(fighter));
      await play.director.evaluate(async (totals) => {
        for (const { id, name } of game.combat.turns) await game.combat.setInitiative(id, totals[name]);
      }, totals);
      await play.table.settle();
      await play.press(play.director, "Begin Combat");
    },

    async roll(page, who, faces) {
      await rigDice(page, faces);
      await play.act(page, who, "Roll Initiative");
    },

    actor: (name) => play.director.evaluate((id) => game.actors.get(id).toObject(), id(name)),
    statuses: (name, page = play.director) => page.evaluate((id) => [...game.actors.get(id).statuses], id(name)),
    /** The cards that this page's user can see, oldest first. */
    cards: (page = play.director) =>
      page.evaluate(() => game.messages.filter(({ visible }) => visible).map((message) => message.toObject())),
    lastCard: async (page = play.director) => (await play.cards(page)).at(-1),

    /** The notifications since this was last asked. */
    async warnings(page) {
      const all = await notifications(page);
      const fresh = all.slice(seen.get(page) ?? 0);
      seen.set(page, all.length);
      return fresh;
    },

    state: () => gameState(play.director, ["conditions"]),
  };

  beforeAll(async () => {
    play.table = await openTable({ generation, world: WORLD, players: 2 });
    play.director = await play.table.join("Director");
    play.ada = await play.table.join("Player 1");
    play.ben = await play.table.join("Player 2", { theme: "dark" });
    await play.table.settle();
    await play.director.evaluate(() => {
      globalThis.firstActors = game.actors.map((actor) => actor.toObject());
      globalThis.firstSettings = ["conditions", "initiativeAttribute"].map((key) => [
        key,
        game.settings.get("locus", key),
      ]);
    });
  });

  beforeEach(async () => {
    await play.director.evaluate(resetWorld);
    for (const page of [play.director, play.ada, play.ben]) {
      await page.evaluate(async () => {
        globalThis.riggedValues?.splice(0);
        game.user.targets.clear();
        for (const app of [...foundry.applications.instances.values()]) if (app.options.window.frame) await app.close();
      });
      await chooseMode(page, "Public");
      await sidebarTab(page, "combat");
      await play.warnings(page);
    }
    await play.table.settle();
    return () => expect(play.table.takeErrors()).toEqual([]);
  });

  afterAll(() => play.table.close());
  return play;
}

export async function chooseMode(page, label: "Public" | "Private to Gamemasters" | "Blind to Gamemasters") {
  await sidebarTab(page, "chat");
  await page.getByLabel("Roll mode").selectOption({ label });
  await sidebarTab(page, "combat");
}

/** Targets a combatant in the tracker. A target outlives a Conflict, so it may be chosen already. */
export async function target(play, page, name) {
  const button = play.row(page, name).getByRole("button", { name: `Target ${name}` });
  if ((await button.getAttribute("aria-pressed")) === "false") await button.click();
  await play.table.settle();
}
