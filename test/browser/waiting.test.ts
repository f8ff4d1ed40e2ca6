import { expect, test } from "vitest";
import { beginWithBrakka } from "../support/hearts-and-effort.ts";
import { beginStory } from "../support/locus.ts";
import { arrange, seat } from "../support/play.ts";
import { openSheet, rigDice, sidebarTab } from "../support/table.ts";

/** Clicks a control twice while the table hears nothing, and then lets it hear. */
async function expectToWait(table, control, redraw, press = (options?) => control.click(options)) {
  const page = control.page();
  const asked = new Set();
  let isDeaf = true;
  table.server.interceptSocket(({ data }) => {
    if (data.kind === "intent") asked.add(data.intent.id);
    return { drop: isDeaf };
  });
  await press();
  const waiting = page.locator(".platform-waiting[aria-busy=true][aria-disabled=true]");
  await control.and(waiting).waitFor();
  expect(await page.locator(".platform-live-region").textContent()).toBe("Waiting for the table");
  await redraw();
  expect(await control.and(waiting).count()).toBe(1);
  await press({ force: true });
  isDeaf = false;
  await expect.poll(() => waiting.count(), { timeout: 20_000 }).toBe(0);
  await table.settle();
  expect([asked.size, table.world().messages.filter(({ _id }) => asked.has(_id)).length]).toEqual([1, 1]);
}

const redrawAll = (page) => () =>
  page.evaluate(() =>
    Promise.all([...foundry.applications.instances.values()].map((app) => app.render())).then(Boolean),
  );

test("in Locus a waiting action shows on a sheet, a card, the console and a dialog, and is sent once", async () => {
  const [table, director] = await seat(["Director"], { extraDirectors: 1 });
  const [second, ada] = [
    await table.join("Director 2", { theme: "dark" }),
    await table.join("Player 1", { theme: "light" }),
  ];
  await beginStory(table, director);
  const button = (within, name) => within.getByRole("button", { name }).first();

  const sheet = await openSheet(ada, "Ada");
  await rigDice(ada, [1, 1, 1]);
  await expectToWait(table, button(sheet, /^Medium .*Frailty/), async () => {
    await arrange(director, "Ada", { willpower: 9 });
    await ada.evaluate(() => game.user.character.sheet.close().then(Boolean));
    await openSheet(ada, "Ada");
  });
  await expectToWait(table, button(ada.locator("#chat li[data-message-id]").last(), /^Accept/), () =>
    arrange(director, "Ada", { willpower: 0 }).then(() => table.settle()),
  );

  await second.evaluate(() => game.system.api.openConsole());
  await expectToWait(table, second.locator("[data-action=dealHour]"), redrawAll(second));
  await second.locator("[data-action=correctClock]").click();
  await expectToWait(table, second.locator(".locus-dialog [type=submit]"), redrawAll(second));
});

test("in Hearts & Effort it shows on a sheet and on Foundry's own tracker", async () => {
  const [table, gm] = await seat(["Director"], { system: "hearts-and-effort", extraDirectors: 1 });
  const [second, player] = [
    await table.join("Director 2", { theme: "light" }),
    await table.join("Player 1", { theme: "dark" }),
  ];
  await beginWithBrakka(gm);
  await table.settle();
  const sheet = await openSheet(player, "Brakka");
  await expectToWait(table, sheet.locator("[data-action=check]").first(), redrawAll(player));
  const tracker = await sidebarTab(second, "combat");
  await expectToWait(table, tracker.getByRole("button", { name: "Next Turn" }), redrawAll(second));
});

test("a hotbar's key shows on its slot, and not on what was clicked just before", async () => {
  const [table, , ada] = await seat(["Director", "Player 1"]);
  await ada.evaluate(async () => {
    const command = `await game.system.api.check(game.user.character, { attribute: "frailty" });`;
    await game.user.assignHotbarMacro(await Macro.create({ name: "Endure", type: "script", command }), 10);
  });
  const tab = ada.locator('#sidebar-tabs [data-tab="actors"]');
  const onlyTheSlot = async () => expect(await ada.locator(".platform-waiting").count()).toBe(1);
  await expectToWait(table, ada.getByRole("button", { name: "Endure" }), onlyTheSlot, async () => {
    await tab.click();
    await tab.blur();
    await ada.keyboard.press("0");
  });
});
