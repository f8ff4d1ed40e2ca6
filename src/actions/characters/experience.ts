import * as v from "valibot";
import { type ActionResult, defineAction, type Transaction } from "#platform/actions";
import { playersOf, whisperTo } from "#platform/audience";
import { phrase, type Phrase, refuse } from "#platform/text";
import { settings } from "../../data/settings.ts";
import { storySetting } from "../../data/story/story.ts";
import type { Character } from "../../documents/actor.ts";
import { ATTRIBUTES, experienceCost, MAX_EXPERIENCE_AWARD, MAX_QUALITY, SKILL_TYPES } from "../../rules/index.ts";
import { requireCharacter, requireGroup, requireLiving, requireOwned } from "../entities.ts";
import { idsInput, textInput, uuidOf, uuidsOf, wholeInput } from "../inputs.ts";
import { postNotice, publicLine } from "../notices/post.ts";

function requireExperienceInPlay(): void {
  if (!settings.experience.get()) refuse("LOCUS.Refusal.noExperience");
}

/** Says whether anyone was still short of these points. */
export function award(tx: Transaction, actors: string[] | undefined, points: number): boolean {
  requireExperienceInPlay();
  const { session } = storySetting.get();
  const had = ({ system }: Character): number => (system.rewardedSession === session ? system.rewardedPoints : 0);
  const asked = requireGroup(actors);
  const group = asked.filter((character) => had(character) < points);
  if (group.length === 0) return false;
  for (const character of group) {
    const experience = character.system.experience + points - had(character);
    Object.assign(tx.edit(character), { experience, rewardedSession: session, rewardedPoints: points });
  }
  const naming = (key: string, some: Character[]): Phrase =>
    phrase(key, { names: some.map(({ name }) => name), points });
  const [toppedUp, skipped] = [group.filter(had), asked.filter((character) => !group.includes(character))];
  const notes = [
    ...(toppedUp.length > 0 ? [naming("LOCUS.Notice.experienceToppedUp", toppedUp)] : []),
    ...(skipped.length > 0 ? [naming("LOCUS.Notice.experienceHad", skipped)] : []),
  ];
  postNotice(tx, {
    topic: "experience",
    title: naming("LOCUS.Notice.experience", group),
    lines: notes.map(publicLine),
  });
  return true;
}

const awardAction = defineAction({
  type: "awardExperience",
  directorOnly: true,
  input: v.object({ actors: v.optional(idsInput), points: wholeInput(1, MAX_EXPERIENCE_AWARD) }),
  plan(tx, { actors, points }) {
    if (!award(tx, actors, points)) refuse("LOCUS.Refusal.alreadyAwarded");
  },
});

/** Brings each Character's experience for this game session up to these points (J1). */
export function awardExperience(options: { points: number; actors?: Actor.Implementation[] }): Promise<ActionResult> {
  return awardAction(() => ({ ...options, actors: uuidsOf(options?.actors) }));
}

function pay(tx: Transaction, actor: string, name: string, cost: number): Character {
  requireExperienceInPlay();
  const character = requireLiving(requireOwned(tx, requireCharacter(actor)));
  if (!name) refuse("LOCUS.Refusal.needsName");
  const { experience } = character.system;
  if (experience < cost) refuse("LOCUS.Refusal.cannotAfford", { name: character.name, cost, experience });
  tx.edit(character).experience -= cost;
  const title = phrase("LOCUS.Notice.bought", { name: character.name, purchase: name, cost });
  postNotice(tx, { topic: "experience", title, whisper: whisperTo(playersOf(character)), by: character });
  return character;
}

const skillInput = v.object({
  name: textInput,
  type: v.picklist(SKILL_TYPES),
  attribute: v.optional(v.picklist([...ATTRIBUTES, ""]), ""),
  description: textInput,
  firstAid: v.optional(v.boolean(), false),
});

const buySkillAction = defineAction({
  type: "buySkill",
  input: v.object({ actor: v.string(), ...skillInput.entries }),
  plan(tx, { actor, name, ...system }) {
    if (system.type === "specialty" && !system.attribute) refuse("LOCUS.Refusal.specialtyAttribute");
    const character = pay(tx, actor, name, experienceCost({ kind: "skill" }));
    const known = character.skills.find((skill) => skill.name.trim().toLowerCase() === name.toLowerCase());
    if (known) refuse("LOCUS.Refusal.skillKnown", { name: character.name, skill: known.name });
    tx.create("Item", { name, type: "skill", system }, character);
  },
});

/** Spends experience on a new Skill (J2). */
export function buySkill(actor: Actor.Implementation, skill: v.InferInput<typeof skillInput>): Promise<ActionResult> {
  return buySkillAction(() => ({ ...skill, actor: uuidOf(actor) }));
}

const buyItemAction = defineAction({
  type: "buyItem",
  input: v.object({ actor: v.string(), name: textInput, quality: wholeInput(1, MAX_QUALITY) }),
  plan(tx, { actor, name, quality }) {
    const character = pay(tx, actor, name, experienceCost({ kind: "item", quality }));
    tx.edit(character).wishes.push({ id: tx.id, name, quality, paid: true });
  },
});

/** Spends experience on an Item, which goes on the Director's list of things to plant (J2). */
export function buyItem(actor: Actor.Implementation, item: { name: string; quality: number }): Promise<ActionResult> {
  return buyItemAction(() => ({ ...item, actor: uuidOf(actor) }));
}
