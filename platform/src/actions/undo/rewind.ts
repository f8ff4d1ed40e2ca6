import { type DocumentName, EMBEDDED, findDocument } from "../../documents/documents.ts";
import { diffFields, readPath, type Tree, updateData } from "../../documents/paths.ts";
import { destinationFor } from "../../documents/playing-cards.ts";
import { readSetting } from "../../settings/index.ts";
import {
  type CardChange,
  type Change,
  changedUuid,
  type ExistenceChange,
  type SettingChange,
  type UpdateChange,
} from "../records/change.ts";
import { liveWorld, type World } from "../records/obstacles.ts";

type Source = Tree & { _id: string };

interface Copy {
  name: ExistenceChange["name"];
  source: Source;
  exists: boolean;
}

const UNCOMPARED = ["_stats", ...Object.values(EMBEDDED)];

function placeOf(uuid: string): { parent: string | null; documentName: DocumentName; id: string } {
  const parts = uuid.split(".");
  const [documentName, id = ""] = parts.splice(-2);
  return { parent: parts.join(".") || null, documentName: documentName as DocumentName, id };
}

const merge = (source: Tree, changes: Tree): void => void foundry.utils.mergeObject(source, structuredClone(changes));

/** The world as it would be after a run of changes, and the fewest writes that lead there: one for each document. */
export class Rewind implements World {
  readonly #copies = new Map<string, Copy>();
  readonly #settings = new Map<string, SettingChange>();
  readonly #cards = new Map<string, CardChange>();

  source(uuid: string): Tree | undefined {
    const { parent } = placeOf(uuid);
    if (parent && this.#copies.get(parent)?.exists === false) return undefined;
    const copy = this.#copies.get(uuid);
    if (copy) return copy.exists ? copy.source : undefined;
    return this.#siblings(uuid)?.find(({ _id }) => _id === placeOf(uuid).id) ?? liveWorld.source(uuid);
  }

  setting(key: string): unknown {
    return this.#settings.has(key) ? this.#settings.get(key)?.after : readSetting(key);
  }

  isOnlyIn(card: string, stack: string): boolean {
    const move = this.#cards.get(card);
    return move ? destinationFor(move.to) === stack : liveWorld.isOnlyIn(card, stack);
  }

  make(change: Change): void {
    if (change.op === "setting") this.#settings.set(change.key, { ...change, before: readSetting(change.key) });
    else if (change.op === "card") {
      this.#cards.set(change.card, { ...change, from: this.#cards.get(change.card)?.from ?? change.from });
    } else if (change.op === "update") this.#update(change);
    else this.#setExistence(change);
  }

  changes(): Change[] {
    const documents = [...this.#copies].flatMap(([uuid, copy]) => this.#writeFor(uuid, copy) ?? []);
    return [...documents, ...this.#settings.values(), ...[...this.#cards.values()].filter((m) => m.from !== m.to)];
  }

  /** The list that holds an embedded document, if its parent is to be made anew, and it with it. */
  #siblings(uuid: string): Source[] | undefined {
    const { parent, documentName } = placeOf(uuid);
    const holder = parent && !findDocument(parent) ? this.#copies.get(parent)?.source : undefined;
    return holder && ((holder[EMBEDDED[documentName] ?? ""] ??= []) as Source[]);
  }

  #copy(uuid: string, name: Copy["name"], data?: Source): Copy {
    const source = findDocument(uuid)?.toObject() ?? structuredClone(data ?? { _id: placeOf(uuid).id });
    const copy = this.#copies.get(uuid) ?? { name, source, exists: true };
    this.#copies.set(uuid, copy);
    return copy;
  }

  #update({ uuid, name, fields }: UpdateChange): void {
    const source = this.#siblings(uuid) ? (this.source(uuid) ?? {}) : this.#copy(uuid, name).source;
    const values = fields.map(({ path, after }) => [path, after] as const);
    merge(source, updateData(source, values));
  }

  #setExistence(change: ExistenceChange): void {
    const uuid = changedUuid(change);
    const siblings = this.#siblings(uuid);
    if (siblings && change.op === "create") siblings.push(structuredClone(change.data));
    else if (siblings) siblings.splice(0, Infinity, ...siblings.filter(({ _id }) => _id !== change.data._id));
    else {
      const copy = this.#copy(uuid, change.name, change.data);
      copy.exists = change.op === "create";
      if (copy.exists) merge(copy.source, change.data);
    }
  }

  #writeFor(uuid: string, { name, source, exists }: Copy): Change | undefined {
    const { parent, documentName } = placeOf(uuid);
    if (parent && this.#copies.get(parent)?.exists === false) return undefined;
    const stored = findDocument(uuid)?.toObject();
    if (!stored) return exists ? { op: "create", documentName, parent, name, data: source } : undefined;
    if (!exists) return { op: "delete", documentName, parent, name, data: stored };
    const fields = Object.keys(source)
      .filter((key) => !UNCOMPARED.includes(key))
      .flatMap((key) => fieldsBetween(readPath(stored, key), source[key], key));
    return fields.length > 0 ? { op: "update", uuid, name, fields } : undefined;
  }
}

/** Flags are compared one by one, since the stamp is written among them. */
function fieldsBetween(before: unknown, after: unknown, key: string): UpdateChange["fields"] {
  if (key !== "flags") return diffFields(before, after, key);
  const { id } = game.system;
  const ours = Object.entries(readPath(after, id) ?? {}).filter(([flag]) => flag !== "stamp");
  return ours.flatMap(([flag, value]) => diffFields(readPath(before, `${id}.${flag}`), value, `flags.${id}.${flag}`));
}
