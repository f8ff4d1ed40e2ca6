import { enqueue, onTakeOver } from "#platform/actions";
import { asDocument, flagPath, readFlag } from "#platform/documents";
import { isWorldNewer } from "#platform/migrations";
import type { Encounter } from "../../documents/turns/encounter.ts";

async function catchUp(encounter: Encounter): Promise<void> {
  const elapsed = Number(readFlag(encounter, "elapsed") ?? 0);
  const owed = elapsed - Number(readFlag(encounter, "clocked") ?? 0);
  if (owed === 0 || isWorldNewer() || !game.combats.has(encounter.id ?? "")) return;
  await asDocument(encounter).update({ [flagPath("clocked")]: elapsed });
  await game.time.advance(owed);
}

/** B1: the world's clock follows the time that an encounter has recorded, so Undo turns it back too. */
export function keepWorldClock(): void {
  Hooks.on("updateCombat", (encounter) => {
    enqueue(() => catchUp(encounter));
  });
  onTakeOver(async () => {
    for (const encounter of game.combats) await catchUp(encounter);
  });
}
