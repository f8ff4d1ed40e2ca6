import { defineSetting } from "#platform/settings";
import { t } from "#platform/text";
import { type CardKind, cardKind, type PlayingCard, type Suit, SUITS } from "../../rules/index.ts";
import type { Character } from "../actor.ts";

// Stacks and cards have fixed ids, so setting up twice makes nothing twice and a name can be anything.
export const DISCARDS_ID = "locusDiscards000";

export const deckId = (deck: number): string => `locusDeck${String(deck).padStart(7, "0")}`;

export const cardId = (deck: number, suit: Suit, rank: number): string =>
  `locusCard${String(deck).padStart(4, "0")}${suit.charAt(0)}${String(rank).padStart(2, "0")}`;

export const cardName = ({ suit, rank }: { suit: Suit; rank: number }): string =>
  t("LOCUS.Card.name", { rank: t(`LOCUS.Card.rank.${rank}`), suit: t(`LOCUS.Suit.${suit}`) });

/** A hand has the id of its Character, which a copy of the Character in a compendium may have too. */
export const handOf = ({ id, pack }: Character): Cards.Stored | undefined =>
  pack ? undefined : game.cards.get(id ?? "");

/** The id of each hand, and the name that its Character last had. Nothing else tells a deleted Character's from a duplicate. */
export const handHolders = defineSetting<Record<string, string>>("handHolders", { default: {} });

const isDeckId = (id: string): boolean => /^locusDeck\d{7}$/.test(id);

/** The game's own stacks are known by their ids. A duplicate carries their flags, and is no part of the game. */
export const isOwnStackId = (id: string): boolean =>
  isDeckId(id) || id === DISCARDS_ID || game.actors.get(id)?.type === "character";

export const decks = (): Cards.Stored[] => game.cards.filter(({ id }) => isDeckId(id));

/** The playing cards in a stack, a deck's drawn ones included. Any other card that was put there is left out. */
export function playingCardsIn(stack: Cards.Stored | undefined): PlayingCard[] {
  return (stack?.cards.contents ?? [])
    .flatMap(({ id, suit, value }) => {
      const known = SUITS.find((candidate) => candidate === suit);
      return id?.startsWith("locusCard") && known && value ? [{ id, suit: known, rank: value }] : [];
    })
    .sort((a, b) => a.id.localeCompare(b.id));
}

/** A Character's two suits, or undefined until both have been chosen. */
export function suitsOf({ system }: Character): { vice: Suit; virtue: Suit } | undefined {
  return system.haunt.vice && system.virtue.suit ? { vice: system.haunt.vice, virtue: system.virtue.suit } : undefined;
}

export type HeldCard = PlayingCard & { kind: CardKind };

export function heldCards(character: Character): HeldCard[] {
  const suits = suitsOf(character);
  return playingCardsIn(handOf(character)).map((card) => ({
    ...card,
    kind: suits ? cardKind(card, suits) : "neutral",
  }));
}
