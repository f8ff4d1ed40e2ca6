import * as v from "valibot";
import { uuidOf, wholeInput } from "#platform/actions";
import { DICE, SIDES } from "../dice/locus-roll.ts";
import { DIFFICULTIES } from "../rules/index.ts";

export { audienceInput, idOf, uuidOf, wholeInput } from "#platform/actions";

export const facesInput = v.array(wholeInput(1, SIDES));

/** Left out when the Director's side is to roll. */
export const diceInput = v.optional(v.pipe(facesInput, v.length(DICE)));

export const difficultyInput = v.picklist(DIFFICULTIES);
export const MAX_TEXT_LENGTH = 5000;

export const textInput = v.optional(v.pipe(v.string(), v.trim(), v.maxLength(MAX_TEXT_LENGTH)), "");
export const idsInput = v.pipe(
  v.array(v.string()),
  v.transform((ids) => [...new Set(ids)]),
);
export const bonusInput = wholeInput(-9, 9);

/** What a roller says is relevant, by id: an Item, Skills, and situational Conditions. */
export interface Help {
  item?: string;
  skills?: string[];
  conditions?: string[];
}

export const helpInputs = {
  item: v.optional(v.string()),
  skills: v.optional(idsInput),
  conditions: v.optional(idsInput),
};

export const uuidsOf = (documents: readonly { uuid: string }[] | undefined): string[] | undefined =>
  documents && [documents].flat().map(uuidOf);
