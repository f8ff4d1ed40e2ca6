import * as v from "valibot";
import { type ActionResult, defineAction, type Transaction } from "#platform/actions";
import { phrase, refuse } from "#platform/text";
import type { Entity } from "../../documents/actor.ts";
import { type Conflict, currentStep, entityOf, fightersOf } from "../../documents/conflicts/steps.ts";
import { requireEntity, requireLiving } from "../entities.ts";
import { idsInput, uuidOf } from "../inputs.ts";
import { postNotice, publicLine } from "../notices/post.ts";
import { conflictId, requireConflict } from "./require.ts";
import { TurnEvents } from "./turn-order.ts";

function combatantData(actor: Entity, hidden: boolean): object {
  const token = actor.token ?? game.scenes.current?.tokens.find((each) => each.actorLink && each.actorId === actor.id);
  const picture = (token ?? actor.prototypeToken).texture.src ?? "";
  return {
    _id: foundry.utils.randomID(),
    actorId: actor.id,
    tokenId: token?.id ?? null,
    sceneId: token?.parent?.id ?? null,
    name: actor.publicName,
    // A token may be a video or a wildcard, and a combatant's picture may not.
    img: /^[^*{]+\.(?!webm|mp4|m4v|ogv)\w+$/i.test(picture) ? picture : actor.img,
    hidden: hidden || !!token?.hidden,
  };
}

const startAction = defineAction({
  type: "startConflict",
  directorOnly: true,
  input: v.object({ conflict: v.string(), actors: idsInput, hidden: idsInput }),
  plan(tx, input) {
    const running = game.combats.get(input.conflict) ?? game.combats.find(({ active, scene }) => active && !scene);
    if (input.actors.length === 0) refuse("LOCUS.Conflict.empty");
    const combatants = input.actors
      .map((uuid) => requireLiving(requireEntity(uuid)))
      .filter((actor) => !fightersOf(actor).some(({ parent }) => parent === running))
      .map((actor) => combatantData(actor, input.hidden.includes(actor.uuid)));
    if (combatants.length === 0) refuse("LOCUS.Conflict.alreadyIn");
    if (running) {
      for (const data of combatants) tx.create("Combatant", data, running);
      return;
    }
    tx.create("Combat", { scene: null, active: true, combatants });
    const lines = [publicLine(phrase("LOCUS.Conflict.rollHint"))];
    postNotice(tx, { topic: "conflict", title: phrase("LOCUS.Conflict.starts"), lines });
  },
});

/** Puts these entities in Foundry's tracker, with or without tokens. If a Conflict is running, they join it. */
export function startConflict(
  actors: Actor.Implementation[],
  { hidden = [] }: { hidden?: Actor.Implementation[] } = {},
): Promise<ActionResult> {
  return startAction(() => ({
    conflict: game.combat?.id ?? "",
    actors: [actors].flat().map(uuidOf),
    hidden: hidden.map(uuidOf),
  }));
}

/** Ends a Defend and a Hide, which last no longer than their Conflict. */
export function standDown(tx: Transaction, actor: Entity): void {
  if (actor.system.defending) tx.edit(actor).defending = false;
  if (actor.system.hidingFor.length > 0) tx.edit(actor).hidingFor = [];
}

const endAction = defineAction({
  type: "endConflict",
  directorOnly: true,
  input: v.object({ conflict: v.string() }),
  plan(tx, input) {
    const conflict = requireConflict(input.conflict);
    new TurnEvents(tx).end(currentStep(conflict));
    const actors = [...new Set(conflict.turns.flatMap((fighter) => entityOf(fighter) ?? []))];
    for (const actor of actors) standDown(tx, actor);
    tx.remove(conflict);
    // One that the Director was only preparing is no news to the table.
    if (!conflict.started) return;
    const shaken = actors.filter((actor) => actor.isType("character") && actor.system.stress !== "uneasy");
    postNotice(tx, { topic: "conflict", title: phrase("LOCUS.Conflict.ends") }).calm = shaken.map(uuidOf);
  },
});

/** Ends a Conflict, and every Defend and Hide with it (D4, D6, D8), and offers Calm (F3). */
export const endConflict = (conflict?: Conflict): Promise<ActionResult> =>
  endAction(() => ({ conflict: conflictId(conflict) }));
