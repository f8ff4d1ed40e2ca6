import { changesOf, enqueue, onTakeOver, recentActions } from "#platform/actions";
import { isWorldNewer } from "#platform/migrations";
import { entityOf, type Fighter, fightersOf } from "../../documents/conflicts/steps.ts";
import { findEntity } from "../entities.ts";

const GUARDS = ["system.defending", "system.hidingFor"];

async function dropGuard(uuid: string): Promise<void> {
  const actor = findEntity(uuid);
  const isOnGuard = actor && (actor.system.defending || actor.system.hidingFor.length > 0);
  if (!isOnGuard || isWorldNewer() || fightersOf(actor).length > 0) return;
  await actor.update({ system: { defending: false, hidingFor: [] } });
}

/** What a world was stored with, and no action wrote, is left as it is. */
function lastPutOnGuard(): Set<string> {
  const updates = recentActions()
    .flatMap(({ record }) => changesOf(record))
    .filter((change) => change.op === "update");
  return new Set(
    updates.filter(({ fields }) => fields.some(({ path }) => GUARDS.includes(path))).map(({ uuid }) => uuid),
  );
}

/** Foundry's own menus can remove a combatant or a whole encounter, after which no turn would come to end a Defend or a Hide. */
export function endDefendOnLeaving(): void {
  function leave(fighter: Fighter): void {
    const uuid = entityOf(fighter)?.uuid;
    if (uuid) enqueue(() => dropGuard(uuid));
  }
  Hooks.on("deleteCombatant", leave);
  Hooks.on("deleteCombat", (conflict) => conflict.combatants.contents.forEach(leave));
  // The last holder may have slept through it.
  onTakeOver(async () => {
    for (const uuid of lastPutOnGuard()) await dropGuard(uuid);
  });
}
