import { rulesFrom } from '../../engine/guard.js';
import type { RulesetSource } from '../../engine/readers.js';
import { memo } from '../../model/collections.js';
import { MOST_PLAYERS } from '../../model/state.js';
import type { GameId, Role } from '../../model/games.js';
import type { AnyActionType } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';
import { en } from '../en.js';
import { refuseArgument, requireKeys } from '../speak/entry.js';
import { GAMES } from '../phrasebook/ids.js';
import type { Language } from '../language.js';
import { phrasebook as english } from '../languages/en/phrasebook.js';
import type { Namer } from '../speak/namer.js';
import type { Noun } from '../phrasebook/noun.js';
import { voiceOf } from '../speak/voice.js';
import type { Phrasebook } from '../phrasebook/phrasebook.js';
import { namerFor, rolesAt } from '../speak/scene.js';
import type { Voice } from '../speak/voice.js';
import { keyOf } from './fold.js';
import { CUES, seatWord, type Cue, type Kind, type Value } from './grammar.js';
import { lexiconOf, type Lexicon } from './lexicon.js';

/** Which names `parseMove` and `findCity` know. */
export interface ReadOptions<R extends GameId = 'base'> {
  /** The game whose cities, cards and actions can be named. The base game by default. */
  readonly ruleset?: R;
  /** A language whose names and labels are accepted, beside the English names and the ids. */
  readonly language?: Language;
  /** The role in each seat, so that a move can say `medic` in place of `p2`. By default, those of the table. */
  readonly roles?: readonly Role<NoInfer<R>>[];
}

/** The same, with a table in place of the game's id, which brings its variant, its board and its roles. */
export interface TableReadOptions<R extends GameId = 'base'> extends Omit<ReadOptions<R>, 'ruleset'> {
  /** A game's id, or a table. */
  readonly ruleset?: RulesetSource<R>;
}

/** The values of one kind, by every name that they have. */
export interface Names<T extends Value = Value> extends Lexicon<T> {
  /** The name that a label has for a value. It is empty if the label has words of its own. */
  shown(value: T): string;
}

/** Every word that a move can hold, by what it names. */
export interface Dictionary extends Readonly<Record<Kind, Names>> {
  readonly ruleset: Rules;
  readonly voice: Voice;
  readonly namer: Namer;
  readonly move: Lexicon<AnyActionType>;
  readonly city: Names<string>;
  readonly preposition: Lexicon<Cue>;
  readonly postposition: Lexicon<Cue>;
  readonly filler: Lexicon<null>;
  /** The most characters that a move may have: far more than its longest list of names. */
  readonly maxLength: number;
}

const MAX_LENGTH = 500;

type Words = Omit<Dictionary, 'namer' | 'player'>;

/** The names of an id in a language and in English, and their other spellings. */
function usualNames(book: Phrasebook, id: string): string[] {
  return [book, english].flatMap(({ names, aliases }) =>
    [names, aliases].flatMap((table) => (Object.hasOwn(table, id) ? Reflect.get(table, id) : [])),
  );
}

function playersOf({ book, players }: Voice, namer: Namer, roles: readonly string[]): Names<number> {
  const roleOf = (seat: number): string[] => roles.slice(seat, seat + 1).filter((role) => role !== 'none');
  const lexicon = lexiconOf(
    [...Array(MOST_PLAYERS).keys()],
    (seat) => [seatWord(seat)],
    (seat) => (players[seat] ? [players[seat], namer.player(seat).name] : []),
    (seat) => roleOf(seat).map((role) => namer.name(role).name),
    (seat) => [
      ...[namer.name('player').name, ...usualNames(book, 'player')].map((player) => `${player} ${seat + 1}`),
      book.table.seat(seat + 1),
      ...roleOf(seat).flatMap((role) => usualNames(book, role)),
    ],
  );
  return { ...lexicon, shown: (seat) => namer.player(seat).name };
}

