import { expect, test } from "vitest";
import { lastWarning, panel, sitDown } from "../../support/hearts-and-effort.ts";
import { typeInto } from "../../support/sheets.ts";

test("what is typed outlives a closed sheet, a lost line and a reload, and a refusal names its field", async () => {
  const { table, gm, one, press, stored, sheetOf } = await sitDown();
  let sheet = await sheetOf(one, "Brakka", "Story");
  const { str } = stored("Brakka").stats;
  await typeInto(table, (await sheetOf(gm, "Brakka", "Story")).locator("[name='system.stats.str']"), "1,5");
  expect(await lastWarning(gm)).toMatch(/^“STR” takes a whole number from -20 to 20/i);
  expect(stored("Brakka").stats.str).toBe(str);
  await gm.evaluate(async () => void (await game.actors.getName("Brakka").sheet.close()));

  await press(sheet.locator("prose-mirror"), "Edit");
  await one.keyboard.type("Owes the smith.");
  await press(sheet, "Close Window");
  expect(stored("Brakka").notes).toContain("Owes the smith.");

  sheet = await sheetOf(one, "Brakka");
  await table.dropLine(one);
  await sheet.getByLabel("Name", { exact: true }).fill("Brakka the Bold");
  await table.reload(one);
  await table.settle();
  expect(table.world().actors.map(({ name }) => name)).toContain("Brakka the Bold");

  const task = panel(gm).getByLabel("New task");
  await task.fill("x".repeat(201));
  await table.reload(gm);
  await table.settle();
  await press(panel(gm), "Add a task");
  expect(await lastWarning(gm)).toMatch(/^“Name” is too long.*201.*200/);
  expect(await task.inputValue()).toHaveLength(201);
});

test("what is being typed in Lists outlives a reload, and is saved", async () => {
  const { table, gm, press } = await sitDown();
  await press(panel(gm), "Lists");
  await gm.getByLabel("Words at bravery 9", { exact: true }).pressSequentially("You run");
  await table.reload(gm);
  await table.settle();
  await press(panel(gm), "Lists");
  expect(await gm.evaluate(() => game.settings.get(game.system.id, "meltdowns")[9].text)).toBe("You run");
});
