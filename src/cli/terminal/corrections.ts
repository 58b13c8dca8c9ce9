// `set` and `cubes`: making the table what the board shows. The library says what can be corrected.
import { rulesetOf, toPosition, type GameId, type Position, type Table } from 'pandemic-rules';
import { cardsOf, factsOf, withFact, type Fact, type FactValue, type Subject } from 'pandemic-rules/tabletop';
import { factText, findCity, valueText, type Language } from 'pandemic-rules/text';
import { UsageError } from '../common/mistakes.js';
import { findSeat } from '../common/seat.js';
import { menu, type Question } from './questions.js';
import { readCard } from './reveal.js';

/** What a prompt lends to a correction. */
interface Corrector {
  readonly table: Table<GameId>;
  readonly language: Language;
  ask(question: Question): string[];
  correct(position: Position<GameId>): string[];
}

/** Lists the facts about what `typed` names, and asks which one is wrong and what it should be. */
export function setFact(host: Corrector, typed: string): string[] {
  const { table, language } = host;
  const position = toPosition(table);
  const items = factsOf(position, subjectOf(host, position, typed)).map((fact) => ({
    label: `${factText(table, fact.path, language)}: ${valueText(table, fact.path, fact.value, language)}`,
    value: fact,
  }));
  const askValue = (fact: Fact): string[] => {
    const take = (value: FactValue): string[] => host.correct(withFact(position, fact.path, value));
    return typeof fact.value === 'boolean' ? take(!fact.value) : host.ask(valueQuestion(host, fact, take));
  };
  return host.ask(menu('Which is wrong?', items, askValue));
}

function subjectOf({ table, language }: Corrector, position: Position<GameId>, typed: string): Subject {
  const word = typed.toLowerCase();
  if (word === 'counters' || word === 'decks') return word;
  const player = findSeat(table, typed, language);
  if (player !== undefined) return { player };
  const cards = cardsOf(position);
  const card = readCard(table, typed, cards, language);
  if (cards.includes(card)) return { card };
  throw new UsageError('Name a city, a card, a player, "counters" or "decks", as in: set p1');
}

function valueQuestion(
  { table, language }: Corrector,
  { path, options, most }: Fact,
  take: (value: FactValue) => string[],
): Question {
  const heading = factText(table, path, language);
  if (options) {
    const items = options.map((value) => ({ value, label: valueText(table, path, value, language) }));
    return menu(heading, items, take);
  }
  return {
    lines: [`${heading}: 0 to ${most}?`],
    answers: [],
    answer(line) {
      if (!/^\d+$/.test(line) || Number(line) > most!)
        throw new UsageError(`Type a number from 0 to ${most}.`);
      return take(Number(line));
    },
  };
}

/** The commonest correction in one line: `CITY COLOR COUNT`. */
export function setCubes(host: Corrector, typed: string): string[] {
  const { table, language } = host;
  const { colors } = rulesetOf(table);
  const [, place = '', typedColor = '', count] = /^(.+)\s+(\S+)\s+(\d+)$/.exec(typed) ?? [];
  const city = findCity(place, { ruleset: table, language });
  const color = colors.find((each) => each === readCard(table, typedColor, colors, language));
  if (!city || !color)
    throw new UsageError('Give a city, a color and how many cubes are there, as in: cubes lima yellow 2');
  return host.correct(withFact(toPosition(table), `cubes.${city}.${color}`, Number(count)));
}
