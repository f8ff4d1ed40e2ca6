import { expect, test } from "vitest";
import { seat } from "../support/play.ts";

/** Runs in a page: the calls that threw. A window's opener, and whatever answers at once, is no action. */
async function callEachAction() {
  const { api } = game.system;
  const card = await ChatMessage.create({ content: "A plain message" });
  const actions = Object.keys(api).filter(
    (name) => typeof api[name] === "function" && !/^(open|startTour$|diagnose$|findLeaks$)/.test(name),
  );
  const thrown = [];
  for (const name of actions) {
    for (const [given, args] of Object.entries({ nothing: [], actor: [game.actors.contents[0]], card: [card] })) {
      try {
        await api[name](...args);
      } catch (error) {
        thrown.push(`${name}(${given}): ${error.message}`);
      }
    }
  }
  return { count: actions.length, thrown };
}

test.each(["locus", "hearts-and-effort"])(
  "in %s, a macro that leaves out an argument is refused in words",
  async (system) => {
    const [table, director] = await seat(["Director"], { system });
    const { count, thrown } = await director.evaluate(callEachAction);
    await table.settle();
    expect(thrown).toEqual([]);
    expect(count).toBeGreaterThan(40);
  },
);
