import { BY_ACTION, createDocument, findDocument, flagPath } from "../../documents/documents.ts";
import { type FieldChange, holds, readPath, type Tree, updateData } from "../../documents/paths.ts";
import { destinationFor, isOnlyIn, moveCards } from "../../documents/playing-cards.ts";
import { readSetting, writeSetting } from "../../settings/index.ts";
import { type Change, type UpdateChange, changedUuid } from "./change.ts";
import { type Stamp, stampOf } from "./record.ts";

/** Awaited before a round of writes. It throws if they are no longer this tab's to make. */
export type Confirm = () => Promise<void>;

/** Options that tell every client whose write this is, so that one which comes too late can be known. */
const optionsOf = ({ intent }: Stamp): { ofAction: string } => ({ ofAction: intent });

/** Whether a change has been made. One whose document has since been deleted has nothing left to do. */
export function isApplied(change: Change, stamp: Stamp): boolean {
  switch (change.op) {
    case "update": {
      const document = findDocument(change.uuid);
      return !document || stampOf(document) >= stamp.sequence;
    }
    case "create":
      return !!findDocument(changedUuid(change)) || (change.parent !== null && !findDocument(change.parent));
    case "delete":
      return !findDocument(changedUuid(change));
    case "setting":
      return holds(readSetting(change.key), change.after);
    case "card":
      return isOnlyIn(change.card, destinationFor(change.to));
  }
}

/** The new values of these fields. One that someone has edited meanwhile keeps their edit. */
export const valuesToWrite = (source: Tree, fields: readonly FieldChange[]): (readonly [string, unknown])[] =>
  fields.filter(({ path, before }) => holds(readPath(source, path), before)).map(({ path, after }) => [path, after]);

async function applyUpdate({ uuid, fields }: UpdateChange, stamp: Stamp): Promise<void> {
  const document = findDocument(uuid);
  if (!document) return;
  const values = [...valuesToWrite(document._source, fields), [flagPath("stamp"), stamp] as const];
  await document.update(updateData(document._source, values), optionsOf(stamp));
}

async function applyOne(change: Change, stamp: Stamp): Promise<void> {
  if (change.op === "update") await applyUpdate(change, stamp);
  else if (change.op === "setting") await writeSetting(change.key, change.after);
  else if (change.op === "delete")
    await findDocument(changedUuid(change))?.delete({ ...BY_ACTION, ...optionsOf(stamp) });
  else if (change.op === "create") {
    await createDocument(change.documentName, change.data, findDocument(change.parent ?? ""), optionsOf(stamp));
  }
}

async function applySideBySide(all: Change[], stamp: Stamp, confirm: Confirm): Promise<boolean> {
  if (all.length === 0) return true;
  await confirm();
  const changes = all.filter((change) => !isApplied(change, stamp));
  const results = await Promise.allSettled([
    ...changes.map((change) => applyOne(change, stamp)),
    moveCards(changes.filter((change) => change.op === "card")),
  ]);
  for (const result of results) if (result.status === "rejected") console.error(result.reason);
  return changes.every((change) => isApplied(change, stamp));
}

/** Makes the changes that are still missing, and says whether all of them now hold. */
export async function applyChanges(changes: readonly Change[], stamp: Stamp, confirm: Confirm): Promise<boolean> {
  const missing = changes.filter((change) => !isApplied(change, stamp));
  // A thing that changes hands is deleted only once its copy exists, so a failure can't lose it.
  const copied = new Set(missing.flatMap((change) => (change.op === "create" ? [change.documentName] : [])));
  const waits = (change: Change): boolean => change.op === "delete" && copied.has(change.documentName);
  const first = missing.filter((change) => !waits(change));
  return (await applySideBySide(first, stamp, confirm)) && applySideBySide(missing.filter(waits), stamp, confirm);
}
