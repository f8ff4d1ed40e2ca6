import { enqueue, holdsQueue, onTakeOver } from "#platform/actions";
import { playersOf } from "#platform/audience";
import { isOnlyIn, mendCard, stackOf, unnoted } from "#platform/documents";
import { isWorldNewer } from "#platform/migrations";
import { notify, t } from "#platform/text";
import { storySetting } from "../../data/story/story.ts";
import type { Character } from "../../documents/actor.ts";
import { allCharacters } from "../../documents/characters/cast.ts";
import {
  cardId,
  cardName,
  deckId,
  decks,
  DISCARDS_ID,
  handHolders,
  handOf,
  playingCardsIn,
} from "../../documents/hands/stacks.ts";
import { countTo } from "../../rules/counting.ts";
import { decksFor, RANKS_PER_SUIT, SUITS } from "../../rules/index.ts";

const LARGEST_CAST = 7;

const handName = ({ name }: Character): string => t("LOCUS.Stacks.hand", { name });

function cardsOfDeck(deck: number): (Card.CreateData & { _id: string })[] {
  return SUITS.flatMap((suit) =>
    countTo(RANKS_PER_SUIT).map((rank) => {
      const name = cardName({ suit, rank });
      return {
        _id: cardId(deck, suit, rank),
        name,
        type: "base" as const,
        suit,
        value: rank,
        faces: [{ name }],
        face: 0,
      };
    }),
  );
}

function stackData(_id: string, type: "deck" | "hand" | "pile", name: string): Cards.CreateData {
  const role = type === "pile" ? "discards" : type;
  return { _id, type, name, ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE }, flags: { locus: { role } } };
}

/** Players observe their hand and don't own it, which keeps Foundry's pass and recall controls out of the game. */
function handOwnership(character: Character): Record<string, CONST.DOCUMENT_OWNERSHIP_LEVELS> {
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const players = playersOf(character);
  const levels = game.users
    .filter((user) => !user.isGM)
    .map((user) => [user.id, players.includes(user) ? OBSERVER : NONE] as const);
  return { default: NONE, ...Object.fromEntries(levels) };
}

/** It only looks up ids when all is well, so every draw can afford it. */
export async function createMissingStacks(deckCount: number): Promise<void> {
  const missing = (id: string | null): boolean => !game.cards.has(id ?? "");
  const stacks = [
    ...countTo(deckCount)
      .filter((deck) => missing(deckId(deck)))
      .map((deck) => ({
        ...stackData(deckId(deck), "deck", t("LOCUS.Stacks.deck", { number: deck })),
        cards: cardsOfDeck(deck),
      })),
    ...(missing(DISCARDS_ID) ? [stackData(DISCARDS_ID, "pile", t("LOCUS.Stacks.discards"))] : []),
    ...unnoted(allCharacters)
      .filter(({ id }) => missing(id))
      .map((character) => ({
        ...stackData(character.id ?? "", "hand", handName(character)),
        ownership: handOwnership(character),
      })),
  ];
  // Foundry may give the cards of a new stack new ids, unless it is told to keep those too.
  if (stacks.length > 0) await Cards.implementation.createDocuments(stacks, { keepId: true, keepEmbeddedIds: true });
}

/** A card that was drawn and is nowhere was deleted, or its Character was. It counts as discarded. */
function placeFor(card: string): string {
  const stack = stackOf(card);
  return stack?.type === "deck" && stack.cards.get(card)?.drawn ? DISCARDS_ID : (stack?.id ?? "");
}

/** Puts back a card that was deleted from its deck, and mends any that is in two places or in none. */
async function mendDecks(deckCount: number): Promise<void> {
  for (const number of countTo(Math.max(deckCount, decks().length))) {
    const deck = game.cards.get(deckId(number));
    if (!deck || playingCardsIn(deck).length === SUITS.length * RANKS_PER_SUIT) continue;
    const lost = cardsOfDeck(number).filter(({ _id }) => !deck.cards.has(_id));
    if (lost.length > 0) await deck.createEmbeddedDocuments("Card", lost, { keepId: true });
  }
  const places = decks()
    .flatMap(playingCardsIn)
    .map(({ id }) => [id, placeFor(id)] as const);
  await Promise.all(places.filter(([id, stack]) => !isOnlyIn(id, stack)).map(([id, stack]) => mendCard(id, stack)));
}

async function keepHandsWithCharacters(): Promise<void> {
  const known = handHolders.get();
  const holders = Object.fromEntries(Object.entries(known).filter(([id]) => game.cards.has(id)));
  for (const character of allCharacters()) {
    const hand = handOf(character);
    if (!hand) continue;
    const ownership = handOwnership(character);
    if (Object.entries(ownership).some(([user, level]) => hand.ownership[user] !== level))
      await hand.update({ ownership });
    if (hand.id in known && known[hand.id] !== character.name) await hand.update({ name: handName(character) });
    holders[hand.id] = character.name;
  }
  if (JSON.stringify(holders) !== JSON.stringify(known)) await handHolders.set(holders);
}

/** The empty stack stays: deleting one makes Foundry post its name to everyone. */
async function emptyHandsOfTheDeleted(): Promise<void> {
  for (const id of Object.keys(handHolders.get())) {
    const hand = game.cards.get(id);
    const cards = playingCardsIn(hand).map((card) => card.id);
    if (cards.length > 0 && !game.actors.has(id)) await hand?.deleteEmbeddedDocuments("Card", cards);
  }
}

/** Makes whatever is missing of the decks, the discards and the hands. It writes nothing when all is well. */
async function setUpStacks(): Promise<void> {
  if (isWorldNewer()) return;
  // Decks for a full Cast are made ahead, so that dealing never waits for one.
  const ahead = decksFor(Math.min(allCharacters().length, LARGEST_CAST));
  const deckCount = Math.max(ahead, storySetting.get().decks);
  await createMissingStacks(deckCount);
  await emptyHandsOfTheDeleted();
  await mendDecks(deckCount);
  await keepHandsWithCharacters();
}

function setUpSoon(): void {
  enqueue(setUpStacks);
}

export function keepStacksSetUp(): void {
  onTakeOver(setUpStacks);
  Hooks.on("createActor", setUpSoon);
  Hooks.on("deleteActor", setUpSoon);
  Hooks.on("createUser", setUpSoon);
  Hooks.on("updateUser", (_user, changes) => void ("role" in changes && setUpSoon()));
  // A move deletes a hand's or the pile's copy too, but leaves the card in one place by the time that it is over.
  Hooks.on("deleteCard", ({ id, parent }) => {
    enqueue(() => (parent?.type === "deck" || !isOnlyIn(id ?? "", placeFor(id ?? ""))) && setUpStacks());
  });
  Hooks.on("updateActor", (actor, changes) => {
    const isRenamed = "name" in changes && actor.isType("character");
    if (isRenamed || Object.keys(changes).some((key) => key.endsWith("ownership"))) setUpSoon();
  });
  Hooks.on("deleteCards", (stack) => {
    const id = stack.id ?? "";
    const isNeeded = id === deckId(1) || id === DISCARDS_ID || game.actors.get(id)?.type === "character";
    if (isNeeded && holdsQueue()) notify("info", t("LOCUS.Stacks.remade", { name: stack.name }));
    setUpSoon();
  });
}
