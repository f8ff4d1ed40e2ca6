import { Storage } from "happy-dom";
import { type Preview, type PreviewOptions, startPreview } from "../../../preview/server/index.ts";
import { Clock } from "./clock.ts";
import { Tab } from "./tab.ts";

/** Holds the tabs of one table in this process, in place of a browser. */
export class NodeHost {
  readonly time = new Clock();
  #tabs: Tab[] = [];

  serve(options: PreviewOptions): Promise<Preview> {
    return startPreview({ ...options, time: this.time });
  }

  /** A user's browser profile. */
  openProfile(onError: (text: string) => void, preview: Preview) {
    const surroundings = { preview, clock: this.time, localStorage: new Storage(), onError };
    surroundings.localStorage.setItem("standIn.startsUnseen", "true");
    const tabs: Tab[] = [];
    return { surroundings, tabs, close: () => Promise.all(tabs.map((tab) => tab.close())) };
  }

  openTab({ surroundings, tabs }: ReturnType<NodeHost["openProfile"]>): Tab {
    const tab = new Tab(surroundings);
    for (const list of [tabs, this.#tabs]) list.push(tab);
    return tab;
  }

  /** Lets the tabs run until they have nothing to do at once. */
  pause(): Promise<void> {
    return this.time.pass(1);
  }

  /** How many of the server's messages wait for a frozen tab. */
  heldMessages(): number {
    const frozen = this.#realms().filter((realm) => realm.isFrozen);
    return frozen.flatMap((realm) => [...realm.unread]).filter((isCounted) => isCounted()).length;
  }

  isAwake(tab: Tab): boolean {
    return tab.realm?.isFrozen === false;
  }

  freeze(tab: Tab): void {
    tab.realm.isFrozen = true;
  }

  thaw(tab: Tab): void {
    tab.realm.thaw();
    this.time.wind();
  }

  /** Skips from timer to timer, and lets the table answer each before the next. */
  async advance(milliseconds: number, settle: () => Promise<void>): Promise<void> {
    const end = this.time.now() + milliseconds;
    do {
      await this.time.pass(Math.max(0, end - this.time.now()));
      await settle();
    } while (this.time.now() < end);
  }

  #realms() {
    return this.#tabs.flatMap((tab) => tab.realm ?? []);
  }
}
