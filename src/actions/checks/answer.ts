import * as v from "valibot";
import { type ActionResult, defineAction, requireCard } from "#platform/actions";
import { type Audience, audienceOf, rollAudience, whisperFor, whisperOf } from "#platform/audience";
import { refuse } from "#platform/text";
import type { Due } from "../../data/checks/parts.ts";
import { rollCheckDice } from "../../dice/locus-roll.ts";
import { findEntity, requireAnswering } from "../entities.ts";
import { audienceInput, diceInput, type Help, helpInputs, idOf } from "../inputs.ts";
import { requireWaitingDue } from "./dues.ts";
import { duesOn } from "./offers.ts";
import { postCheck } from "./post.ts";

type Message = ChatMessage.Implementation;

/**
 * What follows from a roll keeps its audience. The roller's own mode can make a public request private, and a
 * Director's can make any answer secret. No mode widens an audience.
 */
function audienceOfAnswer(message: Message, due: Due, mode: Audience, roller: User.Implementation): Audience | "same" {
  if (roller.isGM && mode === "director") return mode;
  const asked = due.audience || audienceOf(message);
  if (asked === "table" && message.type === "notice") return mode;
  return due.audience || "same";
}

const answerAction = defineAction({
  type: "answer",
  input: v.object({ card: v.string(), due: v.string(), ...helpInputs, mode: audienceInput, dice: diceInput }),
  async plan(tx, { card, due: dueId, mode, dice, ...help }) {
    const message = requireCard(tx, card, "check", "contest", "notice");
    const due = requireWaitingDue(tx.edit(message), dueId);
    const actor = requireAnswering(tx, due.actor);
    const audience = audienceOfAnswer(message, due, mode, tx.sender);
    const whisper = audience === "same" ? whisperOf(message) : whisperFor(audience, tx.sender, actor);
    const task = due.task.kind === "durability" ? due.task : { ...due.task, ...help };
    const isRequest = message.isType("notice") && message.system.topic === "request";
    const group = isRequest ? card : message.isType("check") ? message.system.group : "";
    due.result = await postCheck(tx, { actor, task, dice, whisper, group });
    due.state = "rolled";
  },
});

/** Rolls a Check that a card calls for. Without `due`, the first that waits for this actor. */
export function answer(
  card: Message,
  options: Help & { due?: string; actor?: Actor.Implementation } = {},
): Promise<ActionResult> {
  return answerAction(async ({ ownDice }) => {
    const id = idOf(card);
    const { due: dueId, actor, ...help } = options;
    const waiting = duesOn(card).filter(({ state }) => state === "waiting");
    const due =
      waiting.find((each) => (dueId ? each.id === dueId : each.actor === actor?.uuid)) ??
      refuse("LOCUS.Refusal.alreadyDone");
    const mode = rollAudience(findEntity(due.actor));
    const audience = audienceOfAnswer(card, due, mode, game.user);
    const dice = await ownDice(audience === "same" ? audienceOf(card) : audience, rollCheckDice);
    return { ...help, card: id, due: due.id, mode, dice };
  });
}

const waiveAction = defineAction({
  type: "waive",
  directorOnly: true,
  input: v.object({ card: v.string(), due: v.string() }),
  plan(tx, { card, due }) {
    requireWaitingDue(tx.edit(requireCard(tx, card, "check", "contest", "notice")), due).state = "waived";
  },
});

export const waive = (card: Message, due: string): Promise<ActionResult> =>
  waiveAction(() => ({ card: idOf(card), due }));
