import * as v from "valibot";
import { type ActionResult, defineAction, type Transaction } from "#platform/actions";
import { type Audience, noticeAudience, playersOf, whisperTo } from "#platform/audience";
import { phrase, worded, type Wording } from "#platform/text";
import type { Task } from "../../data/checks/parts.ts";
import type { NoticeCard } from "../../data/notices/card.ts";
import type { Character, Entity } from "../../documents/actor.ts";
import { knownAs } from "../../documents/known-as.ts";
import { type Attribute, ATTRIBUTES, type Difficulty } from "../../rules/index.ts";
import { type DisguiseOptions, disguiseInput, postTruth } from "../contests/disguise.ts";
import { requireEntity, requireGroup } from "../entities.ts";
import { audienceInput, difficultyInput, idsInput, textInput, uuidOf, uuidsOf } from "../inputs.ts";
import { postNotice, publicLine } from "../notices/post.ts";
import { newDue } from "./dues.ts";

export const REQUEST_KINDS = ["outcome", "untrained", "stress", "move"] as const;

export const onSight = (monster: Entity): Wording => phrase("LOCUS.Conflict.onSight", { name: knownAs(monster) });

type Asked = Pick<Task, "kind" | "attribute" | "difficulty"> & { reason: Wording; audience: Audience };

export function postRequest(
  tx: Transaction,
  group: readonly Character[],
  { reason, audience, ...asked }: Asked,
): NoticeCard {
  const task = { ...asked, ...worded("reason", reason) };
  const notice = postNotice(tx, {
    topic: "request",
    title: phrase("LOCUS.Notice.request"),
    whisper: audience === "table" ? [] : whisperTo(group.flatMap(playersOf)),
    lines: reason ? [publicLine(reason)] : [],
  });
  const answerAudience = audience === "table" ? "" : audience;
  notice.dues = group.map(({ uuid, name }) => newDue({ actor: uuid, ...worded("name", name) }, task, answerAudience));
  return notice;
}

const requestAction = defineAction({
  type: "request",
  directorOnly: true,
  input: v.object({
    actors: v.optional(idsInput),
    kind: v.optional(v.picklist(REQUEST_KINDS), "outcome"),
    attribute: v.picklist(ATTRIBUTES),
    difficulty: v.optional(difficultyInput, "medium"),
    reason: textInput,
    /** The UUID of a Monster, the sight of which is the reason. */
    sighted: v.optional(v.string()),
    audience: v.optional(audienceInput, "table"),
    disguise: v.optional(disguiseInput),
  }),
  async plan(tx, { actors, disguise, sighted, ...asked }) {
    const group = requireGroup(actors);
    const reason = sighted ? onSight(requireEntity(sighted)) : asked.reason;
    // The truth goes first and is the record, so the players' card is written once, like any other request.
    const truth = disguise && (await postTruth(tx, disguise));
    postRequest(tx, group, { ...asked, reason });
    if (truth) truth.card = tx.posts.at(-1)?.id ?? "";
  },
});

export interface RequestOptions {
  /** The Cast who are present, unless given. */
  actors?: Actor.Implementation[];
  kind?: (typeof REQUEST_KINDS)[number];
  attribute: Attribute;
  difficulty?: Difficulty;
  reason?: string;
  audience?: Audience;
  /** Makes it a disguised contest (B6, B7). */
  disguise?: DisguiseOptions;
}

export function request(asked: RequestOptions): Promise<ActionResult> {
  const { actors, disguise, ...options } = { ...asked };
  return requestAction(() => ({
    ...options,
    audience: options.audience ?? noticeAudience(),
    actors: uuidsOf(actors),
    disguise: disguise && { ...disguise, opponent: uuidOf(disguise.opponent) },
  }));
}
