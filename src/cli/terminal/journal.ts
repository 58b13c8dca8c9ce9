// Shows a journal's entries and odds, and reads corrections to it.
import { infectionRate, rulesetOf, toPosition, type GameId, type Position, type Table } from 'pandemic-rules';
import { epidemicOdds, infectionOdds } from 'pandemic-rules/bots';
import type { JournalEntry, JournalStep } from 'pandemic-rules/tabletop';
import { findCity, formatMove, nameOf, type Language } from 'pandemic-rules/text';
import { UsageError } from '../common/mistakes.js';
import { readMove } from './moves.js';
import { readCard } from './reveal.js';

export function entryLine(
  { entry, after }: JournalStep<GameId>,
  index: number,
  language: Language<GameId>,
): string {
  const what =
    'action' in entry ? formatMove(entry.action) : 'options' in entry ? 'setup' : 'the table is set by hand';
  const cards = ('revealed' in entry ? (entry.revealed ?? []) : []).map((card) =>
    nameOf(after, card, language),
  );
  return `${String(index).padStart(4)}  ${what}${cards.length > 0 ? `: ${cards.join(', ')}` : ''}`;
}

/** The entry with `WRONG = RIGHT` among its cards, or with another move in its place. */
export function fixedEntry(
  { entry, before, after }: JournalStep<GameId>,
  change: string,
  language: Language<GameId>,
): JournalEntry<GameId> {
  const revealed = 'revealed' in entry ? (entry.revealed ?? []) : [];
  if (!change.includes('=')) {
    if (!before || !('action' in entry)) throw new UsageError('That entry is no move.');
    return { action: readMove(before, change, language), revealed };
  }
  const { events, crises } = rulesetOf(after);
  const known = [...revealed, ...events, ...crises, 'epidemic'];
  const [wrong = [], right = []] = change
    .split('=')
    .map((names) => names.split(',').map((name) => readCard(after, name, known, language)));
  const [place, another] = [...revealed.keys()].filter((start) =>
    wrong.every((card, index) => revealed[start + index] === card),
  );
  if (place === undefined || 'position' in entry)
    throw new UsageError(`That entry does not have "${wrong.join(', ')}".`);
  if (another !== undefined)
    throw new UsageError(
      'That entry has the card twice: name its neighbor too, as in: lima, paris = lima, milan',
    );
  return { ...entry, revealed: revealed.toSpliced(place, wrong.length, ...right) };
}

/** The position with `CITY COLOR COUNT`. */
export function withCubes(table: Table<GameId>, typed: string, language: Language<GameId>): Position<GameId> {
  const [, place = '', typedColor = '', count] = /^(.+)\s+(\S+)\s+(\d+)$/.exec(typed) ?? [];
  const city = findCity(place, { ruleset: table, language });
  if (!city)
    throw new UsageError('Give a city, a color and how many cubes are there, as in: cubes lima yellow 2');
  const color = readCard(table, typedColor, rulesetOf(table).colors, language);
  const position = toPosition(table);
  return {
    ...position,
    cubes: { ...position.cubes, [city]: { ...position.cubes?.[city], [color]: Number(count) } },
  };
}

export function oddsLines(table: Table<GameId>, language: Language<GameId>): string[] {
  const percent = (chance: number): string => `${Math.round(100 * chance)}%`;
  const byChance = new Map<number, string[]>();
  for (const [card, chance = 0] of Object.entries(infectionOdds(table, infectionRate(table))))
    if (chance > 0) byChance.set(chance, [...(byChance.get(chance) ?? []), nameOf(table, card, language)]);
  return [
    `An epidemic in the next draw: ${percent(epidemicOdds(table))}`,
    `Without one, among the next ${infectionRate(table)} infection cards:`,
    ...[...byChance]
      .sort(([a], [b]) => b - a)
      .map(([chance, names]) => `  ${percent(chance)} each: ${names.join(', ')}`),
  ];
}
