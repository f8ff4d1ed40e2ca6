import { expect, test } from "vitest";
import { act, beginStory, expectRefusal } from "../../support/locus.ts";
import { actor, arrange, cardWithId, clearLog, gameState, item, message, seat, stored } from "../../support/play.ts";

const [ADA, BEN, CY] = ["Ada", "Ben", "Cy"].map(actor);

const setting = (page, key) => page.evaluate((key) => game.settings.get("locus", key), key);
const recaps = async (page) => Object.values(await setting(page, "chronicle"));
const told = async (page) => (await recaps(page)).map(({ lines }) => lines.map(({ text }) => text));
const kinds = (page) => page.evaluate(() => game.system.api.openMatters().map(({ kind }) => kind));
/** What the chronicle's window shows this user. */
async function chronicleOf(table, page) {
  await page.evaluate(() => game.system.api.openChronicle());
  await table.settle();
  return page.locator("#locus-chronicle").innerText();
}

async function kill(table, director, name) {
  await arrange(director, name, { injuries: ["a", "b"].map((id) => ({ id, severity: "grievous" })) });
  return act(table, director, "injure", actor(name), { severity: "grievous", description: "A fall" });
}

async function evening(users = ["Director", "Player 1", "Player 2"]) {
  const seated = await seat(users);
  await beginStory(seated[0], seated[1]);
  return seated;
}

test("End session stops the clock, awards experience and stores the recap, and one Undo takes it all back", async () => {
  const [table, director, ada] = await evening(["Director", "Player 1"]);
  await act(table, director, "injure", ADA, { severity: "major", description: "Glass" });
  const before = await gameState(director, ["story", "ending", "chronicle"]);
  await expectRefusal(table, ada, /runs the game/, "endSession");
  await expectRefusal(table, director, /list/, "endSession", { lines: "Rain" });
  await expectRefusal(table, director, /5001 characters/, "endSession", { lines: [{ text: "x".repeat(5001) }] });
  const id = await act(table, director, "endSession", { points: 2, lines: [{ text: "Rain." }] });
  expect(await told(ada)).toEqual([["Ada was hurt. Major Injury: Glass", "Rain."]]);
  expect([(await stored(ada, "Ada")).experience, (await setting(ada, "clock")).since]).toEqual([2, null]);
  expect(await kinds(ada)).toEqual(["request"]);
  await expectRefusal(table, director, /already ended/, "endSession");

  await act(table, director, "undo", id);
  expect(await gameState(director, ["story", "ending", "chronicle"])).toEqual(before);
  expect((await setting(ada, "clock")).since).not.toBeNull();
  await act(table, director, "endSession");
  expect([(await stored(ada, "Ada")).experience, await told(ada)]).toEqual([
    0,
    [["Ada was hurt. Major Injury: Glass"]],
  ]);
});

test("what was undone, removed, declined or never announced leaves no line", async () => {
  const [table, director, ada] = await evening(["Director", "Player 1"]);
  await act(table, director, "undo", await act(table, director, "injure", ADA, { description: "Undone" }));
  await act(table, director, "removeInjury", ADA, await act(table, director, "injure", ADA, { description: "Slip" }));
  const claim = (text) => act(table, ada, "claimDeed", ADA, { deed: "resistHaunt", text });
  await act(table, director, "judgeDeed", message(await claim("No.")), { approve: false });
  const deed = await act(table, director, "judgeDeed", message(await claim("I stayed.")), { approve: true });
  const fatal = await kill(table, director, "Ben");
  await act(table, director, "announceDeath", BEN);
  await act(table, director, "removeInjury", BEN, fatal);
  await kill(table, director, "Cy");
  await act(table, director, "endSession");
  expect(await told(ada)).toEqual([
    ["Ada: Resisted their Haunt's urge. I stayed.", "Cy was hurt. Grievous Injury: A fall"],
  ]);
  await expectRefusal(table, director, /End session/, "undo", deed);
  await act(table, director, "undo", deed, { withLater: true });
  expect(await recaps(ada)).toEqual([]);
});

