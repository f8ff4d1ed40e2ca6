import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { DIST } from "../../tools/project.ts";
import { openSheet, type Table } from "./table.ts";

/** What a player's browser may fetch to join and open their sheet, in bytes. */
export const SCRIPT_LIMIT = 250_000;

const FIRST_PLAYERS_ACTOR = { locus: "Ada", "hearts-and-effort": "Brakka" };

/** The system's scripts that a page has fetched so far, each with its uncompressed size and the files in it. */
export async function scriptsFetched(page: Page) {
  const resources = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name, decodedBodySize }) => ({ name, bytes: decodedBodySize })),
  );
  return resources.flatMap(({ name, bytes }) => {
    const [, path] = /\/systems\/(.*\.m?js)(\?|$)/.exec(name) ?? [];
    if (!path) return [];
    const map = join(DIST, `${path}.map`);
    const sources = existsSync(map) ? JSON.parse(readFileSync(map, "utf8")).sources : [];
    return { path, bytes, sources: sources.map((source) => source.replace(/^source:\/\/[^/]+\//, "")) };
  });
}

export const bytesOf = (scripts) => scripts.reduce((sum, { bytes }) => sum + bytes, 0);

/** Joins the demo world as its first player, with an empty cache, and opens their sheet. */
export async function joinAndOpenSheet(table: Table, system: string) {
  const page = await table.join("Player 1", { emptyCache: true });
  const sheet = await openSheet(page, FIRST_PLAYERS_ACTOR[system]);
  await table.settle();
  return { page, sheet, scripts: await scriptsFetched(page) };
}
