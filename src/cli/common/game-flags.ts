// The command-line flags that choose a game and a language.
import {
  gameIds,
  parseVariant,
  rulesetOf,
  type Difficulty,
  type GameId,
  type GameOptions,
  type Variant,
} from 'pandemic-rules';
import { en, type Language } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { fa } from 'pandemic-rules/text/fa';
import { fr } from 'pandemic-rules/text/fr';
import { ja } from 'pandemic-rules/text/ja';
import { attempt, readBytes } from './files.js';
import { UsageError } from './mistakes.js';

const LANGUAGES = [en, de, fa, fr, ja];
const BOXED_GAMES = gameIds.filter((id) => id !== 'custom');

/** For `parseArgs`. */
export const GAME_FLAGS = {
  seed: { type: 'string' },
  players: { type: 'string' },
  difficulty: { type: 'string' },
  ruleset: { type: 'string' },
  variant: { type: 'string' },
  challenges: { type: 'string', multiple: true },
  'house-rules': { type: 'string', multiple: true },
  lang: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export interface GameFlags {
  readonly seed?: string;
  readonly players?: string;
  readonly difficulty?: string;
  readonly ruleset?: string;
  readonly variant?: string;
  readonly challenges?: readonly string[];
  readonly 'house-rules'?: readonly string[];
  readonly lang?: string;
}

/** The choice that a flag's value names, in any letter case. */
export function pick<T>(
  flag: string,
  typed: string,
  choices: readonly T[],
  idOf: (choice: T) => string = String,
): T {
  const choice = choices.find((each) => idOf(each) === typed.trim().toLowerCase());
  if (choice !== undefined) return choice;
  if (choices.length === 0) throw new UsageError(`--${flag} is not for this ruleset`);
  throw new UsageError(`--${flag} takes one of ${choices.map(idOf).join(', ')}, but got "${typed}"`);
}

export function languageOf({ lang = 'en' }: GameFlags): Language<GameId> {
  return pick('lang', lang, LANGUAGES, (language) => language.tag);
}

export function gameOptionsOf(
  flags: GameFlags,
  defaultSeed: string,
): GameOptions<GameId> & { ruleset: GameId; players: string[] } {
  const variant = flags.variant === undefined ? undefined : readVariant(flags.variant);
  const {
    seed = defaultSeed,
    players = '4',
    difficulty = 'standard',
    ruleset = variant?.board ? 'custom' : 'base',
  } = flags;
  const game = { ruleset: pick('ruleset', ruleset, gameIds), variant };
  const { roles, houseRules, challenges, difficulties, startingHand } = rulesetOf(game);
  const seats = /[a-z]/i.test(players)
    ? players.split(',')
    : Array<string>(Number(pick('players', players, Object.keys(startingHand)))).fill('random');
  return {
    seed,
    ...game,
    difficulty: pick('difficulty', difficulty, Object.keys(difficulties) as Difficulty<GameId>[]),
    players: seats.map((role) => pick('players', role, [...roles, 'random'])),
    challenges:
      flags.challenges && itemsOf(flags.challenges).map((name) => pick('challenges', name, challenges)),
    houseRules: itemsOf(flags['house-rules']).map((rule) => pick('house-rules', rule, houseRules)),
  };
}

function itemsOf(lists: readonly string[] = []): string[] {
  return lists.flatMap((list) => list.split(','));
}

function readVariant(path: string): Variant {
  return attempt(`Cannot read a variant from ${path}`, () => parseVariant(readBytes(path)));
}

export function flagHelp(defaultSeed: string): string {
  const houseRules = new Set(BOXED_GAMES.flatMap((id) => rulesetOf(id).houseRules));
  return `  --seed TEXT          decides every shuffle (default: ${defaultSeed})
  --players N          2, 3 or 4, in On the Brink also 5, or roles such as medic,scientist,random (default: 4)
  --difficulty NAME    introductory, standard or heroic, in On the Brink also legendary (default: standard)
  --ruleset NAME       ${BOXED_GAMES.join(', ')} (default: base)
  --challenges A,B     On the Brink's ${rulesetOf('on-the-brink').challenges.join(', ')} (default: none)
  --variant FILE       changed numbers or another board, as in examples/boards
  --lang TAG           ${LANGUAGES.map((language) => language.tag).join(', ')} (default: en)
  --house-rules A,B    any of the house rules below (default: none)
  -h, --help           show this help

House rules:
${[...houseRules].map((rule) => `  ${rule}\n      ${en.describe(rule)}`).join('\n')}`;
}
