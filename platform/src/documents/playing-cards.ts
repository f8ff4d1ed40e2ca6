type Stack = Cards.Stored;

export interface CardMove {
  card: string;
  from: string;
  to: string;
}

/** A duplicate of a stack has the same cards, with the same ids. A system's class says which stacks are such copies. */
const reallyHas = (stack: Stack, cardId: string): boolean =>
  stack.cards.has(cardId) && !("isCopy" in stack && stack.isCopy);

/** Where a card that is meant for this stack goes. A system's class may name another, for one that has left the game. */
export function destinationFor(stackId: string): string {
  const stacks: { destinationFor?(stackId: string): string; name: string } = Cards.implementation;
  return stacks.destinationFor?.(stackId) ?? stackId;
}

export const homeDeckOf = (cardId: string): Stack | undefined =>
  game.cards.find((stack) => stack.type === "deck" && reallyHas(stack, cardId));

const stacksWithCopy = (cardId: string): Stack[] =>
  game.cards.filter((stack) => stack.type !== "deck" && reallyHas(stack, cardId));

/** Where a card is. A deck keeps its drawn cards, so a copy anywhere else is what counts. */
export const stackOf = (cardId: string): Stack | undefined => stacksWithCopy(cardId)[0] ?? homeDeckOf(cardId);

/** Whether the card is in this stack, in no other, and its deck agrees. */
export function isOnlyIn(cardId: string, stackId: string): boolean {
  const deck = homeDeckOf(cardId);
  const drawn = deck?.cards.get(cardId)?.drawn;
  const copies = stacksWithCopy(cardId);
  if (deck?.id === stackId) return drawn === false && copies.length === 0;
  return drawn === true && copies.length === 1 && copies[0]?.id === stackId;
}

const takeOutOf = (stacks: Stack[], cardId: string): Promise<unknown> =>
  Promise.all(stacks.map((stack) => stack.deleteEmbeddedDocuments("Card", [cardId])));

/** Makes the separate writes of a move that are still missing. A pass can be cut off between them. */
export async function mendCard(cardId: string, stackId: string): Promise<void> {
  const deck = homeDeckOf(cardId);
  const original = deck?.cards.get(cardId);
  const target = game.cards.get(stackId);
  // A card that goes home to a deleted deck goes with it.
  if (!deck && !target) await takeOutOf(stacksWithCopy(cardId), cardId);
  if (!deck || !original || !target) return;
  const drawn = target !== deck;
  if (drawn && !target.cards.has(cardId)) {
    const copy = { ...original.toObject(), origin: deck.id, drawn: false };
    await target.createEmbeddedDocuments("Card", [copy], { keepId: true });
  }
  const strays = stacksWithCopy(cardId).filter((stack) => stack !== target);
  await Promise.all([
    takeOutOf(strays, cardId),
    original.drawn === drawn ? undefined : deck.updateEmbeddedDocuments("Card", [{ _id: cardId, drawn }]),
  ]);
}

/** Moves cards, all side by side. It is safe to call again with the same moves. */
export async function moveCards(moves: readonly CardMove[]): Promise<void> {
  const missing = (): CardMove[] =>
    moves.map((move) => ({ ...move, to: destinationFor(move.to) })).filter(({ card, to }) => !isOnlyIn(card, to));
  const passes = new Map<string, CardMove[]>();
  for (const move of missing().filter(({ card, from }) => isOnlyIn(card, from))) {
    const route = `${move.from}>${move.to}`;
    passes.set(route, [...(passes.get(route) ?? []), move]);
  }
  await Promise.allSettled([...passes.values()].map(passAlongOneRoute));
  await Promise.all(missing().map(({ card, to }) => mendCard(card, to)));
}

async function passAlongOneRoute(moves: CardMove[]): Promise<void> {
  const from = game.cards.get(moves[0]?.from ?? "");
  const to = game.cards.get(moves[0]?.to ?? "");
  const ids = moves.map(({ card }) => card);
  if (from && to) await from.pass(to, ids, { chatNotification: false });
}
