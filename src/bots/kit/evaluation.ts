// The result of rating a bot: plain JSON, made of counts, so that results add up exactly.
import { createGame, readOptions, type GameOptions } from '../../game/options.js';
import type { LossReason } from '../../model/state.js';
import type { RulesetId } from '../../model/vocabulary.js';

/** The whole numbers from `from` to `to`, both included. */
export interface SeedRange {
  /** The first seed, 0 or more. */
  readonly from: number;
  /** The last seed. */
  readonly to: number;
}

/** How a bot did over some seeds. It is plain JSON, and the same on every machine. */
export interface Evaluation<R extends RulesetId = 'base'> {
  /** The options of every game, with their defaults filled in. */
  readonly options: Omit<GameOptions<R>, 'seed'>;
  /** The seeds played, in rising order. Ranges that touch are joined. */
  readonly seeds: readonly SeedRange[];
  /** How many games were played: one for each seed. */
  readonly games: number;
  /** How many were won. */
  readonly wins: number;
  /** `wins / games`. */
  readonly winRate: number;
  /** The 95% Wilson score interval of the win rate. */
  readonly interval: { readonly low: number; readonly high: number };
  /** How many were lost for each reason. */
  readonly losses: Readonly<Record<LossReason, number>>;
  /** The cures discovered in all games together, which tells apart two bots that never win. */
  readonly cures: number;
}

export type AnyEvaluation = Evaluation<RulesetId>;

/** The parts of an evaluation from which the rest follows. */
export type Tally = Omit<AnyEvaluation, 'winRate' | 'interval'>;

export function lossesBy(count: (reason: LossReason) => number): Record<LossReason, number> {
  return {
    outbreaks: count('outbreaks'),
    cubes: count('cubes'),
    'player-deck': count('player-deck'),
    'infection-rate': count('infection-rate'),
  };
}

export function conclude({ options, seeds, games, wins, losses, cures }: Tally): AnyEvaluation {
  const interval = { low: wilsonLow(wins, games), high: 1 - wilsonLow(games - wins, games) };
  return { options, seeds, games, wins, winRate: wins / games, interval, losses, cures };
}

/** The normal distribution's 97.5th percentile. */
const Z = 1.959963984540054;

function wilsonLow(wins: number, games: number): number {
  if (wins === 0) return 0;
  const spread = Z * Math.sqrt((wins * (games - wins)) / games + (Z * Z) / 4);
  return (wins + (Z * Z) / 2 - spread) / (games + Z * Z);
}

/** Checks options less their seed, and writes them in one way, so that two spellings of a setting are equal. */
export function fullOptions(input: object): AnyEvaluation['options'] {
  const { options } = readOptions({ ...input, seed: 0 });
  const { ruleset, settings, players } = createGame(options);
  const { difficulty, epidemics, events, crises, houseRules } = settings;
  return {
    ruleset,
    players: typeof options.players === 'number' ? players.map(() => 'random') : options.players,
    ...(difficulty ? { difficulty } : { epidemics }),
    events: [...events],
    crises: [...crises],
    houseRules: [...houseRules],
    ...(options.firstPlayer === undefined ? {} : { firstPlayer: options.firstPlayer }),
  };
}
