// The flags that choose a game. Each is an option of `createGame`, and the library judges its value.
import { Option, type Command } from 'commander';
import {
  InvalidInputError,
  parseOptions,
  parseVariant,
  rulesetIds,
  rulesetOf,
  type GameId,
  type GameOptions,
  type Ruleset,
} from 'pandemic-rules';
import { readHandWritten } from '../../parsers/untrusted.js';
import { readFile } from './files.js';
import { UsageError } from './mistakes.js';
import { toId, toIds, wholeNumber } from './values.js';

/** The options of a game, less its seed. */
export type Setup = Omit<GameOptions<GameId>, 'seed'>;

/** What {@link addGameFlags} gives a command. A flag that was not typed is left out. */
export interface GameFlags {
  readonly ruleset?: string;
  readonly expansions?: readonly string[];
  readonly challenges?: readonly string[];
  readonly players?: number | readonly string[];
  readonly difficulty?: string;
  readonly epidemics?: number;
  readonly firstPlayer?: number;
  readonly events?: readonly string[];
  readonly crises?: readonly string[];
  readonly bonusCards?: readonly string[];
  readonly houseRules?: readonly string[];
  readonly variant?: string;
  readonly options?: string;
}

function gameOptions(): Option[] {
  const inAnyBox = (idsOf: (ruleset: Ruleset<GameId>) => readonly string[]): string =>
    [...new Set(rulesetIds.flatMap((id) => idsOf(rulesetOf<GameId>(id))))].join(', ');
  const difficulties = inAnyBox((box) => Object.keys(box.difficulties));
  const flags: [flag: string, description: string, read: (text: string) => unknown][] = [
    ['--ruleset <id>', `${rulesetIds.join(', ')} (default: base)`, toId],
    ['--expansions <ids>', 'other boxes to mix into the ruleset, with commas between them', toIds],
    ['--challenges <ids>', `those of the ruleset among ${inAnyBox((box) => box.challenges)}`, toIds],
    ['--players <n|roles>', 'how many, or their roles, as in medic,random,none (default: 4)', toSeats],
    ['--difficulty <id>', `${difficulties} (default: standard)`, toId],
    ['--epidemics <n>', "how many, from 0, in place of the difficulty's", wholeNumber(0)],
    ['--first-player <n>', 'who starts, counted from 1', (text) => wholeNumber(1)(text) - 1],
    ['--events <ids>', 'the event cards in the deck, or none', toIds],
    ['--crises <ids>', 'the set that crises or emergencies are taken from', toIds],
    ['--bonus-cards <colors>', 'the color of each bonus card', toIds],
    ['--house-rules <ids>', `any of ${inAnyBox((box) => box.houseRules)}`, toIds],
    ['--variant <file>', 'changed numbers or another board, as JSON', String],
    ['--options <file>', 'the options of createGame, as JSON; the other flags change them', String],
  ];
  return flags.map(([flag, description, read]) =>
    new Option(flag, description).argParser(read).helpGroup('The game:'),
  );
}

/** Adds every flag of a game, but those whose keys are in `except`. */
export function addGameFlags(command: Command, except: readonly (keyof GameFlags)[] = []): Command {
  for (const option of gameOptions())
    if (!except.some((name) => name === option.attributeName())) command.addOption(option);
  return command;
}

/** The keys of {@link GameFlags}, for an option that `conflicts` with them. */
export function gameFlagNames(): string[] {
  return gameOptions().map((option) => option.attributeName());
}

/** The first flag of a game that was typed, if any was. */
export function typedGameFlag(flags: GameFlags): string | undefined {
  return gameOptions().find((option) => Reflect.get(flags, option.attributeName()) !== undefined)?.long;
}

/** The game that the flags describe, checked. Flags that are not a game's are passed over. */
export function setupOf(flags: GameFlags): Setup {
  const { seed, ...setup } = optionsOf(flags, '0');
  return setup;
}

/** The same with a seed: that of the file of `--options`, if it has one. */
export function optionsOf(flags: GameFlags, seed: string): GameOptions<GameId> {
  const { options: file, variant: variantFile, ...rest } = flags;
  const names = gameFlagNames();
  const typed = Object.fromEntries(Object.entries(rest).filter(([name]) => names.includes(name)));
  const saved = file === undefined ? undefined : readFile(file, (bytes) => readOptions(bytes, seed));
  const variant = variantFile === undefined ? saved?.variant : readFile(variantFile, parseVariant);
  const players = flags.players ?? saved?.players ?? 4;
  // Only a list can ask for the one or five seats that a variant adds.
  const seats = variant && (players === 1 || players === 5) ? Array(players).fill('random') : players;
  const ruleset = variant?.board ? 'custom' : 'base';
  try {
    return parseOptions({ seed, ruleset, ...saved, ...typed, players: seats, variant });
  } catch (cause) {
    if (!(cause instanceof InvalidInputError)) throw cause;
    throw new UsageError(withFlag(cause), { cause });
  }
}

/** Options from a file, which need not have a seed. */
function readOptions(bytes: Uint8Array, seed: string): GameOptions<GameId> {
  return parseOptions({ seed, ...Object(readHandWritten(bytes, 'invalid-options')) });
}

/** "houseRules.0: …" becomes "--house-rules: …". */
function withFlag({ path, message }: InvalidInputError): string {
  const [name, ...rest] = path.split('.');
  const flag = gameOptions().find((option) => option.attributeName() === name)?.long;
  if (!flag) return message;
  const place = name === 'variant' && rest.length > 0 ? `: ${rest.join('.')}` : '';
  return flag + place + message.slice(path.length);
}

function toSeats(text: string): number | string[] {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : text.split(',').map(toId);
}
