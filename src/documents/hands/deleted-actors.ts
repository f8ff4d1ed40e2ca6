/** The ids of the actors that this tab has seen deleted. Nothing else tells their hands from duplicates. */
export const deletedActors = new Set<string>();

/** In every tab: the one that runs the table may be asleep, and another may have to take over. */
export function noteDeletedActors(): void {
  Hooks.on("deleteActor", ({ id }) => void deletedActors.add(id ?? ""));
}
