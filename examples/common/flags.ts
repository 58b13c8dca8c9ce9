// The command-line flags that choose a game and a language.
import {
  escapeControls,
  RulesError,
  rulesetIds,
  rulesetOf,
  type GameOptions,
  type RulesetId,
} from 'pandemic-rules';
import { en, type Language } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { fa } from 'pandemic-rules/text/fa';
import { fr } from 'pandemic-rules/text/fr';
import { ja } from 'pandemic-rules/text/ja';

const LANGUAGES = [en, de, fa, fr, ja];
const DIFFICULTIES = ['introductory', 'standard', 'heroic'] as const;
const PLAYER_COUNTS = [2, 3, 4] as const;

/** For `parseArgs`. */
export const GAME_FLAGS = {
  seed: { type: 'string' },
  players: { type: 'string' },
  difficulty: { type: 'string' },
  ruleset: { type: 'string' },
  'house-rules': { type: 'string', multiple: true },
  lang: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export interface GameFlags {
  readonly seed?: string;
  readonly players?: string;
  readonly difficulty?: string;
  readonly ruleset?: string;
  readonly 'house-rules'?: readonly string[];
  readonly lang?: string;
}

/** A mistake of the user's, as opposed to a fault in the program. */
export class UsageError extends Error {}

/** The choice that a flag's value names, in any letter case. */
export function pick<T>(
  flag: string,
  typed: string,
  choices: readonly T[],
  idOf: (choice: T) => string = String,
): T {
  const choice = choices.find((each) => idOf(each) === typed.trim().toLowerCase());
  if (choice !== undefined) return choice;
  throw new UsageError(`--${flag} takes one of ${choices.map(idOf).join(', ')}, but got "${typed}"`);
}

export function languageOf({ lang = 'en' }: GameFlags): Language {
  return pick('lang', lang, LANGUAGES, (language) => language.tag);
}

export function gameOptionsOf(flags: GameFlags, defaultSeed: string): GameOptions<RulesetId> {
  const { seed = defaultSeed, players = '4', difficulty = 'standard', ruleset = 'base' } = flags;
  const { id, roles, houseRules } = rulesetOf(pick('ruleset', ruleset, rulesetIds));
  const namedRules = flags['house-rules']?.flatMap((list) => list.split(',')) ?? [];
  return {
    seed,
    ruleset: id,
    difficulty: pick('difficulty', difficulty, DIFFICULTIES),
    players: players.includes(',')
      ? players.split(',').map((role) => pick('players', role, [...roles, 'random' as const]))
      : pick('players', players, PLAYER_COUNTS),
    houseRules: namedRules.map((rule) => pick('house-rules', rule, houseRules)),
  };
}

export function flagHelp(defaultSeed: string): string {
  const houseRules = new Set(rulesetIds.flatMap((id) => rulesetOf(id).houseRules));
  return `  --seed TEXT          decides every shuffle (default: ${defaultSeed})
  --players N          2, 3 or 4, or roles such as medic,scientist,random (default: 4)
  --difficulty NAME    ${DIFFICULTIES.join(', ')} (default: standard)
  --ruleset NAME       ${rulesetIds.join(', ')} (default: base)
  --lang TAG           ${LANGUAGES.map((language) => language.tag).join(', ')} (default: en)
  --house-rules A,B    any of the house rules below (default: none)
  -h, --help           show this help

House rules:
${[...houseRules].map((rule) => `  ${rule}\n      ${en.describe(rule)}`).join('\n')}`;
}

/** Whether the user can mend an error: a bad flag, a refused input, or a file that cannot be used. */
export function isMistake(error: unknown): error is Error {
  if (error instanceof UsageError || error instanceof RulesError) return true;
  return error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
}

/** Runs a program, and reports a mistake in its flags on one line. */
export async function run(program: () => void | Promise<void>): Promise<void> {
  // A reader that has seen enough, such as `head`, closes the pipe.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  try {
    await program();
  } catch (error) {
    if (!isMistake(error)) throw error;
    console.error(`Error: ${escapeControls(error.message)} (see --help)`);
    process.exitCode = 2;
  }
}
