// Reads a move as a person types it: a verb anywhere, and names in the notation's order or marked by cues.
import { LONGEST_LIST } from '../../model/action-fields.js';
import { quote } from '../../model/quote.js';
import type { AnyActionType } from '../../model/wide.js';
import { choiceIn } from '../phrasebook/intl.js';
import type { Dictionary } from './dictionary.js';
import { ambiguous, InvalidMoveError } from './error.js';
import type { Word } from './fold.js';
import { wordFor } from './format.js';
import { partsOf, slotsOf, usageOf, type Cue, type Slot, type Value } from './grammar.js';
import { matchesAtStart, nearest, type Lexicon, type Match } from './lexicon.js';

/** What a message calls one value of a slot. */
function nounOf({ seats, of, expected }: Slot): string {
  if (seats) return 'a player';
  return of?.what ?? (expected === 'count' ? 'a number' : 'a part of this move');
}

/** A text with more verbs than this is read with the first few alone. */
const MOST_VERBS = 8;

type Words = readonly Word[];

function typed(words: Words): string {
  return words.map((word, index) => (index > 0 && word.apart ? ` ${word.typed}` : word.typed)).join('');
}

function longest<T>(lexicon: Lexicon<T>, words: Words): Match<T> | undefined {
  return matchesAtStart(lexicon, words)[0];
}

/** It counts only as it is spelt: the particle で is not the start of デンバー. */
function postposition(dictionary: Dictionary, words: Words): Match<Cue> | undefined {
  return matchesAtStart(dictionary.postposition, words).find(
    ({ length, spelling }) => typed(words.slice(0, length)).toLowerCase() === spelling.toLowerCase(),
  );
}

/** The words after a filler, if they begin with one. */
function afterFiller({ filler }: Dictionary, words: Words): Words | undefined {
  const length =
    longest(filler, words)?.length ?? (/^\p{Extended_Pictographic}/u.test(words[0]?.typed ?? '') ? 1 : 0);
  return length > 0 ? words.slice(length) : undefined;
}

function withoutFillers(dictionary: Dictionary, words: Words): Words {
  const rest = afterFiller(dictionary, words);
  return rest ? withoutFillers(dictionary, rest) : words;
}

/** The error for words that begin with no name in `lexicon`. `advice` is for when none comes near. */
function miss(
  { ruleset }: Dictionary,
  words: Words,
  lexicon: Lexicon<unknown>,
  noun: string,
  advice = '',
): InvalidMoveError {
  const { spellings, length } = nearest(lexicon, words);
  const problem = `${quote(typed(words.slice(0, length)))} is not ${noun} in ${ruleset.name}.`;
  const help = spellings.length > 0 ? `Did you mean ${choiceIn('en', spellings)}?` : advice;
  return new InvalidMoveError(`${problem} ${help}`.trimEnd(), spellings);
}

/** The reading of a text as one type of action. */
class Reading {
  private readonly parts: readonly Slot[];
  /** The ids and seats that each part of the move has been given. */
  private readonly filled: Map<Slot, Value[]>;

  constructor(
    private readonly dictionary: Dictionary,
    private readonly type: AnyActionType,
  ) {
    this.parts = partsOf(type, dictionary.ruleset);
    // The cities and the colors of a list of cubes are each read as a list.
    const slots = this.parts.flatMap((part) =>
      part.fields ? slotsOf(part.fields).map((slot) => ({ ...slot, list: part.list })) : part,
    );
    this.filled = new Map(slots.map((slot) => [slot, []]));
  }

  read(words: Words): object {
    for (let rest = words; rest.length > 0;) rest = this.readPart(rest);
    return { type: this.type, ...this.fields() };
  }

  /** Reads one name with its cue, or one filler, and returns the words after it. */
  private readPart(words: Words): Words {
    const open = [...this.filled].flatMap(([slot, ids]) => (slot.list || ids.length === 0 ? slot : []));
    const cue = longest(this.dictionary.preposition, words);
    const cued = open.filter((slot) => isCue(cue, slot));
    const afterCue = words.slice(cue?.length);
    // Of a name and a cue, the longer is meant, and else the cue: a board may have a city called "To".
    const isName = open.some(
      ({ kind }) => (longest(this.dictionary.names(kind), words)?.length ?? 0) > (cue?.length ?? 0),
    );
    const rest =
      (isName ? undefined : this.takeAfterFillers(afterCue, cued)) ??
      this.take(words, open) ??
      this.skip(words);
    if (rest) return rest;

    const [expected, ...others] = cued.length > 0 ? cued : open;
    if (!expected) throw this.wrongForm(`${quote(typed(words))} is more than this move takes.`);
    const unread = cued.length > 0 ? withoutFillers(this.dictionary, afterCue) : words;
    if (unread.length === 0) throw this.lacking(expected);
    const { names } = this.dictionary;
    const meant =
      [expected, ...others].find(({ kind }) => nearest(names(kind), unread).spellings.length > 0) ?? expected;
    const advice = meant.seats ? 'Players are written p1, p2 and so on.' : '';
    throw miss(this.dictionary, unread, names(meant.kind), nounOf(meant), advice);
  }

