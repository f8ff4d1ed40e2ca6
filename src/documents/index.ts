import { registerRollClass } from "#platform/dice";
import { LocusRoll } from "../dice/locus-roll.ts";
import { ask, type DocumentActions } from "./ask.ts";
import { ConditionActor } from "./conditions/actor.ts";
import { TrackerCombat } from "./conflicts/combat.ts";
import { LocusCombatant } from "./conflicts/combatant.ts";
import { LocusCard } from "./hands/playing-card.ts";
import { LocusCards } from "./hands/stack.ts";
import { giveBoxesToCarriedItems, LocusItem } from "./item.ts";
import { keepLociOffTheMap } from "./locus/holders.ts";

export function registerDocumentClasses(actions: DocumentActions): void {
  Object.assign(ask, actions);
  CONFIG.Actor.documentClass = ConditionActor;
  CONFIG.Item.documentClass = LocusItem;
  CONFIG.Card.documentClass = LocusCard;
  CONFIG.Cards.documentClass = LocusCards;
  CONFIG.Combat.documentClass = TrackerCombat;
  CONFIG.Combatant.documentClass = LocusCombatant;
  registerRollClass(LocusRoll);
  giveBoxesToCarriedItems();
  keepLociOffTheMap();
}