test("each line keeps its audience through a cleared log, and goes with its Character", async () => {
  const [table, director, ada, ben] = await evening();
  const hurt = (who, description, audience) => act(table, director, "injure", who, { description, audience });
  const whisper = (id, isOpen) =>
    director.evaluate(
      ([id, to]) => void game.messages.get(id).update({ whisper: to ? [] : [game.user.id] }),
      [id, isOpen],
    );
  await hurt(ADA, "OPEN", "table");
  await hurt(ADA, "HERS", "covert");
  await hurt(ADA, "SECRET", "director");
  await whisper(await hurt(ADA, "REVEALED", "covert"), true);
  await whisper(await hurt(ADA, "WITHDRAWN", "table"), false);
  await act(table, director, "undo", await hurt(BEN, "UNDONE", "table"));
  await clearLog(table, director);
  await hurt(BEN, "HIS", "covert");
  await act(table, director, "endSession");
  await clearLog(table, director);
  const marks = async (page) => (await chronicleOf(table, page)).match(/\b[A-Z]{3,}/g).join(" ");
  expect(await marks(director)).toBe("OPEN HERS SECRET REVEALED WITHDRAWN HIS");
  expect([await marks(ada), await marks(ben)]).toEqual(["OPEN HERS REVEALED", "OPEN REVEALED HIS"]);
  expect(await chronicleOf(table, ada)).not.toContain("Only");

  const asDirector = (work) => director.evaluate(work).then(() => table.settle());
  await asDirector(async () => {
    const ownership = { [game.users.getName("Player 2").id]: 3 };
    await Actor.create({ ...game.actors.getName("Ada").toObject(), _id: null, name: "Twin", ownership });
    await game.actors.getName("Ben").update({ ownership: { [game.users.getName("Player 1").id]: 3 } });
  });
  expect([await marks(ada), await marks(ben)]).toEqual(["OPEN HERS REVEALED HIS", "OPEN REVEALED HIS"]);
  await asDirector(async () => void (await game.actors.getName("Ada").delete()));
  expect([await marks(ada), await marks(ben)]).toEqual(["OPEN HERS REVEALED HIS", "OPEN REVEALED HIS"]);

  await act(table, director, "resumeStory");
  await act(table, director, "endSession");
  expect((await told(director))[1]).toEqual([]);
});

test("Resume posts Previously, with the evenings that a player missed, and no record holds an earlier recap", async () => {
  const [table, director, ada, ben] = await evening();
  async function play(text) {
    const ending = await act(table, director, "endSession", {
      lines: [{ text }, { text: `${text}HERS`, actors: [ADA] }],
    });
    const card = await act(table, director, "resumeStory");
    const read = async (page) =>
      (await cardWithId(page, card).locator(".locus-recap").count()) +
      (await cardWithId(page, card).innerText()).match(/DAY\d(HERS)?/g).join(" ");
    return { ending, seen: [await read(ada), await read(ben)] };
  }
  expect((await play("DAY1")).seen).toEqual(["1DAY1 DAY1HERS", "1DAY1"]);
  await act(table, director, "setAway", BEN, true);
  await play("DAY2");
  const { ending, seen } = await play("DAY3");
  expect(seen).toEqual(["1DAY3 DAY3HERS", "2DAY2 DAY3"]);
  expect(await director.evaluate((id) => JSON.stringify(game.messages.get(id)), ending)).not.toContain("DAY2");
  await act(table, director, "setAway", BEN, false);
  expect((await play("DAY4")).seen[1]).toBe("1DAY4");
  expect((await setting(ada, "story")).session).toBe(5);

  await act(table, director, "setClock", { running: false });
  expect(await cardWithId(ada, await act(table, director, "resumeStory")).innerText()).toContain("The story continues");
  await act(table, director, "undo", ending, { withLater: true });
  expect(await told(ada)).toEqual([1, 2].map((day) => [`DAY${day}`, `DAY${day}HERS`]));
});

test("an evening that was never ended joins the next recap, and no later one", async () => {
  const [table, director] = await evening(["Director"]);
  for (const description of ["First", "Second"]) {
    await act(table, director, "injure", ADA, { description });
    await act(table, director, "awardExperience", { points: 1 });
    await act(table, director, "resumeStory");
  }
  await act(table, director, "endSession");
  expect(await told(director)).toEqual([["Ada was hurt. Minor Injury: Second"]]);
});

