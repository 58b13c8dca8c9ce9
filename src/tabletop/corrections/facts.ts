// Everything about a table that can be corrected, as data, so that a frontend names no field.
import { difference, distinct, firstOf } from '../../model/collections.js';
import { InvalidInputError } from '../../model/errors.js';
import type { GameId } from '../../model/games.js';
import { isRecord, isSeat } from '../../model/guards.js';
import { quote } from '../../model/quote.js';
import { namedRules } from '../../parsers/named-game.js';
import { plainCopy } from '../../schema/plain.js';
import { conform } from '../../schema/schema.js';
import { positionSchema } from '../../setup/position-schema.js';
import type { Position } from '../../setup/position.js';
import type { Draft, EditableFact, Fact, FactValue } from './fact.js';
import { cityFacts, counterFacts, deckFacts, playerFacts } from './subjects.js';
import { infectionCardFacts, playerCardFacts, playerCardsOf } from './places.js';

/** What some facts are about: a city or any other card of {@link cardsOf}, a seat, the counters, or the decks. */
export type Subject = { readonly card: string } | { readonly player: number } | 'counters' | 'decks';

function draftOf(given: unknown): Draft {
  const code = 'invalid-position';
  const value = plainCopy(given, code);
  const rules = namedRules(value, code);
  return { position: conform(positionSchema(rules), value, code), rules };
}

function cardsIn(draft: Draft): string[] {
  return distinct([...playerCardsOf(draft), ...difference(draft.rules.infectionCards, draft.rules.cities)]);
}

function factsAbout(draft: Draft, subject: unknown): EditableFact[] {
  if (subject === 'counters') return counterFacts(draft);
  if (subject === 'decks') return deckFacts(draft);
  const { card, player } = isRecord(subject) ? subject : ({} as Record<string, unknown>);
  if (isSeat(player, draft.position.players.length)) return playerFacts(draft, player);
  if (typeof card === 'string' && cardsIn(draft).includes(card))
    return [...cityFacts(draft, card), ...playerCardFacts(draft, card), ...infectionCardFacts(draft, card)];
  const problem = `expected a card or a seat of this game, counters or decks, but found ${quote(card ?? player ?? subject)}`;
  throw new InvalidInputError('invalid-argument', 'subject', problem);
}

/** Every card of a position that has facts: the cities, the events, and then any others. */
export function cardsOf(position: Position<GameId>): string[] {
  return cardsIn(draftOf(position));
}

/** What can be corrected about one subject of a position, such as `toPosition` gives. */
export function factsOf(position: Position<GameId>, subject: Subject): Fact[] {
  return factsAbout(draftOf(position), subject).map(({ set, ...fact }) => fact);
}

/**
 * A copy of a position with one fact changed, and with nothing else but what must follow: a card leaves where it
 * was, a pile trades cards with its neighbor, a past epidemic leaves the deck. Give the result to {@link addEntry}.
 * @throws {@link pandemic-rules!InvalidInputError} for a path that is no fact's, or a value that it cannot have.
 */
export function withFact<R extends GameId>(
  position: Position<R>,
  path: string,
  value: FactValue,
): Position<R> {
  const draft = draftOf(position);
  const cards = cardsIn(draft).filter((card) => String(path).split('.').includes(card));
  const subjects = [
    ...cards.map((card) => ({ card })),
    'decks',
    ...draft.position.players.map((_, player) => ({ player })),
    'counters',
  ];
  const fact = firstOf<unknown, EditableFact>(subjects, (subject) =>
    factsAbout(draft, subject).find((each) => each.path === path),
  );
  if (!fact)
    throw new InvalidInputError('invalid-argument', 'path', `${quote(path)} is no fact of this position`);
  requireValue(fact, value);
  return JSON.parse(JSON.stringify(value === fact.value ? draft.position : fact.set(value as never)));
}

function requireValue({ options, most }: Fact, value: FactValue): void {
  const [expected, fits] = options
    ? [`one of ${options.map(String).join(', ')}`, options.includes(value)]
    : most === undefined
      ? ['true or false', typeof value === 'boolean']
      : [`a whole number from 0 to ${most}`, isSeat(value, most + 1)];
  if (!fits)
    throw new InvalidInputError(
      'invalid-argument',
      'value',
      `expected ${expected}, but found ${quote(value)}`,
    );
}
