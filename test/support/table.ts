import { join } from "node:path";
import type { Page } from "playwright-core";
import { inject } from "vitest";
import type { Preview, PreviewOptions } from "../../preview/server/index.ts";
import { loadRelease, type Release } from "../../preview/server/release.ts";
import { DIST, PREVIEW_CLIENT } from "../../tools/project.ts";
import type { ChromiumHost } from "./browser.ts";
import { seedDice } from "./dice.ts";
import type { NodeHost } from "./node/host.ts";

export * from "./accessibility.ts";
export * from "./dice.ts";
export * from "./interface.ts";
export * from "./watch.ts";

export interface TableOptions extends Pick<
  PreviewOptions,
  "generation" | "world" | "players" | "extraDirectors" | "latency"
> {
  /** The id of a built system. */
  system?: string;
  /** A folder to serve instead, for fixture systems. */
  systemDir?: string;
  /** Keeps its tabs in this process, in a test whose other tables are in Chromium. */
  tabs?: "node";
}

export interface JoinOptions {
  theme?: "light" | "dark";
  /** Whether the screen takes taps. A user's first tab decides it. */
  touch?: boolean;
  /** Whether the browser has yet to fetch any of the table's files. A user's first tab decides it. */
  emptyCache?: boolean;
  viewport?: { width: number; height: number };
}

/** Only ends a test that hangs. */
const WAIT_TIMEOUT = 60_000;
/** In Node, one pause can hold a whole round of play. */
const FEWEST_TRIES = 20;

/** A page may be reloading itself, and is then not idle. */
const activityWhenIdle = (page: Page): Promise<number | false> =>
  page
    .evaluate(() => globalThis.standIn?.idle() && standIn.activity() + 1)
    .catch((error) => (/context was destroyed/.test(error.message) ? false : Promise.reject(error)));

export class Table {
  #preview: Preview;
  #host: ChromiumHost | NodeHost;
  /** Each user has a browser profile of their own, which their tabs share. */
  #profiles = new Map<string, Promise<{ close(): Promise<unknown> }>>();
  #pages = new Set<Page>();
  #errors: string[] = [];
  #loads = 0;

  constructor(preview: Preview, host: ChromiumHost | NodeHost) {
    this.#preview = preview;
    this.#host = host;
  }

  get url() {
    return this.#preview.url;
  }
  get server() {
    return this.#preview.controls;
  }
  world() {
    return this.#preview.world();
  }

  async join(user: string, options: JoinOptions = {}): Promise<Page> {
    const onError = (text: string) => this.#errors.push(`${user}: ${text}`);
    if (!this.#profiles.has(user)) this.#profiles.set(user, this.#host.openProfile(onError, this.#preview, options));
    const page = await this.#host.openTab(await this.#profiles.get(user), options);
    await page.goto(`${this.url}?user=${encodeURIComponent(user)}`);
    await this.#untilReady(page);
    return page;
  }

  async reload(page: Page): Promise<void> {
    this.#pages.delete(page);
    await page.reload();
    await this.#untilReady(page);
  }

  /** Closes the tab, and waits until the server has noticed. */
  async leave(page: Page): Promise<void> {
    const userOf = (tab: Page) => new URL(tab.url()).searchParams.get("user");
    const user = userOf(page);
    this.#pages.delete(page);
    await page.close();
    const remaining = [...this.#pages].filter((tab) => userOf(tab) === user).length;
    const noticed = () => this.server.connected().filter((name) => name === user).length <= remaining;
    await this.#until("The server did not notice the closed tab", noticed);
  }

  /** Takes the tab off the network, and waits until the server has noticed. */
  async dropLine(page: Page): Promise<void> {
    const before = this.server.connected().length;
    await page.evaluate(() => standIn.dropLine());
    await this.#until("The server did not notice the dropped line", () => this.server.connected().length < before);
  }

  /** What the tab sent meanwhile now goes out. What it missed stays missed, until it reloads. */
  async restoreLine(page: Page): Promise<void> {
    await page.evaluate(() => standIn.restoreLine());
    await this.settle();
  }

  /** In Node only: holds the tab's timers and all that comes down its line, as a sleeping tab's are held. */
  freeze(page: Page): void {
    this.#host.freeze(page);
  }

  async thaw(page: Page): Promise<void> {
    this.#host.thaw(page);
    await this.settle();
  }

  /** In Node only: moves every tab's clock on, and runs the timers on the way. */
  async advance(milliseconds: number): Promise<void> {
    await this.settle();
    await this.#host.advance(milliseconds, () => this.settle());
  }

  /** Waits until no write, socket message or render is in flight on any page. */
  async settle(): Promise<void> {
    let previous: string | null = null;
    await this.#until("The table did not settle", async () => {
      const pages = [...this.#pages].filter((page) => this.#host.isAwake(page));
      const states = await Promise.all(pages.map(activityWhenIdle));
      const current =
        states.every(Boolean) && this.server.inFlight() === this.#host.heldMessages() ? states.join() : null;
      const settled = current !== null && current === previous;
      previous = current;
      return settled;
    });
  }

  /** Claims the errors so far, so that `close` does not fail on them. */
  takeErrors(): string[] {
    return this.#errors.splice(0);
  }

  async close(): Promise<void> {
    const errors = this.takeErrors();
    await Promise.all([...this.#profiles.values()].map(async (profile) => (await profile).close()));
    await this.#preview.close();
    if (errors.length > 0) throw new Error(`Unclaimed errors in the pages:\n${errors.join("\n")}`);
  }

  /** Start-up counts as work in flight, so a page that is idle and not ready has failed. */
  async #untilReady(page: Page): Promise<void> {
    const state = () =>
      page.evaluate(() => ({ ready: globalThis.game?.ready, idle: globalThis.standIn?.idle() ?? true }));
    await this.#until("The game did not become ready", async () => {
      const { ready, idle } = await state();
      if (!ready && idle) throw new Error(["The game failed to start.", ...this.#errors].join("\n"));
      return ready;
    });
    await seedDice(page, ++this.#loads);
    this.#pages.add(page);
  }

  async #until(failure: string, done: () => boolean | Promise<boolean>): Promise<void> {
    const deadline = Date.now() + WAIT_TIMEOUT;
    for (let tries = 1; !(await done()); tries++) {
      if (Date.now() > deadline && tries > FEWEST_TRIES) throw new Error([`${failure}.`, ...this.#errors].join("\n"));
      await this.#host.pause();
    }
  }
}

const releases = new Map<string, Promise<Release>>();

/** Reading a system's packs is slow, so it is done once, and each table has a copy. */
async function builtRelease(system: string): Promise<Release> {
  if (!releases.has(system)) releases.set(system, loadRelease(join(DIST, system)));
  return structuredClone(await releases.get(system));
}

/** The tabs of test/actions/ are in this process, and all others in Chromium. */
async function chooseHost({ tabs = inject("tabs"), systemDir }: TableOptions): Promise<ChromiumHost | NodeHost> {
  if (tabs === "node") return new (await import("./node/host.ts")).NodeHost();
  return new (await import("./browser.ts")).ChromiumHost(inject("reusesProfiles") === true && !systemDir);
}

export async function openTable({ system = "locus", systemDir, tabs, ...options }: TableOptions = {}): Promise<Table> {
  const release = await (systemDir ? loadRelease(systemDir) : builtRelease(system));
  const host = await chooseHost({ tabs, systemDir });
  const site = { release, systemDir: release.directory, clientDir: PREVIEW_CLIENT };
  return new Table(await host.serve({ ...options, ...site }), host);
}
