import * as v from "valibot";
import { type ActionResult, defineAction, requireCard, type Transaction } from "#platform/actions";
import { playersOf, whisperOf, whisperTo } from "#platform/audience";
import { refuse } from "#platform/text";
import type { Roller } from "../../data/checks/parts.ts";
import { DICE, rollCheckDice, SIDES } from "../../dice/locus-roll.ts";
import type { Character } from "../../documents/actor.ts";
import { applyReroll, rerollCost } from "../../rules/index.ts";
import { requireSide } from "../contests/require.ts";
import { requireAnswering, requireCharacter } from "../entities.ts";
import { facesInput, idOf, wholeInput } from "../inputs.ts";
import { canRerollCheck, canRerollSide } from "./offers.ts";
import { settleCheck } from "./settle.ts";

function requireAffordable(character: Character, dice: number): number {
  const { stress, willpower } = character.system;
  const cost = rerollCost(stress, dice);
  return cost <= willpower ? cost : refuse("LOCUS.Refusal.cannotPay", { name: character.name, cost, willpower });
}

const positionsInput = v.pipe(
  v.array(wholeInput(0, DICE - 1)),
  v.nonEmpty(),
  v.check((positions) => new Set(positions).size === positions.length),
);

const rerollInput = v.object({
  card: v.string(),
  actor: v.optional(v.string()),
  positions: positionsInput,
  faces: facesInput,
  /** The re-rolls that the sender had seen, so that two people who press at once pay for one. */
  after: wholeInput(0, Infinity),
});

function payAndReroll(
  tx: Transaction,
  roller: Roller,
  { positions, faces, after }: v.InferOutput<typeof rerollInput>,
): Character {
  const character = requireCharacter(requireAnswering(tx, roller.actor).uuid);
  if (roller.rerolls.length !== after || faces.length !== positions.length) refuse("LOCUS.Refusal.diceChanged");
  const cost = requireAffordable(character, positions.length);
  tx.edit(character).willpower -= cost;
  roller.rerolls.push({ before: roller.dice, cost });
  roller.dice = applyReroll(roller.dice, positions, faces);
  tx.actors.add(character.uuid);
  return character;
}

const rerollAction = defineAction({
  type: "reroll",
  input: rerollInput,
  plan(tx, input) {
    const message = requireCard(tx, input.card, "check", "contest");
    const dice = [{ sides: SIDES, faces: input.faces }];
    if (message.isType("check")) {
      const card = tx.edit(message);
      if (!canRerollCheck(input.card, card, tx.sender)) refuse("LOCUS.Refusal.settled");
      payAndReroll(tx, card.roller, input);
      settleCheck(tx, input.card, card);
      tx.shownDice = { dice, whisper: whisperOf(message) };
      return;
    }
    const card = tx.edit(message);
    const side = requireSide(card, input.actor ?? "");
    if (!canRerollSide(card, side)) refuse("LOCUS.Refusal.settled");
    // B4: the other side learns nothing of these dice until both have accepted.
    const character = payAndReroll(tx, side.roller, input);
    const readers = whisperOf(message);
    tx.witnesses = whisperTo(playersOf(character)).filter((id) => readers.length === 0 || readers.includes(id));
    tx.shownDice = { dice, whisper: tx.witnesses };
  },
});

function rollerOn(card: ChatMessage.Implementation, actor: Actor.Implementation | undefined): Roller {
  if (card.isType("check")) return card.system.roller;
  return card.isType("contest")
    ? requireSide(card.system, actor?.uuid ?? "").roller
    : refuse("PLATFORM.Queue.cardGone");
}

/** Spends Willpower to re-roll the dice at these places, counted from 0 (F5). In a contest, `actor` says whose. */
export function reroll(
  card: ChatMessage.Implementation,
  options: { positions: number[]; actor?: Actor.Implementation },
): Promise<ActionResult> {
  return rerollAction(async () => {
    const id = idOf(card);
    const { positions, actor } = { ...options };
    if (!v.is(positionsInput, positions)) refuse("LOCUS.Refusal.pickDice");
    const roller = rollerOn(card, actor);
    // Before the dice, so that nobody is asked to roll real ones for nothing.
    const character = requireCharacter(roller.actor);
    if (character.isOwner) requireAffordable(character, positions.length);
    const faces = await rollCheckDice(positions.length);
    return { card: id, actor: roller.actor, positions, faces, after: roller.rerolls.length };
  });
}
