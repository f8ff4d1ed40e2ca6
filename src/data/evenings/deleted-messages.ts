/** What users have deleted from the log, until its memos have been kept. */
export const deletedMessages = new Map<string, ChatMessage.Implementation>();

/** In every Director's tab, since the one that runs the table may be asleep. */
export function gatherDeletedMessages(): void {
  Hooks.on("deleteChatMessage", (message, options) => {
    // What the system itself deletes is a record that was taken back, or one that is spent.
    if (game.user.isGM && !("byAction" in options)) deletedMessages.set(message.id ?? "", message);
  });
}
