// The flags that choose a game. Each is an option of `createGame`, and the library judges its value.
import { Option, type Command } from 'commander';
import {
  createGame,
  gameIds,
  InvalidInputError,
  parseVariant,
  rulesetOf,
  type GameId,
  type GameOptions,
  type Ruleset,
} from 'pandemic-rules';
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
}

const BOXES = gameIds.filter((id) => id !== 'custom');

function gameOptions(): Option[] {
  const inAnyBox = (idsOf: (ruleset: Ruleset<GameId>) => readonly string[]): string =>
    [...new Set(BOXES.flatMap((id) => idsOf(rulesetOf<GameId>(id))))].join(', ');
  const difficulties = inAnyBox((box) => Object.keys(box.difficulties));
  const flags: [flag: string, description: string, read: (text: string) => unknown][] = [
    ['--ruleset <id>', `${BOXES.join(', ')} (default: base)`, toId],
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
  ];
  return flags.map(([flag, description, read]) =>
    new Option(flag, description).argParser(read).helpGroup('The game:'),
  );
}

export function addGameFlags(command: Command): Command {
  for (const option of gameOptions()) command.addOption(option);
  return command;
}

/** The keys of {@link GameFlags}, for an option that `conflicts` with them. */
export function gameFlagNames(): string[] {
  return gameOptions().map((option) => option.attributeName());
}

/** The game that the flags describe, checked. Flags that are not a game's are passed over. */
export function setupOf(flags: GameFlags): Setup {
  const names = gameFlagNames();
  const typed: GameFlags = Object.fromEntries(Object.entries(flags).filter(([name]) => names.includes(name)));
  const variant = typed.variant === undefined ? undefined : readFile(typed.variant, parseVariant);
  const { players = 4 } = typed;
  // Only a list can ask for the one or five seats that a variant adds.
  const seats = variant && (players === 1 || players === 5) ? Array(players).fill('random') : players;
  const setup = { ruleset: variant?.board ? 'custom' : 'base', ...typed, players: seats, variant } as Setup;
  try {
    createGame({ ...setup, seed: 0 });
    return setup;
  } catch (cause) {
    if (!(cause instanceof InvalidInputError)) throw cause;
    throw new UsageError(withFlag(cause), { cause });
  }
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