  /** Skips a filler, or the verb of plain going beside that of a flight: "move to Lima by direct flight". */
  private skip(words: Words): Words | undefined {
    const verb = longest(this.dictionary.move, words);
    const goes = verb?.values.includes('drive') && this.parts.some((slot) => slot.field === 'to');
    return goes ? words.slice(verb?.length) : afterFiller(this.dictionary, words);
  }

  private takeAfterFillers(words: Words, slots: readonly Slot[]): Words | undefined {
    if (slots.length === 0) return undefined;
    const rest = afterFiller(this.dictionary, words);
    return this.take(words, slots) ?? (rest && this.takeAfterFillers(rest, slots));
  }

  /** Gives the name at the start of `words` to the slot that the word after it marks, or else the first. */
  private take(words: Words, slots: readonly Slot[]): Words | undefined {
    const offers = slots.flatMap((slot) => {
      const name = longest(this.dictionary.names(slot.kind), words);
      const cue = name && postposition(this.dictionary, words.slice(name.length));
      return name ? { slot, name, length: name.length + (cue && isCue(cue, slot) ? cue.length : 0) } : [];
    });
    const [best] = offers.sort((a, b) => b.length - a.length);
    if (!best) return undefined;
    const { values, length } = best.name;
    if (values.length > 1) {
      const ids = values.map((value) => wordFor(best.slot, value));
      throw ambiguous(typed(words.slice(0, length)), ids);
    }
    this.filled.get(best.slot)?.push(...values);
    return words.slice(best.length);
  }

  private fields(): object {
    if ([...this.filled.values()].some((values) => values.length > LONGEST_LIST)) {
      throw this.wrongForm(`No move lists more than ${LONGEST_LIST} cards or cubes.`);
    }
    if (this.parts.some(({ fields }) => fields)) {
      const [cities = [], colors = []] = this.filled.values();
      if (cities.length !== colors.length) throw this.wrongForm('Each cube needs a city and a color.');
      return { cubes: cities.map((city, index) => ({ city, color: colors[index] })) };
    }
    const entries = [...this.filled].flatMap(([slot, values]): [string, unknown][] => {
      const { field, list, optional } = slot;
      if (list) return [[field, values]];
      if (values.length === 0 && !optional) throw this.lacking(slot);
      return values.map((value) => [field, value]);
    });
    return Object.fromEntries(entries);
  }

  private lacking(slot: Slot): InvalidMoveError {
    return this.wrongForm(`This move needs ${nounOf(slot)}.`, this.type);
  }

  private wrongForm(problem: string, begun: AnyActionType | null = null): InvalidMoveError {
    return new InvalidMoveError(
      `${problem} Write: ${usageOf(this.type, this.dictionary.ruleset)}`,
      [],
      begun,
    );
  }
}

function isCue(match: Match<Cue> | undefined, { cue }: Slot): boolean {
  return cue !== undefined && match !== undefined && match.values.includes(cue);
}

/** The verbs in a text, each with the words around it. That of plain going comes last: it fits most texts. */
function verbsIn(dictionary: Dictionary, words: Words): { type: AnyActionType; rest: Words }[] {
  const verbs = words.flatMap((_, at) =>
    matchesAtStart(dictionary.move, words.slice(at)).flatMap(({ values, length }) =>
      values.map((type) => ({ type, rest: [...words.slice(0, at), ...words.slice(at + length)] })),
    ),
  );
  return verbs.sort((a, b) => Number(a.type === 'drive') - Number(b.type === 'drive')).slice(0, MOST_VERBS);
}

export function readTyped(dictionary: Dictionary, words: Words): object {
  const errors: unknown[] = [];
  for (const { type, rest } of verbsIn(dictionary, words)) {
    try {
      return new Reading(dictionary, type).read(rest);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
  const bare = withoutFillers(dictionary, words);
  if (bare.length === 0) throw new InvalidMoveError('There is no move here. Write one like: drive chicago');
  throw miss(
    dictionary,
    bare,
    dictionary.move,
    'a move',
    `The moves are: ${dictionary.ruleset.actions.join(', ')}`,
  );
}
