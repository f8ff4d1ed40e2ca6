import { test } from "vitest";
import { seat } from "../support/play.ts";
import { openSheet, rigDice } from "../support/table.ts";
import { playStory, STORIES, thirtiethEvening, withPlainMessages } from "./campaign.ts";
import { launchForJoining } from "./joining.ts";
import { atMost, median, note } from "./report.ts";
import { timeToEveryScreen, watchArrivals } from "./timing.ts";

const WARM_UP = 5;
const CHECKS = 41;
const JOINS = 75;

async function playCampaign() {
  const story = await playStory();
  // Its Director tidies it on joining, as after any evening.
  const [table, director] = await seat(["Director"], { world: thirtiethEvening(story), tabs: "node" });
  await table.advance(5000);
  await table.leave(director);
  return { first: story.first, last: table.world(), actions: story.actions * STORIES };
}

test("a Check on the thirtieth evening", async () => {
  const { first, last, actions } = await playCampaign();
  note("actions in thirty evenings", actions);
  note("messages that they leave", last.messages.length);
  const tables = [];
  for (const world of [first, last]) {
    const [table, director, ada] = await seat(["Director", "Player 1"], { world });
    await director.evaluate(() => game.system.api.openConsole());
    await openSheet(ada, "Ada");
    for (const page of [director, ada]) {
      // Whoever has been here all evening still has its "Previously" in their log.
      await page.evaluate(
        async () => void (await game.messages.contents.findLast(({ type }) => type === "recap")?.renderHTML()),
      );
      await watchArrivals(page);
    }
    tables.push({ table, director, ada, times: [] });
  }
  // In turns, so that whatever else the machine is doing falls on both.
  for (let count = -WARM_UP; count < CHECKS; count++) {
    for (const { table, director, ada, times } of tables) {
      // A failure would stay open, and lengthen both lists of matters at every turn.
      await rigDice(ada, [6, 6, 5]);
      const { effects } = await timeToEveryScreen(table, [director, ada], ada, "check");
      if (count >= 0) times.push(effects);
    }
  }
  const [then, now] = tables.map(({ times }) => median(times));
  note("ms for a Check on the first evening", then);
  atMost("a Check on the thirtieth evening, in those", now / then, 1.2);
});

test("joining on the thirtieth evening", async () => {
  const { first, last } = await playCampaign();
  const worlds = [first, withPlainMessages(first, last.messages.length), last];
  const tables = [];
  for (const world of worlds) tables.push((await seat([], { world }))[0]);
  const openSeat = await launchForJoining();

  for (const user of ["Director", "Player 1"]) {
    const seats = [];
    for (const table of tables) seats.push({ join: await openSeat(table, user), times: [] });
    for (let count = -1; count < JOINS; count++) {
      for (const { join, times } of seats) {
        const time = await join();
        if (count >= 0) times.push(time);
      }
    }
    const [then, withTalk, now] = seats.map(({ times }) => median(times));
    note(`ms for ${user} to join on the first evening`, then);
    note("ms that as many plain messages as the thirtieth has add", withTalk - then);
    atMost("joining on the thirtieth, less those, in first evenings", 1 + (now - withTalk) / then, 1.3);
  }
});
