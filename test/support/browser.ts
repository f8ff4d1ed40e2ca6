import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Page } from "playwright-core";
import { type Preview, type PreviewOptions, startPreview } from "../../preview/server/index.ts";
import { findChromium } from "../../tools/chromium.ts";
import { Profile } from "./profile.ts";
import type { JoinOptions } from "./table.ts";

export const ARGUMENTS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

let launching: Promise<Browser> | undefined;

/** One Chromium serves every table of a worker, and ends with it. */
export function sharedBrowser(): Promise<Browser> {
  return (launching ??= chromium.launch({ executablePath: findChromium(), args: ARGUMENTS }));
}

/** Wiped profiles, and the port whose files they hold. A user who comes back to a table loads it in half the time. */
const spares: Profile[] = [];
let sparesPort: number | undefined;

/** Holds the tabs of one table in Chromium. */
export class ChromiumHost {
  #reusesProfiles: boolean;

  constructor(reusesProfiles: boolean) {
    this.#reusesProfiles = reusesProfiles;
  }

  async serve(options: PreviewOptions): Promise<Preview> {
    if (!this.#reusesProfiles) return startPreview(options);
    const start = (port?: number) => startPreview({ ...options, port, isCacheable: true });
    // Another table may have that port.
    const preview = await start(sparesPort).catch(() => start());
    sparesPort ??= Number(new URL(preview.url).port);
    return preview;
  }

  /** A user's browser profile. */
  async openProfile(onError: (text: string) => void, { url }: Preview, options: JoinOptions) {
    const isShared = this.#reusesProfiles && !options.touch && !options.emptyCache;
    const profile = (isShared && spares.pop()) || (await Profile.open(await sharedBrowser(), options));
    profile.onError = onError;
    async function close() {
      // A tab that is reloading itself can't be wiped.
      if (isShared && (await profile.wipe(url).catch(() => false))) spares.push(profile);
      else await profile.close();
    }
    return { profile, close };
  }

  openTab({ profile }: { profile: Profile }, options: JoinOptions): Promise<Page> {
    return profile.openTab(options);
  }

  pause(): Promise<void> {
    return sleep(15);
  }

  heldMessages(): number {
    return 0;
  }

  isAwake(page: Page): boolean {
    return !page.isClosed();
  }
}
