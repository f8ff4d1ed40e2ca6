import { expect, test } from "vitest";
import { act, beginStory, expectRefusal, handOf, MONSTER, roll } from "../../support/locus.ts";
import {
  actor,
  arrange,
  cardWithId,
  item,
  itemId,
  lastCard,
  message,
  seat,
  setSetting,
  stored,
} from "../../support/play.ts";
import { chatCards } from "../../support/table.ts";

const [ADA, BEN, CY] = ["Ada", "Ben", "Cy"].map(actor);

test("G4, G2: one player treats another, once, by a Skill under any name", async () => {
  const [table, director, ada, ben] = await seat(["Director", "Player 1", "Player 2"]);
  await ada.evaluate(
    async () =>
      void (await game.user.character.items.find((item) => item.system.firstAid).update({ name: "Primeros auxilios" })),
  );
  const injury = await act(table, director, "injure", BEN, { severity: "grievous", description: "crushed hand" });
  await expectRefusal(table, ben, "needs medical supplies", "treat", BEN, { injury });
  await roll(table, ben, [1, 1, 1], "treat", BEN, { injury, item: itemId("Ben", "Rope") });
  expect(await lastCard(ben).innerText()).toMatch(/Untrained Check.*Failure/is);

  const id = await roll(table, ada, [1, 3, 3], "treat", ADA, { patient: BEN, injury });
  expect((await stored(ben, "Ben")).injuries).toEqual([
    { id: injury, severity: "grievous", description: "crushed hand", treated: true, audience: "table" },
  ]);
  await expectRefusal(table, ada, "only once", "treat", ADA, { patient: BEN, injury });
  await roll(table, ben, [1, 2, 3], "check", BEN, { attribute: "frailty", difficulty: "easy" });
  expect(await lastCard(ben).innerText()).toContain("Easy → Medium: crushed hand");
  await roll(table, ada, [1], "reroll", message(id), { positions: [1] });
  expect((await stored(ben, "Ben")).injuries[0].treated).toBe(false);
});

test("G1, G6: until a death is announced, nothing that another player sees or tries gives it away", async () => {
  const [table, director, ada, ben] = await seat(["Director", "Player 1", "Player 2"]);
  await beginStory(table, director);
  const injuries = [];
  for (let count = 0; count < 3; count++)
    injuries.push(await act(table, director, "injure", BEN, { severity: "grievous" }));
  const [first, second, fatal] = injuries.map((id) => cardWithId(ada, id).locator(".platform-card"));
  expect(await fatal.innerText()).toContain("Stress Check: Temper, Hard");
  expect(await fatal.innerHTML()).toBe(await first.innerHTML());
  expect(await handOf(director, "Ben")).toHaveLength(2);

  const stress = await roll(table, ben, [1, 1, 1], "answer", message(injuries[2]), { actor: BEN });
  await roll(table, ben, [6, 6, 5], "reroll", message(stress), { positions: [0, 1, 2] });
  expect(await fatal.innerText()).toContain("Holds steady");
  await act(table, ada, "give", item("Ada", "Crowbar"), BEN);
  await roll(table, ada, [1, 1, 1], "treat", ADA, { patient: BEN, injury: injuries[0] });
  const contest = await act(table, ada, "contest", ADA, { against: BEN });
  await act(table, ben, "rollContest", message(contest), BEN, { keep: true });

  await act(table, director, "announceDeath", BEN);
  expect(await second.innerText()).toContain("Lapsed: Ben is dead.");
  await expectRefusal(table, ben, "Ben is dead", "answer", message(injuries[1]), { actor: BEN });
  await expectRefusal(table, ada, "Ben is dead", "treat", ADA, { patient: BEN, injury: injuries[0] });
});

test("A9, A10: a Foil is hampered by Injuries and a Monster is not, and is defeated when its own track is full", async () => {
  const [table, director, ada] = await seat(["Director", "Player 1"]);
  await arrange(director, MONSTER, { track: 12 });
  for (const [name, attribute, verdict] of [
    ["The purser", "frailty", "Failure"],
    [MONSTER, "attack", "Success"],
  ]) {
    await act(table, director, "injure", actor(name), { severity: "grievous" });
    await roll(table, director, [1, 5, 6], "check", actor(name), {
      attribute,
      difficulty: "easy",
      audience: "director",
    });
    expect(await lastCard(director).innerText()).toContain(verdict);
  }
  await act(table, director, "injure", actor(MONSTER), { severity: "major" });
  expect(await lastCard(director).innerText()).toContain("Shape is defeated");
  expect(await chatCards(ada).count()).toBe(0);
});

test("F3, F4: calming and rest pay only on a drop to Uneasy, once", async () => {
  const [table, director, ada] = await seat(["Director", "Player 1"]);
  await arrange(director, "Ada", { stress: "tense", willpower: 2 });
  await arrange(director, "Ben", { stress: "stressed" });
  const everyone = () =>
    Promise.all(["Ada", "Ben", "Cy"].map(async (name) => stored(ada, name).then((s) => `${s.stress} ${s.willpower}`)));
  await act(table, director, "calm");
  expect(await everyone()).toEqual(["uneasy 5", "tense 5", "uneasy 5"]);
  expect(await chatCards(ada).count()).toBe(1);
  await act(table, director, "rest");
  expect(await everyone()).toEqual(["uneasy 5", "uneasy 8", "uneasy 5"]);
});

test("J1, J2, J3: experience comes once per game session, and buys only Skills and new Items", async () => {
  const [table, director, cy] = await seat(["Director", "Player 3"]);
  await beginStory(table, director);
  await expectRefusal(table, director, "can be at most 2", "awardExperience", { points: 3 });
  await act(table, director, "awardExperience", { points: 2 });
  await expectRefusal(table, cy, "costs 3 experience, and Cy has 2", "buyItem", CY, { name: "Radio", quality: 3 });
  await act(table, cy, "buySkill", CY, { name: "Morse", type: "trained" });
  await expectRefusal(table, cy, /already has the Skill .*Morse/, "buySkill", CY, {
    name: " morse",
    type: "expertise",
  });
  const wish = await act(table, cy, "buyItem", CY, { name: "Radio", quality: 1 });
  expect([await stored(cy, "Cy", "Radio"), (await stored(cy, "Cy", "Morse")).type]).toEqual([undefined, "trained"]);
  await act(table, director, "resumeStory");
  await act(table, director, "settleWish", CY, wish, { grant: true });
  await act(table, director, "awardExperience", { points: 1 });
  expect(await stored(cy, "Cy")).toMatchObject({ experience: 1, wishes: [] });
  expect((await stored(cy, "Cy", "Radio")).quality).toBe(1);
  expect(await cy.evaluate(() => Object.keys(game.system.api).filter((name) => name.startsWith("buy")))).toEqual([
    "buyItem",
    "buySkill",
  ]);
  await setSetting(director, "experience", false);
  await expectRefusal(table, cy, "turned off", "buySkill", CY, { name: "Knots", type: "trained" });
});
