import { deepEqual } from 'node:assert/strict';
import fc from 'fast-check';
import { createPosition, toPosition, view } from 'pandemic-rules';
import {
  addEntry,
  cardsOf,
  factsOf,
  JournalError,
  parseJournal,
  replaceCard,
  saveJournal,
} from 'pandemic-rules/tabletop';
import { conflictText, en, entryText, factText, valueText } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { fa } from 'pandemic-rules/text/fa';
import { fr } from 'pandemic-rules/text/fr';
import { ja } from 'pandemic-rules/text/ja';
import { describe, expect, test } from 'vitest';
import { FAMILIES } from '../support/index.js';
import { dealtGames, followed, journalOf, withFacts } from './journals.js';

const LANGUAGES = [en, de, fa, fr, ja];
/** A key of the JSON, or a value that has no words. */
const RAW = /undefined|null|NaN|\[object|\b[a-z]+[A-Z]|[a-z]\.[a-z\d]/;

const isOpen = (table) => !table.outcome && !table.forecast;
const valueAt = (table, path) => path.split('.').reduce((part, key) => part?.[key], table);
const picks = (count, seed) => fc.sample(fc.noBias(fc.nat(99_999)), { seed, numRuns: count });

/** The facts of a table, each with its subject. Of the cards, it takes a few. */
function someFacts(table, seed) {
  const position = toPosition(table);
  const cards = cardsOf(position).filter(
    (_, index, all) => index % 17 === seed || index === all.length - 1 - seed,
  );
  const subjects = [
    'counters',
    'decks',
    ...table.players.map((_, player) => ({ player })),
    ...cards.map((card) => ({ card })),
  ];
  return subjects.flatMap((subject) => factsOf(position, subject).map((fact) => ({ subject, fact })));
}

function otherValue({ value, options, most }, pick) {
  const values = options ?? (most === undefined ? [true, false] : [...Array(most + 1).keys()]);
  const others = values.filter((each) => each !== value);
  return others[pick % others.length] ?? value;
}

/** The result, or the conflict that refused it. */
function tried(make) {
  try {
    return make();
  } catch (error) {
    if (error instanceof JournalError && error.conflict) return error;
    throw error;
  }
}

describe.each(FAMILIES)('in %s', (family) => {
  const games = dealtGames(family, 3);
  /** Each game up to its middle, at a moment that takes a correction. */
  const journals = games.map(({ options, moves }) =>
    followed({
      options,
      moves: moves.slice(
        0,
        1 + moves.findLastIndex(({ after }, index) => index < moves.length / 2 && isOpen(after)),
      ),
    }),
  );

  test('a position of any moment leads to its table from any other, and back', () => {
    for (const { moves } of games) {
      const tables = moves.map(({ before }) => before).filter(isOpen);
      let journal = journalOf([], { position: toPosition(tables[0]) });
      for (const pick of picks(2, moves.length)) {
        const position = toPosition(tables[pick % tables.length]);
        journal = addEntry(journal, { position });
        deepEqual(journal.table, view(createPosition(position)));
        for (const language of LANGUAGES) expect(entryText(journal.past.at(-1), language)).not.toMatch(RAW);
      }
      deepEqual(parseJournal(JSON.stringify(saveJournal(journal))), journal);
    }
  });

  test('each kind of fact has words, and is set as asked or refused in words', () => {
    let made = 0;
    const kinds = new Set();
    for (const [seed, journal] of journals.entries()) {
      const { table } = journal;
      for (const [index, { subject, fact }] of someFacts(table, seed).entries()) {
        const kind = fact.path
          .replace(/\d+|\.(blue|yellow|black|red|any)[^.]*$/g, '')
          .replace(`.${subject.card}`, fact.options?.length);
        if (kinds.has(kind)) continue;
        kinds.add(kind);
        const [value, language] = [otherValue(fact, index), LANGUAGES[(index + seed) % 5]];
        const result = tried(() => withFacts(journal, { [fact.path]: value }));
        const words = result.conflict
          ? conflictText(result.conflict, language)
          : entryText(result.past.at(-1), language);
        expect(
          [factText(table, fact.path, language), valueText(table, fact.path, value, language), words].join(),
        ).not.toMatch(RAW);
        if (
          result.conflict ||
          !/^(cubes|stations|players|playerCards|turn|outbreaks|epidemics)/.test(fact.path)
        )
          continue;
        // A field of the turn that is cleared is no longer listed.
        const now = factsOf(toPosition(result.table), subject).find(({ path }) => path === fact.path);
        expect(now ? now.value : (valueAt(result.table, fact.path) ?? false), fact.path).toBe(
          now ? value : (value ?? false),
        );
        expect(result.table.settings, fact.path).toEqual(table.settings);
        made++;
      }
    }
    expect(made).toBeGreaterThan(8);
  });

  test('corrections and mends of different things give the same table in any order', () => {
    let compared = 0;
    for (const [seed, journal] of journals.entries()) {
      for (const pick of picks(2, seed)) {
        const { table, past } = journal;
        const cities = Object.keys(table.cubes);
        const seen =
          JSON.stringify(past.map(({ entry }) => entry.action ?? entry.revealed)) +
          JSON.stringify(table.players);
        // A hand card that was never used is mistaken for one that never came up. The corrections touch neither.
        const faceUp =
          seen + JSON.stringify({ ...table, cubes: null, infectionLayers: null, settings: null });
        const unseen = cities.filter((city) => !faceUp.includes(`"${city}"`));
        const draws = past.flatMap(({ effects }, entry) =>
          effects
            .filter(({ type }) => type === 'card-drawn')
            .map(({ card: id }, card) => ({ entry, card, id })),
        );
        const held = draws.filter(
          ({ id }) => cities.includes(id) && table.players.some(({ hand }) => hand.includes(id)),
        );
        if (unseen.length < 2 || held.length === 0) continue;
        const [right, other] = [unseen[pick % unseen.length], unseen[(pick + 1) % unseen.length]];
        const city = cities[pick % cities.length];
        const edits = [
          (each) => replaceCard(each, held[pick % held.length], right),
          (each) => withFacts(each, { [`playerCards.${other}`]: 'playerDiscard' }),
          (each) =>
            withFacts(each, {
              [`players.${pick % table.players.length}.city`]: city,
              [`infectionCards.${city}`]: 'removed.infectionCards',
            }),
        ];
        const alone = edits.map((edit) => tried(() => edit(journal)));
        if (alone.some(({ conflict }) => conflict)) continue;
        const [first, ...rest] = [
          [0, 1, 2],
          [2, 1, 0],
          [1, 0, 2],
        ].map((order) => order.slice(1).reduce((each, index) => edits[index](each), alone[order[0]]).table);
        for (const each of rest) deepEqual(each, first);
        expect(first.players.flatMap(({ hand }) => hand)).toContain(right);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(0);
  });

  test('a mend of an infection card shows through a later correction, as if it had come first', () => {
    let compared = 0;
    for (const journal of journals) {
      const [old, ...rest] = journal.past[0].entry.revealed;
      const deep = journal.table.infectionLayers[0]?.find(
        (card) => card in journal.table.cubes && !rest.includes(card),
      );
      const mend = (each) => replaceCard(each, { entry: 0, card: 0 }, deep);
      const correct = (each) => withFacts(each, { 'players.0.city': deep, 'turn.player': 0 });
      const mended = old in journal.table.cubes && deep && tried(() => correct(mend(journal)));
      if (!mended || mended.conflict) continue;
      deepEqual(mend(correct(journal)).table, mended.table);
      compared++;
    }
    expect(compared).toBeGreaterThan(0);
  });
});
