// Finds the names that a label could not be read back with. The namer writes an id or a seat after each of them.
import { DISHES, LINES } from '../../model/boxes/lab.js';
import { memo } from '../../model/collections.js';
import { everyId } from '../../model/ids.js';
import { MOST_PLAYERS } from '../../model/state.js';
import type { Rules } from '../../rules/game.js';
import { keyOf, spaced, wordsOf } from '../notation/fold.js';
import { CUES, seatWord } from '../notation/grammar.js';
import { listIn } from '../phrasebook/intl.js';
import type { Phrasebook } from '../phrasebook/phrasebook.js';
import type { Voice } from './voice.js';

interface Named {
  /** What is written after the name if it is unclear: an id, or a seat's number. */
  readonly tag: string;
  readonly name: string;
}

const asTyped = (text: string): string =>
  ` ${wordsOf(text)
    .map(({ typed }) => typed.toLowerCase())
    .join(' ')} `;

const smallWords = /* @__PURE__ */ memo(({ notation, tag }: Phrasebook) =>
  [...CUES.flatMap((cue) => notation[cue]), ...notation.fillers, listIn(tag, ['.', '.'])]
    .map(asTyped)
    .filter((word) => word.trim()),
);

/** Whether a name has a comma or a word such as "and", "to" or "the", which a label puts between names. */
function hasJoint(book: Phrasebook, name: string): boolean {
  const words = asTyped(name);
  return /[,،、:’]/.test(name) || smallWords(book).some((word) => words.includes(word));
}

/** Those of `names` that have no letters, or the same as a rival or another of them. */
function namesakes(names: readonly Named[], rivals: readonly Named[] = []): Named[] {
  const owners = new Map<string, Set<string>>();
  for (const { name, tag } of [...names, ...rivals]) {
    owners.set(keyOf(name), (owners.get(keyOf(name)) ?? new Set<string>()).add(tag));
  }
  return names.filter(({ name }) => !keyOf(name) || owners.get(keyOf(name))!.size > 1);
}

/** Those of `names` that read as a phrase about one of `others`: "Dallas and Waco", "the Medic", "Lima (lima)". */
function phrases(book: Phrasebook, names: readonly Named[], others: readonly Named[]): Named[] {
  const starts = others
    .filter(({ name }) => keyOf(name))
    .map(({ name, tag }) => ({ tag, start: spaced(name) }));
  return names.filter(({ name, tag }) => {
    const words = hasJoint(book, name) ? spaced(name) : '';
    return starts.some(
      (other) => other.tag !== tag && (name.includes(`(${other.tag})`) || words.includes(other.start)),
    );
  });
}

/** The ids of a game whose names are unclear. */
export function unclearIds(voice: Voice, rules: Rules): ReadonlySet<string> {
  const { book, names } = voice;
  const usual: Readonly<Record<string, string>> = book.names;
  const named = (ids: readonly string[]): Named[] =>
    ids.map((tag) => ({ tag, name: names.get(tag) ?? usual[tag] ?? tag }));
  const cities = rules.variant?.board
    ? rules.variant.board.cities.map(({ id, name }) => ({ tag: id, name: names.get(id) ?? name }))
    : named(rules.cities);
  const otherInfections = rules.infectionCards.filter((id) => !(id in rules.board));
  const cards = named([
    ...rules.events,
    ...rules.crises,
    ...rules.strainCards,
    ...otherInfections,
    ...rules.bonusCards,
    'epidemic',
  ]);
  // A name need only differ from those that can stand in its place.
  const groups = [
    [...cities, ...cards],
    ...[rules.actions, rules.colors, [...rules.roles, ...everyId('helpers')], [...DISHES, ...LINES]].map(
      named,
    ),
  ];
  const isFree = (each: Named): boolean => names.has(each.tag) || cities.includes(each);
  const unclear = groups.flatMap((group) => [
    ...namesakes(group),
    ...phrases(book, group.filter(isFree), group),
  ]);
  return new Set(unclear.map(({ tag }) => tag));
}

/** The seats whose players' names are unclear. */
export const unclearSeats = /* @__PURE__ */ memo(({ book, names, players }: Voice): ReadonlySet<number> => {
  const people = players.flatMap((name, seat) => (name ? { name, tag: String(seat + 1) } : []));
  const roles = [...everyId('roles'), ...everyId('helpers')].map((role) => ({
    tag: role,
    name: names.get(role) ?? book.names[role],
  }));
  const seats = Array.from({ length: MOST_PLAYERS }, (_, seat) =>
    [seatWord(seat), book.table.seat(seat + 1)].map((name) => ({ name, tag: String(seat + 1) })),
  ).flat();
  const rivals = [...roles, ...seats];
  const unclear = [...namesakes(people, rivals), ...phrases(book, people, [...people, ...rivals])];
  return new Set(unclear.map(({ tag }) => Number(tag) - 1));
});