function compile(ruleset: Rules, voice: Voice): Words {
  const { book } = voice;
  const namer = namerFor(voice, ruleset);
  const notations = [book.notation, english.notation];
  const filler = lexiconOf([null], () => notations.flatMap(({ fillers }) => fillers));
  const cues = (after: boolean): Lexicon<Cue> =>
    lexiconOf(CUES, (cue) => notations.flatMap((words) => (words.postpositions === after ? words[cue] : [])));
  // French joins a name's article to the word before it: "au Caire".
  const withoutArticle = ({ name }: Noun): string[] => {
    const [, first = '', rest = ''] = /^(.+?)[\s'’](.+)$/.exec(name) ?? [];
    return filler.entries.has(keyOf(first)) ? [rest] : [];
  };
  const otherNames = ({ id, kind }: Noun): string[] => {
    const onBoard =
      kind === 'city' ? ruleset.variant?.board?.cities.find((city) => city.id === id)?.name : undefined;
    if (onBoard !== undefined) return [onBoard];
    // The first edition's world board has Toronto where later ones have Montréal.
    const former = id === 'montreal' && !('toronto' in ruleset.board) ? usualNames(book, 'toronto') : [];
    return [...usualNames(book, id), ...former];
  };
  const named = (ids: readonly string[], nounOf: (id: string) => Noun): Names<string> => ({
    ...lexiconOf(
      ids,
      (id) => [nounOf(id).name],
      (id) => [voice.names.get(id) ?? '', ...otherNames(nounOf(id)), id],
      (id) => withoutArticle(nounOf(id)),
    ),
    shown: (id) => nounOf(id).name,
  });
  return {
    ruleset,
    voice,
    move: lexiconOf(
      ruleset.actions,
      (type) => [type],
      (type) => [namer.name(type).name],
      (type) => usualNames(book, type),
    ),
    city: named(ruleset.cities, namer.city),
    color: named(ruleset.colors, namer.name),
    card: named([...ruleset.cities, ...ruleset.events], namer.card),
    infection: named(ruleset.infectionCards, namer.card),
    event: named(ruleset.events, namer.name),
    crisis: named(ruleset.crises, namer.name),
    role: named(ruleset.roles, namer.name),
    samples: {
      ...lexiconOf(ruleset.actions.includes('take-sample') ? [true as const] : [], () =>
        notations.flatMap(({ samples }) => samples),
      ),
      shown: () => '',
    },
    preposition: cues(false),
    postposition: cues(true),
    filler,
    maxLength: Math.max(
      MAX_LENGTH,
      ...[...voice.players, ...voice.names.values()].map((name) => 20 * (name?.length ?? 0)),
      ...ruleset.cities.map((id) => 20 * Math.max(id.length, namer.city(id).name.length)),
    ),
  };
}

/** Both keys are weak, so a board or a language that nobody holds takes its words with it. */
const compiled = /* @__PURE__ */ memo((voice: Voice) => memo((ruleset: Rules) => compile(ruleset, voice)));

export function dictionaryOf(options: TableReadOptions<GameId>): Dictionary {
  requireKeys(options, 'options', ['ruleset', 'language', 'roles']);
  const { language = en, roles = rolesAt(options.ruleset) } = options;
  const voice = voiceOf(language);
  if (!Array.isArray(roles)) refuseArgument('roles', 'a list of roles', roles);
  // A game's id alone does not say which challenges are on, so the names of all are known.
  const ruleset = GAMES.find(({ id }) => id === options.ruleset) ?? rulesFrom(options.ruleset ?? 'base');
  // A seat whose role is not known can still be called by its player's name.
  const seats = Array.from({ length: MOST_PLAYERS }, (_, seat): string => roles[seat] ?? 'none');
  const namer = namerFor(voice, ruleset, seats);
  return { ...compiled(voice)(ruleset), namer, player: playersOf(voice, namer, roles) };
}
