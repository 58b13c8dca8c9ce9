// Reads what this library wrote: a line of `formatMove`, or a label. It needs no grammar of any language, since
// it writes out each action that the text could be, and compares.
import type { AnyAction } from '../../model/wide.js';
import type { LabelContext } from '../phrasebook/phrasebook.js';
import { candidates, type Mentions } from './candidates.js';
import type { Dictionary } from './dictionary.js';
import { ambiguous } from './error.js';
import { fold, wordsOf, type Word } from './fold.js';
import { notationOf } from './format.js';
import { seatWord, SLOTS, type Kind, type Value } from './grammar.js';
import { matchesAtStart, type Lexicon } from './lexicon.js';

/** The longest list is a variant's cure of 12 cards. A text with many more names is not worth the search. */
const MOST_MENTIONS = 16;

/** The names of one kind in a text. Each of `orders` is a guess at which are meant, from first to last. */
interface Found {
  readonly all: readonly Value[];
  readonly orders: readonly (readonly Value[])[];
}

/** Every stretch of neighbors in any of the orders, each once. */
function runsOf(orders: Found['orders']): Value[][] {
  const runs = orders
    .map((order) => order.slice(0, MOST_MENTIONS))
    .flatMap((order) =>
      order.flatMap((_, start) => order.slice(start).map((__, more) => order.slice(start, start + more + 1))),
    );
  return [[], ...new Map(runs.map((run) => [run.join(' '), run])).values()];
}

function mentionsOf(find: (kind: Kind) => Found): Mentions {
  const found = new Map<Kind, Found>();
  const of = (kind: Kind): Found => found.get(kind) ?? found.set(kind, find(kind)).get(kind)!;
  return {
    all: (kind) => [...new Set(of(kind).all)].slice(0, MOST_MENTIONS),
    lists: (kind) => runsOf(of(kind).orders),
  };
}

/** A line exactly as `formatMove` writes it. Its ids are then never taken for names, on any board. */
export function readNotation(dictionary: Dictionary, text: string): AnyAction | undefined {
  const [first, ...tokens] = text.trim().split(' ');
  const type = dictionary.ruleset.actions.find((each) => each === first);
  if (!type) return undefined;
  const mentions = mentionsOf((kind) => {
    const ids = dictionary[kind].values;
    const named = tokens.flatMap((token) =>
      ids.filter((id: Value) => token === (id === true ? kind : typeof id === 'number' ? seatWord(id) : id)),
    );
    return { all: named, orders: [named] };
  });
  return candidates(type, mentions).find((action) => notationOf(action) === text.trim());
}

const spelling = (words: readonly Word[]): string => words.map(({ typed }) => typed).join('');

/** Names that begin and end with a word. Where two overlap, a list takes the earlier and then the longer. */
function wholeNames(lexicon: Lexicon<Value>, words: readonly Word[]): Found {
  const all: Value[] = [];
  const listed: { value: Value; typed: string; proper: string }[] = [];
  let end = 0;
  for (const at of words.keys()) {
    const matches = matchesAtStart(lexicon, words.slice(at));
    all.push(...matches.flatMap(({ values }) => values));
    const [match] = matches;
    if (!match || at < end) continue;
    end = at + match.length;
    // A list that names one of two namesakes is left to the reader of typed moves, which says so.
    if (match.values.length > 1) continue;
    listed.push({
      value: match.values[0]!,
      typed: spelling(words.slice(at, end)),
      proper: spelling(wordsOf(match.spelling)),
    });
  }
  // The "and" or the "2" in a list may also be a city's name.
  const exact = listed.filter(({ typed, proper }) => typed === proper);
  const orders = [listed, exact, exact.filter(({ typed }) => /\P{N}/u.test(typed))];
  return { all, orders: orders.map((order) => order.map(({ value }) => value)) };
}

/** Names with any ending, such as the German "blauen" and "Betriebsexperten". */
function inflectedNames(lexicon: Lexicon<Value>, folded: string): Found {
  const texts = [folded, folded.replace(/saint|sankt/g, 'st')];
  const found = [...lexicon.entries].filter(([key]) => texts.some((text) => text.includes(key)));
  return { all: found.flatMap(([, { values }]) => values), orders: [] };
}

/** Each label that an action can have: wherever the current player stands, and whatever `continue` would do. */
function labelsOf(action: AnyAction, { namer, voice: { book } }: Dictionary, at: LabelContext[]): string[] {
  const nouns = namer.withNouns(action);
  const steps = action.type === 'continue' ? Object.values(book.steps) : [];
  // A label with a list has cities enough, and need not say where the player stands.
  const hasList = SLOTS[action.type].some(({ count }) => count === 'list');
  const labels = at
    .slice(0, hasList ? 1 : undefined)
    .flatMap((context) => [book.labels[action.type](nouns, context), ...steps.map((step) => step(context))]);
  return [...new Set(labels)];
}

function contextsOf({ namer, ruleset }: Dictionary, mentions: Mentions, folded: string): LabelContext[] {
  const [first = 0, second = first] = (folded.match(/\d+/g) ?? []).map(Number);
  const infections = [{ card: first, of: second }];
  if (second !== first) infections.push({ card: second, of: first });
  const cities = mentions.all('city');
  return (cities.length > 0 ? cities : [ruleset.start]).flatMap((city) =>
    infections.map((infection) => ({ name: namer.name, here: namer.city(String(city)), infection })),
  );
}

/** The action whose label the text is, in any case, spacing and punctuation. */
export function readLabel(
  dictionary: Dictionary,
  text: string,
  words: readonly Word[],
): AnyAction | undefined {
  const folded = fold(text);
  const mentions = mentionsOf((kind) => {
    // A label may speak of samples in any words.
    if (kind === 'samples') return { all: dictionary.samples.values, orders: [] };
    return ['color', 'player', 'role'].includes(kind)
      ? inflectedNames(dictionary[kind], folded)
      : wholeNames(dictionary[kind], words);
  });
  const contexts = contextsOf(dictionary, mentions, words.map((word) => word.folded).join(' '));
  for (const type of dictionary.ruleset.actions) {
    const alike = candidates(type, mentions).flatMap((action) =>
      labelsOf(action, dictionary, contexts)
        .filter((label) => fold(label) === folded)
        .map((label) => ({ action, label })),
    );
    const exact = alike.filter(({ label }) => label === text);
    const readings = new Map(
      (exact.length > 0 ? exact : alike).map(({ action }) => [notationOf(action), action]),
    );
    if (readings.size > 1) throw ambiguous(text, [...readings.keys()]);
    if (readings.size > 0) return readings.values().next().value;
  }
  return undefined;
}
