import { DISHES, LINES } from '../model/boxes/lab.js';
import { distinct } from '../model/collections.js';
import type { GameId } from '../model/games.js';
import type { SeatTable } from '../model/seat.js';
import type { Table } from '../model/state.js';
import type { AnyActionType } from '../model/wide.js';
import { freeRoles } from '../rules/roles.js';
import { en } from './en.js';
import type { Describable, Language } from './language.js';
import { seatWord, usageOf } from './notation/grammar.js';
import { colored, heading, indented, named, term, title, who } from './speak/lines.js';
import { factsOf, pageOf, type GivenTable, type Page } from './speak/scene.js';
import { voiceOf } from './speak/voice.js';

/** The moves that have a line of their own. Each other move stands with the role or event that brings it. */
function commonMoves({ book, ruleset }: Page): AnyActionType[] {
  return ruleset.actions.filter(
    (type) =>
      type in book.descriptions &&
      !ruleset.isEvent(type) &&
      (type !== 'resolve-crisis' || ruleset.crises.length > 0),
  );
}

/** A name, what it does, and the notation of its moves. */
function cardLine(page: Page, id: Describable | AnyActionType, name = term(page, id)): string {
  const { book, ruleset, namer } = page;
  const brought = ruleset.cards.get(id)?.actions ?? {};
  const moves = ruleset.actions.filter(
    (type) => type === id || (type in brought && !(type in book.descriptions)),
  );
  const usages = moves.map((type) => `\`${usageOf(type, ruleset)}\``);
  return [book.table.field(name, book.descriptions[id]!(factsOf(ruleset, namer))), ...usages].join(' ');
}

/** Each city with its id, which the notation uses, its color and its neighbors. */
function map(page: Page): string[] {
  const { book, ruleset } = page;
  return Object.values(ruleset.board).map(({ id, color, neighbors }) =>
    book.table.field(`${colored(page, id, color)} \`${id}\``, book.table.items(named(page, neighbors))),
  );
}

function section(label: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', label, ...indented(lines)] : [];
}

/**
 * The rules of this game that a player needs, with its variant's numbers, its roles, cards and map, and the
 * notation of each move. It says nothing of the position, which is `language.table`'s part, so it suits the
 * fixed part of a language model's prompt.
 */
export function briefing<R extends GameId>(table: Table<R> | SeatTable<R>, language?: Language): string;
export function briefing(table: GivenTable, language: Language = en): string {
  const page = pageOf(voiceOf(language), table);
  const { book, ruleset, namer, game } = page;
  const { settings, players, lab, cdc } = page.table;
  const phrases = book.briefing;
  const facts = factsOf(ruleset, namer);
  const cards = (ids: readonly (Describable | AnyActionType)[]): string[] =>
    distinct(ids).map((id) => cardLine(page, id));
  // Events that were chosen by name are all in the game.
  const isPicked = ruleset.eventsPerPlayer !== null && settings.events.length === ruleset.events.length;
  const dealt = isPicked
    ? ruleset.eventsPerPlayer * (players.length + (cdc ? 1 : 0))
    : settings.events.length;
  const canChangeRoles = cdc !== undefined || settings.events.includes('new-assignment');
  const challenges = settings.challenges ?? [];
  const challengeCards = [
    ...ruleset.strainCards,
    ...ruleset.infectionCards.filter((card) => !ruleset.isCity(card)),
    ...(challenges.length > 0 ? ruleset.crises : []),
  ] as Describable[];
  return [
    title(page),
    '',
    phrases.goal(facts),
    phrases.turn(facts),
    ...(settings.epidemics > 0 ? [phrases.epidemic(facts, settings.epidemics)] : []),
    phrases.outbreak(facts),
    phrases.cured(facts),
    ...section(heading(page, book.table.challenges), cards(challenges)),
    ...section(phrases.moves, cards(commonMoves(page))),
    ...section(
      heading(page, term(page, 'lab')),
      lab ? [...DISHES, ...LINES].map((id) => `${term(page, id)} \`${id}\``) : [],
    ),
    ...section(phrases.players, [
      ...players.map(({ role }, seat) => cardLine(page, role, `\`${seatWord(seat)}\` ${who(page, seat)}`)),
      ...cards(cdc ? ['cdc'] : []),
    ]),
    ...section(phrases.otherRoles, canChangeRoles ? cards(freeRoles(game)) : []),
    ...section(phrases.events(facts), [
      ...cards(settings.events),
      ...(dealt < settings.events.length ? [phrases.pickedEvents(dealt)] : []),
    ]),
    ...section(phrases.crises, challenges.length > 0 ? [] : cards(settings.crises)),
    ...section(phrases.otherCards, cards(challengeCards)),
    ...section(heading(page, term(page, 'house-rules')), cards(settings.houseRules)),
    ...section(phrases.map, map(page)),
  ].join('\n');
}
