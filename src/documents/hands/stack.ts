import { readFlag } from "#platform/documents";
import { notify, t } from "#platform/text";
import { DISCARDS_ID, isOwnStackId } from "./stacks.ts";

export class LocusCards<Type extends Cards.SubType = Cards.SubType> extends Cards<Type> {
  /** What an action meant for a Character who has since been deleted is discarded, as the rest of their hand was. */
  static destinationFor(stackId: string): string {
    return isOwnStackId(stackId) ? stackId : DISCARDS_ID;
  }

  /** One of the game's stacks duplicated or in a compendium, or the hand of a Character who is gone. Its cards don't count. */
  get isCopy(): boolean {
    return (!!this.pack || !isOwnStackId(this.id ?? "")) && readFlag(this, "role") !== undefined;
  }

  /** Import Data would replace the real cards, with no Undo, by ones that are in other places too. */
  override importFromJSON(json: string): Promise<this> {
    if (this.pack || !isOwnStackId(this.id ?? "")) return super.importFromJSON(json);
    notify("warn", t("LOCUS.Stacks.notImported", { name: this.name }));
    return Promise.resolve(this);
  }

  /** Foundry would send the real cards home, as a copy's have their ids. */
  override recall(options?: Parameters<Cards<Type>["recall"]>[0]): Promise<this> {
    return this.isCopy ? Promise.resolve(this) : super.recall(options);
  }

  /** Deleting a stack recalls its cards, which would empty players' hands with no Undo. */
  protected override async _preDelete(
    options: Cards.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const role = readFlag(this, "role");
    const inPlay = this.cards.filter((card) => !!card.id?.startsWith("locusCard") && (role !== "deck" || card.drawn));
    if (!role || this.isCopy || inPlay.length === 0) return super._preDelete(options, user);
    notify("warn", t("LOCUS.Stacks.inPlay", { name: this.name }));
    return false;
  }
}
