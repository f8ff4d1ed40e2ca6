import { enqueue, isUndone, ledger, onTakeOver } from "#platform/actions";
import { whisperOf } from "#platform/audience";
import { readFlag } from "#platform/documents";
import { isWorldNewer } from "#platform/migrations";
import { chronicleSetting, keptMemosSetting, type Memo, type RecapLine } from "../../data/evenings/chronicle.ts";
import { deletedMessages } from "../../data/evenings/deleted-messages.ts";
import { storySetting } from "../../data/story/story.ts";
import { whispered } from "./remember.ts";

type Message = ChatMessage.Implementation;

function memosOn(message: Message): Memo[] {
  const json = readFlag(message, "record.memos");
  return typeof json === "string" && !isUndone(message) ? (JSON.parse(json) as Memo[]) : [];
}

function asItsCardStands(memo: Memo, card: Message | undefined): Memo {
  return card && memo.line ? { ...memo, line: whispered(memo.line, whisperOf(card)) } : memo;
}

/** An evening that was never ended joins the next one's recap, and no later one. */
function untold(memos: readonly Memo[]): Memo[] {
  const told = new Set(Object.values(chronicleSetting.get()).flatMap((recap) => recap.told));
  const { session } = storySetting.get();
  return memos.filter((memo) => memo.session >= session - 1 && !told.has(memo.id));
}

/** The memos that no recap has had, oldest first. */
export function eveningsMemos(): Memo[] {
  const inLog = [...ledger()].reverse().flatMap(({ message, record }) => (record.memos ? memosOn(message) : []));
  return untold([...keptMemosSetting.get(), ...inLog]).map((memo) =>
    asItsCardStands(memo, game.messages.get(memo.card ?? "")),
  );
}

const gistOf = ({ text, isPublic, witnesses }: RecapLine): string =>
  JSON.stringify([text, isPublic, witnesses.map(({ uuid }) => uuid).sort()]);

/** The lines of these memos. One that says the same to the same readers is there once. */
export function draftedLines(memos: readonly Memo[] = eveningsMemos()): RecapLine[] {
  const latest = new Map(memos.map((memo) => [memo.key ?? memo.id, memo.line]));
  const lines = [...latest.values()].flatMap((line) => line ?? []);
  const gists = lines.map(gistOf);
  return lines.filter((line, index) => gists.indexOf(gistOf(line)) === index);
}

async function keepMemos(): Promise<void> {
  const cards = new Map(deletedMessages);
  deletedMessages.clear();
  const sequenceOf = (message: Message): number => Number(readFlag(message, "record.sequence") ?? 0);
  const records = [...cards.values()].sort((a, b) => sequenceOf(a) - sequenceOf(b));
  const kept = untold(keptMemosSetting.get());
  const lost = untold(records.flatMap(memosOn))
    .filter(({ id }) => !kept.some((memo) => memo.id === id))
    .map((memo) => asItsCardStands(memo, cards.get(memo.card ?? "")));
  if (lost.length > 0 && !isWorldNewer()) await keptMemosSetting.set([...kept, ...lost]);
}

/** Clearing the chat log clears no game state, and so none of the evening's draft. */
export function keepDeletedMemos(): void {
  onTakeOver(keepMemos);
  Hooks.on("deleteChatMessage", () => void (deletedMessages.size === 1 && enqueue(keepMemos)));
}
