import { InvalidInputError } from '../../model/errors.js';
import { quote } from '../../model/quote.js';
import { MOST_PLAYERS } from '../../model/state.js';
import type { Role, RulesetId } from '../../model/vocabulary.js';
import type { AnyActionType, AnyCity } from '../../model/wide.js';
import { rulesetById } from '../../games/lookup.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import type { Language, Nameable } from '../language.js';
import { aliases, name } from '../languages/en/names.js';
import { seatWord, type Kind } from './grammar.js';
import { lexiconOf, type Lexicon } from './lexicon.js';

/** Which names `parseMove` and `findCity` know. */
export interface ReadOptions<R extends RulesetId = 'base'> {
  /** The game whose cities, cards and actions can be named. The base game by default. */
  readonly ruleset?: R;
  /** A language whose names are accepted, beside the English ones and the ids. */
  readonly language?: Language;
  /** The role in each seat, so that a move can say `medic` in place of `p2`. */
  readonly roles?: readonly Role<NoInfer<R>>[];
}

/** Every name that a move can hold, by what it names. */
export interface Dictionary extends Readonly<Record<Kind, Lexicon<string | number>>> {
  readonly ruleset: AnyRuleset;
  readonly move: Lexicon<AnyActionType>;
  readonly city: Lexicon<AnyCity>;
}

type Speller = Pick<Language, 'name' | 'aliases'>;

const ENGLISH: Speller = { name, aliases };
const OPTIONS = ['ruleset', 'language', 'roles'];

function spellingsOf(id: Nameable, language: Speller): string[] {
  return [language, ENGLISH].flatMap((speller) => [speller.name(id), ...(speller.aliases[id] ?? [])]);
}

function playersOf(language: Speller, roles: readonly Nameable[]): Lexicon<number> {
  return lexiconOf([...Array(MOST_PLAYERS).keys()], (seat) => [
    seatWord(seat),
    ...spellingsOf('player', language).map((player) => `${player} ${seat + 1}`),
    ...roles.slice(seat, seat + 1).flatMap((role) => spellingsOf(role, language)),
  ]);
}

function compile(ruleset: AnyRuleset, language: Speller): Dictionary {
  const named = <T extends Nameable>(ids: readonly T[]): Lexicon<T> =>
    lexiconOf(ids, (id) => [...spellingsOf(id, language), id]);
  return {
    ruleset,
    move: lexiconOf(ruleset.actions, (type) => [type, ...spellingsOf(type, language)]),
    city: named(ruleset.cities),
    color: named(ruleset.colors),
    card: named([...ruleset.cities, ...ruleset.events]),
    event: named(ruleset.events),
    crisis: named(ruleset.crises),
    player: playersOf(language, []),
  };
}

function checkOptions(options: ReadOptions<RulesetId>): void {
  const refuse = (path: string, expected: string, found: unknown): never => {
    throw new InvalidInputError('invalid-argument', path, `expected ${expected}, but found ${quote(found)}`);
  };
  if (typeof options !== 'object' || options === null) refuse('options', 'an object', options);
  const unknown = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (unknown !== undefined) refuse('options', `only ${OPTIONS.join(', ')}`, unknown);
  const { language, roles } = options;
  if (language !== undefined && (typeof language?.name !== 'function' || !language.aliases)) {
    refuse('language', 'a Language, such as the export of pandemic-rules/text/fr', language);
  }
  if (roles !== undefined && !Array.isArray(roles)) refuse('roles', 'a list of roles', roles);
}

const compiled = new WeakMap<Speller, Partial<Record<RulesetId, Dictionary>>>();

export function dictionaryOf(options: ReadOptions<RulesetId>): Dictionary {
  checkOptions(options);
  const ruleset = rulesetById(options.ruleset ?? 'base');
  const language = options.language ?? ENGLISH;
  const known = compiled.get(language) ?? {};
  compiled.set(language, known);
  const dictionary = (known[ruleset.id] ??= compile(ruleset, language));
  return options.roles ? { ...dictionary, player: playersOf(language, options.roles) } : dictionary;
}