test("an announced death offers last words, the Haunt, the Items and a replacement, each once", async () => {
  const [table, director, ada, ben] = await evening();
  await kill(table, director, "Ada");
  await expectRefusal(table, ada, /No farewell/, "sayLastWords", ADA, "Too soon.");
  await expectRefusal(table, ada, /No replacement/, "settleReplacement", ADA, { make: true });
  await act(table, director, "announceDeath", ADA);
  expect([await kinds(ada), await kinds(ben)]).toEqual([["farewell", "replacement"], []]);
  expect(await kinds(director)).toEqual(["farewell", "replacement"]);

  await expectRefusal(table, ben, /Ada/, "sayLastWords", ADA, "Not mine.");
  await expectRefusal(table, ada, /Write the last words/, "sayLastWords", ADA, " ");
  const words = await act(table, ada, "sayLastWords", ADA, "Keep <b>going</b>.");
  expect(await cardWithId(ben, words).innerText()).toContain("Keep <b>going</b>.");
  await expectRefusal(table, ada, /already/, "sayLastWords", ADA, "And another thing.");

  const crowbar = item("Ada", "Crowbar");
  await expectRefusal(
    table,
    ada,
    /only one/,
    "passOnItems",
    ADA,
    [BEN, CY].map((to) => ({ item: crowbar, to })),
  );
  await expectRefusal(table, ada, /dead/, "passOnItems", ADA, [{ item: crowbar, to: ADA }]);
  await act(table, ada, "passOnItems", ADA, [{ item: crowbar, to: BEN }]);
  expect([!!(await stored(ben, "Ben", "Crowbar")), await stored(ben, "Ada", "Crowbar")]).toEqual([true, undefined]);
  await act(table, ada, "endFarewell", ADA);
  await expectRefusal(table, ada, /No farewell/, "endFarewell", ADA);

  const made = await act(table, ada, "settleReplacement", ADA, { make: true });
  const playing = () => ada.evaluate(() => game.user.character.name);
  expect([await playing(), await kinds(director)]).toEqual(["Player 1's Character", []]);
  await expectRefusal(table, ada, /No replacement/, "settleReplacement", ADA, { make: true });
  await act(table, director, "undo", made);
  expect([await playing(), await kinds(ada)]).toEqual(["Ada", ["replacement"]]);

  await act(table, director, "newStory");
  expect(await kinds(director)).toEqual([]);
  await expectRefusal(table, ada, /No replacement/, "settleReplacement", ADA, { make: true });
  await act(table, director, "endSession");
  expect((await told(ben))[0].slice(1)).toEqual(["Ada died.", "The last words of Ada: “Keep <b>going</b>.”"]);
});

test("End story lets every open matter lapse, and its epilogue goes into that story's chronicle", async () => {
  const [table, director, ada] = await seat(["Director", "Player 1"]);
  await expectRefusal(table, director, /No story has begun/, "endStory");
  await expectRefusal(table, director, /No story has begun/, "endSession");
  await beginStory(table, director);
  await act(table, director, "awardExperience", { points: 2 });
  await act(table, ada, "buyItem", ADA, { name: "Rope", quality: 1 });
  await act(table, director, "request", { attribute: "temper" });
  await kill(table, director, "Ben");
  await kill(table, director, "Cy");
  await act(table, director, "announceDeath", CY);
  const open = await kinds(director);
  expect(open).toEqual(expect.arrayContaining(["request", "bought", "death", "farewell", "replacement"]));
  await act(table, director, "undo", await act(table, director, "endStory"));
  expect(await kinds(director)).toEqual(open);

  await act(table, director, "endSession");
  const ending = await act(table, director, "endStory");
  const card = cardWithId(ada, ending);
  expect(await kinds(director)).toEqual([]);
  for (const action of ["endStory", "endSession", "resumeStory"]) {
    await expectRefusal(table, director, /story has ended/, action);
  }
  await expectRefusal(table, director, /No farewell/, "sayLastWords", CY, "Too late.");
  expect((await card.innerText()).match(/Reveal the Haunt of \w+/g)).toEqual(["Reveal the Haunt of Ada"]);
  await act(table, ada, "revealHaunt", ADA);
  expect(await card.innerText()).toContain("The Haunt of Ada has been revealed.");

  await act(table, director, "newStory");
  expect(await cardWithId(director, ending).innerText()).not.toContain("Reveal the Haunt");
  expect((await kinds(director)).sort()).toEqual(["bought", "death"]);
  await act(table, director, "endSession");
  expect((await told(ada)).slice(1)).toEqual([[expect.stringContaining("The Haunt of Ada came to light")], []]);
  expect((await recaps(ada)).map(({ story, session }) => [story, session])).toEqual([
    [1, 1],
    [1, 1],
    [2, 2],
  ]);
});
