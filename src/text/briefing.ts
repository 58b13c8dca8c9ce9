import { CARDS } from '../cards/index.js';
import { BRINK_IDS } from '../model/boxes/on-the-brink.js';
import type { GameId } from '../model/games.js';
import type { SeatTable } from '../model/seat.js';
import type { Table } from '../model/state.js';
import type { AnyChallenge } from '../model/wide.js';
import { en } from './en.js';
import type { Language } from './language.js';
import { seatWord, usageOf } from './notation/grammar.js';
import type { CommonMove, GameFacts, Phrasebook } from './phrasebook/phrasebook.js';
import { voiceOf } from './speak/voice.js';
import { factsOf, pageOf, type GivenTable, type Page } from './speak/scene.js';
import { colored, indented, named, term, title, who } from './speak/table.js';

type Card = keyof Phrasebook['descriptions'];

// prettier-ignore
const COMMON_MOVES = [
  'drive', 'direct-flight', 'charter-flight', 'shuttle-flight', 'build-station', 'treat', 'share-knowledge',
  'discover-cure', 'pass', 'continue', 'discard', 'resolve-crisis',
] as const satisfies readonly CommonMove[];

const CHALLENGE_CARDS: Readonly<Record<AnyChallenge, readonly Card[]>> = {
  'virulent-strain': BRINK_IDS.strainCards,
  mutation: [...BRINK_IDS.infectionCards, ...BRINK_IDS.crises],
};

/** A name, what it does, and the notation of its moves. */
function cardLine(page: Page, facts: GameFacts, id: Card, name = term(page, id)): string {
  const { book, ruleset } = page;
  const isCard = id in CARDS;
  const moves = ruleset.actions.filter(
    (type) => type === id || (isCard && type in (CARDS[id as keyof typeof CARDS].actions ?? {})),
  );
  const usages = moves.map((type) => `\`${usageOf(type, ruleset)}\``);
  return [book.table.field(name, book.descriptions[id](facts)), ...usages].join(' ');
}

/** Each city with its id, which the notation uses, its color and its neighbors. */
function map(page: Page): string[] {
  const { book, ruleset } = page;
  return Object.values(ruleset.board).map(({ id, color, neighbors }) =>
    book.table.field(`${colored(page, id, color)} \`${id}\``, book.table.items(named(page, neighbors))),
  );
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', heading, ...indented(lines)] : [];
}

/**
 * The rules of this game that a player needs, with its variant's numbers, its roles, cards and map, and the
 * notation of each move. It says nothing of the position, which is `language.table`'s part, so it suits the
 * fixed part of a language model's prompt.
 */
export function briefing<R extends GameId>(table: Table<R> | SeatTable<R>, language?: Language): string;
export function briefing(table: GivenTable, language: Language = en): string {
  const page = pageOf(voiceOf(language), table);
  const { book, ruleset, namer } = page;
  const { settings, players } = page.table;
  const phrases = book.briefing;
  const facts = factsOf(ruleset, namer);
  const cards = (ids: readonly Card[]): string[] => [...new Set(ids)].map((id) => cardLine(page, facts, id));
  const moves = COMMON_MOVES.filter(
    (type) => ruleset.actions.includes(type) && (type !== 'resolve-crisis' || ruleset.crises.length > 0),
  );
  // Events that were chosen by name are all in the game.
  const isPicked = ruleset.eventsPerPlayer !== null && settings.events.length === ruleset.events.length;
  const dealt = isPicked ? ruleset.eventsPerPlayer * players.length : settings.events.length;
  return [
    title(page),
    '',
    phrases.goal(facts),
    phrases.turn(facts),
    phrases.epidemic(facts, settings.epidemics),
    phrases.outbreak(facts),
    phrases.cured(facts),
    ...section(phrases.moves, cards(moves)),
    ...section(
      phrases.players,
      players.map(({ role }, seat) =>
        cardLine(page, facts, role, `\`${seatWord(seat)}\` ${who(page, seat)}`),
      ),
    ),
    ...section(
      phrases.otherRoles,
      settings.events.includes('new-assignment')
        ? cards(ruleset.roles.filter((role) => !players.some((player) => player.role === role)))
        : [],
    ),
    ...section(phrases.events(facts), [
      ...cards(settings.events),
      ...(dealt < settings.events.length ? [phrases.pickedEvents(dealt)] : []),
    ]),
    ...section(phrases.crises, page.scene.withMutation ? [] : cards(settings.crises)),
    ...(settings.challenges ?? []).flatMap((challenge) =>
      section(cardLine(page, facts, challenge), cards(CHALLENGE_CARDS[challenge])),
    ),
    ...section(book.table.field(term(page, 'house-rules'), '').trimEnd(), cards(settings.houseRules)),
    ...section(phrases.map, map(page)),
  ].join('\n');
}
