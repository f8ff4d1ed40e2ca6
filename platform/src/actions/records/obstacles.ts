import { findDocument } from "../../documents/documents.ts";
import { holds, readPath, type Tree } from "../../documents/paths.ts";
import { destinationFor, isOnlyIn } from "../../documents/playing-cards.ts";
import { noteRead } from "../../documents/reads.ts";
import { readSetting } from "../../settings/index.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { wordingOf } from "../../text/stored.ts";
import { type Change, changedUuid, messageIdOf } from "./change.ts";
import { keysUnder } from "./keys.ts";

/** The game, as it is or as it would be. */
export interface World {
  source(uuid: string): Tree | undefined;
  setting(key: string): unknown;
  isOnlyIn(cardId: string, stackId: string): boolean;
}

export const liveWorld: World = { source: (uuid) => findDocument(uuid)?._source, setting: readSetting, isOnlyIn };

function fieldLabel(uuid: string, path: string): string | undefined {
  const system = findDocument(uuid)?.system ?? {};
  const { schema } = system as { schema?: { getField(path: string): { label?: string } | undefined } };
  return schema?.getField(path.replace(/^system\./, "").replace(/\.\d+(\..*)?$/, ""))?.label;
}

/** Why a change can't be taken back, if the world no longer holds what it wrote. */
export function obstacleTo(change: Change, world: World = liveWorld): Refusal | undefined {
  keysUnder(change).forEach(noteRead);
  if (change.op === "card") {
    const isFree = world.isOnlyIn(change.card, destinationFor(change.to)) && game.cards.has(change.from);
    return isFree ? undefined : new Refusal("PLATFORM.Undo.cardMoved");
  }
  if (change.op === "setting") {
    return holds(world.setting(change.key), change.after) ? undefined : new Refusal("PLATFORM.Undo.settingChanged");
  }
  const name = wordingOf(change, "name");
  const source = world.source(changedUuid(change));
  const edited = new Refusal("PLATFORM.Undo.changed", { name });
  if (change.op === "delete") {
    if (source) return edited;
    return change.parent && !world.source(change.parent) ? new Refusal("PLATFORM.Undo.ownerGone", { name }) : undefined;
  }
  const isCombatant = changedUuid(change).includes(".Combatant.");
  if (!source) return new Refusal(isCombatant ? "PLATFORM.Undo.leftTracker" : "PLATFORM.Undo.gone", { name });
  if (change.op !== "update") return holds(source.system, change.data.system ?? source.system) ? undefined : edited;
  const moved = change.fields.find(({ path, after }) => !holds(readPath(source, path), after));
  const label = moved && fieldLabel(change.uuid, moved.path);
  return moved && (label ? new Refusal("PLATFORM.Undo.fieldChanged", { name, field: phrase(label) }) : edited);
}

/** Changes that Undo passes over when they have moved on: a deleted chat card, and a loose setting. */
export function hasLapsed(change: Change, world: World = liveWorld): boolean {
  if (change.op === "setting") return change.loose && obstacleTo(change, world) !== undefined;
  const messageId = messageIdOf(change);
  return messageId !== undefined && change.op !== "delete" && !world.source(`ChatMessage.${messageId}`);
}
