import { LONGEST_LIST } from '../../model/action-fields.js';
import type { Action } from '../../model/action.js';
import { quote } from '../../model/quote.js';
import type { City, RulesetId } from '../../model/vocabulary.js';
import type { AnyActionType } from '../../model/wide.js';
import { choiceIn } from '../intl.js';
import { dictionaryOf, type Dictionary, type ReadOptions } from './dictionary.js';
import { InvalidMoveError } from './error.js';
import { keyOf, wordsOf, type Word } from './fold.js';
import { SLOTS, usageOf, type Kind, type Slot } from './grammar.js';
import { matchStart, nearest } from './lexicon.js';

/** The most characters that a move or a city's name may have: several times the longest real one. */
const MAX_LENGTH = 500;

/** Words that make a move read better and change nothing. */
const FILLERS = ['a', 'and', 'card', 'cards', 'cube', 'cubes', 'play', 'the', 'then'];

const NOUNS: Readonly<Record<Kind | 'move', string>> = {
  move: 'a move',
  city: 'a city',
  color: 'a color',
  player: 'a player',
  card: 'a card',
  event: 'an event',
  crisis: 'a crisis',
};

/** The ids and seats that each part of a move has been given. */
type Filled = Map<Slot, (string | number)[]>;

function withoutFillers(words: readonly Word[]): readonly Word[] {
  return words[0] && FILLERS.includes(words[0].folded) ? withoutFillers(words.slice(1)) : words;
}

function typed(words: readonly Word[]): string {
  return quote(words.map((word) => word.typed).join(' '));
}

function wrongForm(type: AnyActionType, problem: string): InvalidMoveError {
  return new InvalidMoveError(`${problem} Write: ${usageOf(type)}`);
}

/** The error for words that begin with no name of the `expected` kind, nor of any of the `others`. */
function miss(
  dictionary: Dictionary,
  words: readonly Word[],
  expected: Kind | 'move',
  others: readonly Kind[] = [],
): InvalidMoveError {
  const kind =
    [expected, ...others].find((each) => nearest(dictionary[each], words).spellings.length > 0) ?? expected;
  const { spellings, length } = nearest(dictionary[kind], words);
  const problem = `${typed(words.slice(0, length))} is not ${NOUNS[kind]} in ${dictionary.ruleset.name}.`;
  if (spellings.length > 0) {
    return new InvalidMoveError(`${problem} Did you mean ${choiceIn('en', spellings)}?`, spellings);
  }
  if (kind === 'move')
    return new InvalidMoveError(`${problem} The moves are: ${dictionary.ruleset.actions.join(', ')}`);
  return new InvalidMoveError(
    kind === 'player' ? `${problem} Players are written p1, p2 and so on.` : problem,
  );
}

/** Gives the name at the start of `words` to the first slot that takes it. Returns the rest, or null. */
function take(
  dictionary: Dictionary,
  words: readonly Word[],
  slots: readonly Slot[],
  filled: Filled,
): readonly Word[] | null {
  for (const start of [words, withoutFillers(words)]) {
    for (const slot of slots) {
      const match = matchStart(dictionary[slot.kind], start);
      if (!match) continue;
      filled.get(slot)?.push(match.value);
      return start.slice(match.length);
    }
  }
  return null;
}

/** Reads one name, with its cue if it has one, and returns the words after it. */
function readPart(
  dictionary: Dictionary,
  type: AnyActionType,
  words: readonly Word[],
  filled: Filled,
): readonly Word[] {
  const open = SLOTS[type].filter((slot) => slot.count === 'list' || filled.get(slot)?.length === 0);
  const bare = withoutFillers(words);
  const rest = take(dictionary, words, open, filled);
  if (rest || bare.length === 0) return rest ?? [];

  const cued = open.find((slot) => slot.cue === bare[0]?.folded);
  const [expected, ...others] = cued ? [cued] : open;
  if (!expected) throw wrongForm(type, `${typed(bare)} is more than this move takes.`);
  const afterCue = cued && take(dictionary, bare.slice(1), [cued], filled);
  if (afterCue) return afterCue;

  const unread = cued ? withoutFillers(bare.slice(1)) : bare;
  if (unread.length === 0) throw wrongForm(type, `This move needs ${NOUNS[expected.kind]}.`);
  const otherKinds = others.map((slot) => slot.kind);
  throw miss(dictionary, unread, expected.kind, otherKinds);
}

function fieldsOf(type: AnyActionType, filled: Filled): object {
  if ([...filled.values()].some((values) => values.length > LONGEST_LIST)) {
    throw wrongForm(type, `No move lists more than ${LONGEST_LIST} cards or cubes.`);
  }
  if (type === 'remote-treatment') {
    const [cities = [], colors = []] = filled.values();
    if (cities.length !== colors.length) throw wrongForm(type, 'Each cube needs a city and a color.');
    return { cubes: cities.map((city, index) => ({ city, color: colors[index] })) };
  }
  const entries = [...filled].flatMap(([{ field, kind, count }, values]): [string, unknown][] => {
    if (count === 'list') return [[field, values]];
    if (values.length === 0 && !count) throw wrongForm(type, `This move needs ${NOUNS[kind]}.`);
    return values.map((value) => [field, value]);
  });
  return Object.fromEntries(entries);
}

function wordsOfMove(text: unknown): readonly Word[] {
  if (typeof text !== 'string') throw new InvalidMoveError(`A move is text, but this is ${quote(text)}.`);
  if (text.length > MAX_LENGTH) throw new InvalidMoveError(`A move has at most ${MAX_LENGTH} characters.`);
  // One character can stand for several words, so the text's length alone does not bound them.
  const words = withoutFillers(wordsOf(text).slice(0, MAX_LENGTH));
  if (words.length === 0) throw new InvalidMoveError('There is no move here. Write one like: drive chicago');
  return words;
}

/**
 * Reads a move as `formatMove` writes it, or as a person types it: in any case, spacing and punctuation, with
 * or without accents. Whether the move is legal is for `check` to say.
 *
 * @throws {@link InvalidMoveError} with the nearest names, for text that is no move of the ruleset or has more
 * than 500 characters.
 */
export function parseMove<R extends RulesetId = 'base'>(
  text: string,
  options?: ReadOptions<R>,
): Action<NoInfer<R>>;
export function parseMove(text: string, options: ReadOptions<RulesetId> = {}): object {
  const dictionary = dictionaryOf(options);
  const words = wordsOfMove(text);
  const verb = matchStart(dictionary.move, words);
  if (!verb) throw miss(dictionary, words, 'move');

  const type = verb.value;
  const filled: Filled = new Map(SLOTS[type].map((slot) => [slot, []]));
  let rest: readonly Word[] = words.slice(verb.length);
  while (rest.length > 0) rest = readPart(dictionary, type, rest, filled);
  return { type, ...fieldsOf(type, filled) };
}

/**
 * The city that `text` names, in any case, spacing and punctuation, with or without accents: `São Paulo`,
 * `sao paulo`, `SAINT-PETERSBURG`. Null if it names no city of the ruleset: nothing is guessed.
 */
export function findCity<R extends RulesetId = 'base'>(
  text: string,
  options?: ReadOptions<R>,
): City<NoInfer<R>> | null;
export function findCity(text: string, options: ReadOptions<RulesetId> = {}): City<RulesetId> | null {
  const { city } = dictionaryOf(options);
  if (typeof text !== 'string' || text.length > MAX_LENGTH) return null;
  return city.get(keyOf(wordsOf(text)))?.value ?? null;
}
