import { rulesFrom } from '../../engine/guard.js';
import type { RulesetSource } from '../../engine/readers.js';
import { FIELD_KINDS, valuesOf, type FieldKind, type FieldRow } from '../../model/action-fields.js';
import { memo } from '../../model/collections.js';
import type { GameId, Role } from '../../model/games.js';
import { rulesetIds } from '../../model/ids.js';
import { MOST_PLAYERS } from '../../model/state.js';
import type { AnyActionType } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';
import { widestRules } from '../../rulesets/widest.js';
import { en } from '../en.js';
import type { Language } from '../language.js';
import { phrasebook as english } from '../languages/en/phrasebook.js';
import { refuseArgument, requireKeys } from '../speak/entry.js';
import type { Namer } from '../speak/namer.js';
import { namerFor, rolesAt, type SeenTable } from '../speak/scene.js';
import { voiceOf, type Voice } from '../speak/voice.js';
import { CUES, type Cue, type Value } from './grammar.js';
import { lexiconOf, type Lexicon } from './lexicon.js';
import { spellingsOf, usualNames, type Speller } from './spellings.js';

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

/** The values of one kind of field, by every name that they have. */
export interface Names extends Lexicon<Value> {
  /** The name that a label has for a value. It is empty if the label has words of its own. */
  shown(value: Value): string;
}

/** Every word that a move can hold, by what it names. */
export interface Dictionary extends Speller {
  readonly names: (kind: FieldKind) => Names;
  readonly move: Lexicon<AnyActionType>;
  readonly preposition: Lexicon<Cue>;
  readonly postposition: Lexicon<Cue>;
  /** The current player's city, if a table was given. */
  readonly here?: string | undefined;
  /** The most characters that a move may have: far more than its longest list of names. */
  readonly maxLength: number;
}

const MAX_LENGTH = 500;

/** The names of each kind of field, made when they are first asked for. */
function namesFor(speller: Speller): Dictionary['names'] {
  const made = new Map<FieldKind, Names>();
  return (kind) => {
    if (made.has(kind)) return made.get(kind)!;
    const row: FieldRow = FIELD_KINDS[kind];
    const values = valuesOf(kind, speller.ruleset, MOST_PLAYERS) as Value[];
    const spellings = new Map(values.map((value) => [value, spellingsOf(speller, row, value)]));
    const names: Names = {
      ...lexiconOf(values, (value) => spellings.get(value)!.ranks),
      shown: (value) => spellings.get(value)!.shown,
    };
    made.set(kind, names);
    return names;
  };
}

/** A dictionary that knows no seat's role. */
function compile(ruleset: Rules, voice: Voice): Dictionary {
  const { book } = voice;
  const namer: Namer = namerFor(voice, ruleset);
  const notations = [book.notation, english.notation];
  const filler = lexiconOf([null], () => [notations.flatMap(({ fillers }) => fillers)]);
  const cues = (after: boolean): Lexicon<Cue> =>
    lexiconOf(CUES, (cue) => [
      notations.flatMap((words) => (words.postpositions === after ? words[cue] : [])),
    ]);
  const speller = { ruleset, voice, namer, filler };
  const given = [
    ...ruleset.cities.flatMap((id) => [id, namer.city(id).name]),
    ...voice.players,
    ...voice.names.values(),
  ];
  return {
    ...speller,
    names: namesFor(speller),
    move: lexiconOf(ruleset.actions, (type) => [[type], [namer.name(type).name], usualNames(book, type)]),
    preposition: cues(false),
    postposition: cues(true),
    maxLength: Math.max(MAX_LENGTH, ...given.map((name) => 20 * (name?.length ?? 0))),
  };
}

/** Both keys are weak, so a board or a language that nobody holds takes its words with it. */
const compiled = /* @__PURE__ */ memo((voice: Voice) => memo((ruleset: Rules) => compile(ruleset, voice)));

export function dictionaryOf(options: TableReadOptions<GameId>): Dictionary {
  requireKeys(options, 'options', ['ruleset', 'language', 'roles']);
  const { language = en, ruleset: source = 'base', roles = rolesAt(source) } = options;
  const voice = voiceOf(language);
  if (!Array.isArray(roles)) refuseArgument('roles', 'a list of roles', roles);
  // A game's id alone does not say which challenges are on, so the names of all are known.
  const box = rulesetIds.find((id) => id === source);
  const ruleset = box ? widestRules(box) : rulesFrom(source);
  const common = compiled(voice)(ruleset);
  // A seat whose role is not known can still be called by its number, or by its player's name.
  const namer = namerFor(
    voice,
    ruleset,
    Array.from({ length: MOST_PLAYERS }, (_, seat) => roles[seat] ?? 'none'),
  );
  roles.forEach((role) => namer.name(role));
  const seated = namesFor({ ...common, namer });
  const { players, turn } = source as Partial<SeenTable>;
  const here = turn && players?.[turn.player]?.city;
  return { ...common, namer, here, names: (kind) => (FIELD_KINDS[kind].seats ? seated : common.names)(kind) };
}
