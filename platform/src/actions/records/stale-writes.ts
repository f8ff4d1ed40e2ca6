import {
  type AnyDocument,
  BY_ACTION,
  createDocument,
  type DocumentName,
  findDocument,
} from "../../documents/documents.ts";
import { diffFields, holds, textAt, type Tree, updateData } from "../../documents/paths.ts";
import { destinationFor, isOnlyIn, mendCard, stackOf } from "../../documents/playing-cards.ts";
import { onHook } from "../../host/hooks.ts";
import { isWritingEntries, readSetting, writeSetting } from "../../settings/index.ts";
import { repairFirst } from "../queue/queue.ts";
import { valuesToWrite } from "./apply.ts";
import { type CardChange, type Change, changedUuid, type SettingChange } from "./change.ts";
import { ledger, type LedgerEntry } from "./ledger.ts";
import { changesOf } from "./record.ts";

// A tab that slept, or whose line was down, can send an action's writes long after another tab has made them. A server
// takes any write from a Director, so the holder remembers what they would overwrite, and puts it back.

type Listen = (hook: string, listener: (document: AnyDocument, ...rest: Tree[]) => void) => void;

const WRITES = ["create", "update", "delete"];

function latestChange<Found extends Change>(isWanted: (change: Change) => change is Found): Found | undefined {
  for (const { record } of ledger()) {
    const found = changesOf(record).find(isWanted);
    if (found) return found;
  }
  return undefined;
}

/** How to put a document back as it was. `written` is what the stale write sent. */
function restorer(document: AnyDocument, written: Tree, known: Tree | undefined): () => unknown {
  const { uuid, documentName, parent } = document;
  if (!known) return () => findDocument(uuid)?.delete({ ...BY_ACTION });
  if (!findDocument(uuid))
    return () => findDocument(uuid) ?? createDocument(documentName as DocumentName, known, parent);
  const stale = document.toObject();
  const fields = Object.keys(written).flatMap((key) =>
    key === "_stats" ? [] : diffFields(stale[key], known[key], key),
  );
  return () => {
    const current = findDocument(uuid);
    return current?.update(updateData(current._source, valuesToWrite(current._source, fields)));
  };
}

function guardDocuments(listen: Listen, uuids: string[], actions: string[]): void {
  const known = new Map(uuids.map((uuid) => [uuid, findDocument(uuid)?.toObject()]));
  for (const kind of new Set(uuids.map((uuid) => uuid.split(".").at(-2)))) {
    for (const write of WRITES) {
      listen(`${write}${kind}`, (document, ...rest) => {
        const { uuid } = document;
        if (!known.has(uuid)) return;
        const [written = {}, options = {}] = write === "update" ? rest : [document._source, ...rest];
        if (actions.includes(textAt(options, "ofAction"))) repairFirst(restorer(document, written, known.get(uuid)));
        else known.set(uuid, findDocument(uuid)?.toObject());
      });
    }
  }
}

export const latestValueOf = (key: string): unknown =>
  latestChange((change): change is SettingChange => change.op === "setting" && change.key === key)?.after;

/** A setting's write names no action, so a stale one is known by its value. */
function guardSetting(listen: Listen, { key, after }: SettingChange): void {
  let known = structuredClone(readSetting(key));
  const isStale = (): boolean =>
    holds(readSetting(key), after) && !holds(known, after) && !holds(latestValueOf(key), after);
  listen("updateSetting", () => {
    if (isStale()) repairFirst(() => isStale() && writeSetting(key, known));
    else known = structuredClone(readSetting(key));
  });
}

/** The names of the settings that these changes write entries of. Foundry stores each whole, with all its other entries. */
export const settingsWithEntriesIn = (changes: readonly Change[]): Set<string> =>
  new Set(changes.flatMap((change) => (change.op === "setting" && /^[^.]+(?=\.)/.exec(change.key)?.[0]) || []));

/** A stale write of one entry takes the others back to what its tab remembered, which no record accounts for. */
function guardEntries(listen: Listen, name: string, changes: readonly Change[]): void {
  const own = changes.filter((change) => change.op === "setting").filter(({ key }) => key.startsWith(`${name}.`));
  // Nor does any account for this tab's taking back of a vetoed action, or for a macro's emptying of the setting.
  const mayBeStale = (): boolean =>
    !isWritingEntries(name) && own.some(({ key, after }) => holds(readSetting(key), after));
  const read = (): Tree => structuredClone(readSetting(name)) as Tree;
  let known = read();
  listen("updateSetting", (setting) => {
    if (textAt(setting, "key") !== `${game.system.id}.${name}`) return;
    const now = read();
    const isLost = (entry: string): boolean => {
      if (holds(now[entry], known[entry])) return false;
      const recorded = latestValueOf(`${name}.${entry}`);
      return recorded === undefined || !holds(now[entry], recorded);
    };
    const lost = mayBeStale() ? Object.keys({ ...known, ...now }).filter(isLost) : [];
    const values = lost.map((entry) => [entry, known[entry] ?? null] as const);
    known = { ...now, ...Object.fromEntries(values) };
    if (lost.length === 0) return;
    repairFirst(() => Promise.all(lost.map((entry) => writeSetting(`${name}.${entry}`, known[entry] ?? null))));
  });
}

/** A pass names no action either, so a card is astray if it is in two places, in none, or back where the action put it. */
export async function mendIfAstray({ card, to }: CardChange): Promise<void> {
  if (destinationFor(to) !== to) await game.cards.get(to)?.cards.get(card)?.delete();
  const place = stackOf(card)?.id ?? "";
  if (place !== to && isOnlyIn(card, place)) return;
  const latest = latestChange((change): change is CardChange => change.op === "card" && change.card === card);
  await mendCard(card, destinationFor(latest?.to ?? place));
}

function guardCards(listen: Listen, moves: CardChange[]): void {
  for (const write of WRITES) {
    listen(`${write}Card`, ({ id }) => {
      for (const move of moves) if (move.card === id) repairFirst(() => mendIfAstray(move));
    });
  }
}

/** Reverses any further write of these actions, which are all finished. It gives the function that stops it. */
export function reverseStaleWrites(entries: readonly LedgerEntry[]): () => void {
  const stops: (() => void)[] = [];
  const listen: Listen = (hook, listener) => void stops.push(onHook(hook, listener));
  const changes = entries.flatMap(({ record }) => changesOf(record));
  const ids = entries.map(({ id }) => id);
  const uuids = changes.flatMap((change) =>
    change.op === "setting" || change.op === "card" ? [] : changedUuid(change),
  );
  guardDocuments(listen, [...uuids, ...ids.map((id) => `ChatMessage.${id}`)], ids);
  guardCards(
    listen,
    changes.filter((change) => change.op === "card"),
  );
  for (const change of changes) if (change.op === "setting") guardSetting(listen, change);
  for (const name of settingsWithEntriesIn(changes)) guardEntries(listen, name, changes);
  return () => stops.forEach((stop) => stop());
}
