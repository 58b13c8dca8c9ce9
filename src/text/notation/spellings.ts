// The ways in which one id, seat or count can be typed.
import type { FieldRow } from '../../model/action-fields.js';
import type { Rules } from '../../rules/game.js';
import { phrasebook as english } from '../languages/en/phrasebook.js';
import type { Noun } from '../phrasebook/noun.js';
import type { Phrasebook } from '../phrasebook/phrasebook.js';
import type { Namer } from '../speak/namer.js';
import type { Voice } from '../speak/voice.js';
import { keyOf } from './fold.js';
import { seatWord, type Value } from './grammar.js';
import type { Lexicon, Ranks } from './lexicon.js';

/** One language in one game. */
export interface Speller {
  readonly ruleset: Rules;
  readonly voice: Voice;
  readonly namer: Namer;
  readonly filler: Lexicon<null>;
}

interface Spellings {
  /** What a label has for the value. */
  readonly shown: string;
  readonly ranks: Ranks;
}

/** The names of an id in a language and in English, and their other spellings. */
export function usualNames(book: Phrasebook, id: string): string[] {
  return [book, english].flatMap(({ names, aliases }) =>
    [names, aliases].flatMap((table) => (Object.hasOwn(table, id) ? Reflect.get(table, id) : [])),
  );
}

function ofSeat({ voice, namer }: Speller, seat: number): Spellings {
  const { book, players } = voice;
  const { id: role, name } = namer.player(seat);
  const numbered = [namer.name('player').name, ...usualNames(book, 'player')].map(
    (word) => `${word} ${seat + 1}`,
  );
  const [roleName = '', ...others] =
    role === 'none' ? [] : [namer.name(role).name, ...usualNames(book, role)];
  const person = players[seat];
  return {
    shown: name,
    ranks: [
      [seatWord(seat)],
      person ? [person, name] : [],
      [roleName],
      [...numbered, book.table.seat(seat + 1), ...others],
    ],
  };
}

function otherNames({ ruleset, voice: { book } }: Speller, { id, kind }: Noun): string[] {
  const onBoard = kind === 'city' && ruleset.variant?.board?.cities.find((city) => city.id === id);
  if (onBoard) return [onBoard.name];
  // The first edition's world board has Toronto where later ones have Montréal.
  const former = id === 'montreal' && !('toronto' in ruleset.board) ? usualNames(book, 'toronto') : [];
  return [...usualNames(book, id), ...former];
}

function ofId(speller: Speller, noun: Noun): Spellings {
  const { id, name } = noun;
  // French joins a name's article to the word before it: "au Caire".
  const [, first = '', rest = ''] = /^(.+?)[\s'’](.+)$/.exec(name) ?? [];
  const withoutArticle = speller.filler.entries.has(keyOf(first)) ? [rest] : [];
  const given = speller.voice.names.get(id) ?? '';
  return { shown: name, ranks: [[name], [given, ...otherNames(speller, noun), id], withoutArticle] };
}

export function spellingsOf(speller: Speller, { seats, of }: FieldRow, value: Value): Spellings {
  const { voice, namer } = speller;
  if (value === true)
    return { shown: '', ranks: [[...voice.book.notation.samples, ...english.notation.samples]] };
  if (typeof value === 'string') return ofId(speller, of?.hasCities ? namer.card(value) : namer.name(value));
  return seats ? ofSeat(speller, value) : { shown: '', ranks: [[String(value)]] };
}
