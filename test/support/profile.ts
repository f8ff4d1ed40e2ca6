import type { Browser, BrowserContext, Page } from "playwright-core";
import type { JoinOptions } from "./table.ts";

const VIEWPORT = { width: 1366, height: 768 };

/** Only ends a test that hangs. */
const ACTION_TIMEOUT = 30_000;

/** What these do to a tab or a profile outlasts a load. */
const LASTING = ["addInitScript", "exposeFunction", "exposeBinding", "route", "routeWebSocket", "setOffline"];

/** Games are often hosted on plain HTTP, where browsers withhold these. */
function leaveSecureContext() {
  delete Crypto.prototype.subtle;
  delete Crypto.prototype.randomUUID;
  delete Navigator.prototype.clipboard;
}

/** The stand-in can't see an `import()`, but the page shows one under way. */
function countFetchesAsWork() {
  let finish;
  new MutationObserver(() => {
    if (!document.body?.classList.contains("platform-fetching")) finish = finish?.();
    else if (!finish) standIn.track(new Promise((resolve) => (finish = resolve)));
  }).observe(document, { subtree: true, attributeFilter: ["class"] });
}

/** A user's profile in Chromium, which their tabs share. */
export class Profile {
  onError?: (text: string) => void;
  #context: BrowserContext;
  #spareTab?: Page;
  #isAltered = false;

  static async open(browser: Browser, { touch }: JoinOptions): Promise<Profile> {
    const context = await browser.newContext({ viewport: VIEWPORT, locale: "en-GB", hasTouch: touch });
    context.setDefaultTimeout(ACTION_TIMEOUT);
    await context.addInitScript(leaveSecureContext);
    await context.addInitScript(countFetchesAsWork);
    return new Profile(context);
  }

  constructor(context: BrowserContext) {
    this.#context = context;
    this.#watchForAlterations(context);
    context.on("page", (page) => this.#watchForAlterations(page));
    context.on("weberror", (event) => this.onError?.(event.error().stack || event.error().message));
    context.on("console", (message) => {
      if (message.type() !== "error") return;
      const file = message.text().startsWith("Failed to load") ? ` ${message.location().url}` : "";
      this.onError?.(`${message.text()}${file}`);
    });
  }

  async openTab({ theme = "light", viewport = VIEWPORT }: JoinOptions): Promise<Page> {
    const spare = this.#spareTab;
    this.#spareTab = undefined;
    const page = spare ?? (await this.#context.newPage());
    await page.emulateMedia({ colorScheme: theme, reducedMotion: "no-preference", forcedColors: "none" });
    if (JSON.stringify(page.viewportSize()) !== JSON.stringify(viewport)) await page.setViewportSize(viewport);
    return page;
  }

  /**
   * Forgets a table, but for the files that it served and the code compiled from them, which one tab's process holds.
   * It says whether that could be done.
   */
  async wipe(tableUrl: string): Promise<boolean> {
    this.onError = undefined;
    const [tab, ...others] = this.#context.pages();
    if (!tab || this.#isAltered) return false;
    await Promise.all(others.map((page) => page.close()));
    tab.removeAllListeners("dialog");
    await tab.goto(`${tableUrl}api/status`);
    await tab.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await tab.mouse.move(-1, -1);
    this.#spareTab = tab;
    return true;
  }

  close(): Promise<void> {
    return this.#context.close();
  }

  #watchForAlterations(target: Page | BrowserContext): void {
    for (const name of LASTING.filter((name) => name in target)) {
      const method = target[name].bind(target);
      target[name] = (...args) => {
        this.#isAltered = true;
        return method(...args);
      };
    }
  }
}
