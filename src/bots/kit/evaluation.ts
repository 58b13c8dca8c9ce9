// The result of rating a bot: plain JSON, made of counts, so that results add up exactly.
import * as v from 'valibot';
import { rulesFor } from '../../engine/guard.js';
import type { GameId, RulesetId } from '../../model/games.js';
import type { LossReason } from '../../model/state.js';
import { object, whole, type Schema } from '../../schema/schema.js';
import type { GameOptions } from '../../setup/options.js';
import { readStart } from './start.js';
import { wilsonInterval, type Interval } from './statistics.js';

/** The whole numbers from `from` to `to`, both included. */
export interface SeedRange {
  /** The first seed, 0 or more. */
  readonly from: number;
  /** The last seed. */
  readonly to: number;
}

/** How one game ended. */
export interface SeedResult {
  /** The seed that dealt it. */
  readonly seed: number;
  /** `won`, or the reason for the loss. */
  readonly ending: 'won' | LossReason;
  /** The cures discovered. */
  readonly cures: number;
}

/** How a bot did over some seeds. It is plain JSON, and the same on every machine. */
export interface Evaluation<R extends GameId = 'base', Options = Omit<GameOptions<R>, 'seed'>> {
  /** The options of every game, with their defaults filled in; or `{ position }`. */
  readonly options: Options;
  /** The seeds played, in rising order. Ranges that touch are joined. */
  readonly seeds: readonly SeedRange[];
  /** How many games were played: one for each seed. */
  readonly games: number;
  /** How many were won. */
  readonly wins: number;
  /** `wins / games`. */
  readonly winRate: number;
  /** The 95% Wilson score interval of the win rate. */
  readonly interval: Interval;
  /** How many were lost for each reason. */
  readonly losses: Readonly<Record<LossReason, number>>;
  /** The cures discovered in all games together, which tells apart two bots that never win. */
  readonly cures: number;
  /** Each game's result, in the order of `seeds`, if the option `bySeed` asked for it. */
  readonly bySeed?: readonly SeedResult[];
}

export type AnyEvaluation = Evaluation<RulesetId, object>;

/** The ranges of seeds, and the results by seed, in one evaluation. */
export const LONGEST_LIST = 333_333;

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

export const ENDINGS = ['won', 'outbreaks', 'cubes', 'player-deck', 'infection-rate'] as const;

export function countEndings(
  results: Iterable<SeedResult>,
): Pick<Tally, 'games' | 'wins' | 'losses' | 'cures'> {
  const counts = { games: 0, wins: 0, losses: lossesBy(() => 0), cures: 0 };
  for (const { ending, cures } of results) {
    counts.games++;
    counts.cures += cures;
    if (ending === 'won') counts.wins++;
    else counts.losses[ending]++;
  }
  return counts;
}

export function conclude({ options, seeds, games, wins, losses, cures, bySeed }: Tally): AnyEvaluation {
  const interval = wilsonInterval(wins, games);
  return {
    options,
    seeds,
    games,
    wins,
    winRate: wins / games,
    interval,
    losses,
    cures,
    ...(bySeed && { bySeed }),
  };
}

export function seedRangeSchema(): Schema<SeedRange> {
  const seed = whole(0, Number.MAX_SAFE_INTEGER);
  return v.pipe(
    object({ from: seed, to: seed }),
    v.forward(
      v.check(({ from, to }) => from <= to, 'a seed no lower than from'),
      ['to'],
    ),
  );
}

/** Checks options less their seed, and writes them in one way, so that two spellings of a setting are equal. */
export function fullOptions(input: object): AnyEvaluation['options'] {
  const { source, state } = readStart({ ...input, seed: 0 });
  if (source.position) {
    const { seed, ...position } = source.position;
    return { position };
  }
  const { options } = source;
  const { ruleset, settings, players } = state;
  const { difficulty, epidemics, events, crises, houseRules, variant, challenges, expansions, bonusCards } =
    settings;
  const usual = difficulty && rulesFor(state).difficulties[difficulty]?.epidemics;
  return {
    ruleset,
    ...(variant && { variant }),
    players: typeof options.players === 'number' ? players.map(() => 'random') : options.players,
    ...(difficulty && { difficulty }),
    ...(epidemics !== usual && { epidemics }),
    ...(expansions && { expansions: [...expansions] }),
    ...(bonusCards && { bonusCards: [...bonusCards] }),
    // An expansion picks its events unless they are given, and its challenges decide its crises.
    ...((options.events || !challenges) && { events: [...events] }),
    ...(challenges ? { challenges: [...challenges] } : { crises: [...crises] }),
    houseRules: [...houseRules],
    ...(options.firstPlayer === undefined ? {} : { firstPlayer: options.firstPlayer }),
  };
}
