// Journals for tests: a short one by hand, and whole ones of generated games.
import fc from 'fast-check';
import { createGame, toPosition } from 'pandemic-rules';
import { addEntry, createJournal, withFact } from 'pandemic-rules/tabletop';
import { choices, gameOptions, play } from '../support/index.js';
import { setupOf, shownBy } from './told.js';

export const go = (...revealed) => ({ action: { type: 'continue' }, revealed });
export const act = (type, fields = {}) => ({ action: { type, ...fields } });
export const turn = (cards, ...cities) => [act('pass'), go(...cards), ...cities.map((city) => go(city))];

/** The Medic starts, with Tokyo. */
export const SETUP = {
  options: { players: ['medic', 'scientist'] },
  // prettier-ignore
  revealed: [
    'london', 'madrid', 'milan', 'lagos', 'bogota', 'santiago', 'seoul', 'manila', 'tehran',
    'tokyo', 'essen', 'miami', 'airlift', 'paris', 'chicago', 'sydney', 'algiers',
  ],
};

export const journalOf = (entries, first = SETUP) => entries.reduce(addEntry, createJournal(first));

/** A journal with one more correction, which sets these facts in order. */
export function withFacts(journal, facts) {
  const position = Object.entries(facts).reduce(
    (each, [path, value]) => withFact(each, path, value),
    toPosition(journal.table),
  );
  return addEntry(journal, { position });
}

/** Dealt games of one family, each with its options and its moves. */
export function dealtGames(family, count, seed = 1) {
  return fc
    .sample(fc.tuple(gameOptions(family), choices()), { seed, numRuns: count })
    .map(([options, picks]) => ({ options, moves: [...play({ start: { options }, choices: picks })] }));
}

export function followed({ options, moves }) {
  const entries = moves.map(({ before, action, effects }) => ({
    action,
    revealed: shownBy(effects, before),
  }));
  return journalOf(entries, setupOf(options, createGame(options)));
}
