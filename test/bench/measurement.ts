import type { GameId, GameOptions } from 'pandemic-rules';
import {
  type Bot,
  evaluate,
  type Evaluation,
  plannerBot,
  type PlannerEffort,
  type SeedRange,
  winChance,
} from 'pandemic-rules/bots';

const BRINK = { ruleset: 'on-the-brink', players: 4, difficulty: 'standard' } as const;

export const SETTINGS: Record<string, Omit<GameOptions<GameId>, 'seed'>> = {
  'Four, Standard': { players: 4, difficulty: 'standard' },
  'Four, Heroic': { players: 4, difficulty: 'heroic' },
  'Two, Standard': { players: 2, difficulty: 'standard' },
  'Hot Zone': { ruleset: 'hot-zone-north-america', players: 4, difficulty: 'standard' },
  'On the Brink': BRINK,
  'Virulent Strain': { ...BRINK, challenges: ['virulent-strain'] },
  Mutation: { ...BRINK, challenges: ['mutation'] },
};

/** A chance to win that was given at the start of a turn, and how that game ended. */
export interface Estimate {
  readonly chance: number;
  readonly won: boolean;
}

export interface Measurement {
  readonly setting: string;
  readonly result: Evaluation<GameId>;
  /** The time spent in `choose`. */
  readonly cpuSeconds: number;
  readonly estimates: readonly Estimate[];
}

/** Plays the same games as the arena, and asks for `winChance` at the start of each turn. */
export function measure(setting: string, effort: PlannerEffort, seeds: SeedRange): Measurement {
  const estimates: Estimate[] = [];
  let chances: number[] = [];
  let cpuSeconds = 0;
  const watchedBot = (seed: number): Bot<GameId> => {
    const bot = plannerBot(seed, { effort });
    return {
      choose(table) {
        const start = process.cpuUsage();
        const action = bot.choose(table);
        const { user, system } = process.cpuUsage(start);
        cpuSeconds += (user + system) / 1e6;
        if (table.turn.number > chances.length) chances.push(winChance(table));
        return action;
      },
    };
  };
  const result = evaluate<GameId>(watchedBot, { ...SETTINGS[setting]!, seeds }, ({ state }) => {
    estimates.push(...chances.map((chance) => ({ chance, won: state.outcome?.result === 'won' })));
    chances = [];
  });
  return { setting, result, cpuSeconds, estimates };
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function table(head: readonly string[], rows: readonly (string | number)[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function winRateTable(measurements: readonly Measurement[]): string {
  const rows = measurements.map(({ setting, result: { games, winRate, interval, losses }, cpuSeconds }) => [
    setting,
    games,
    `${percent(winRate)} (${percent(interval.low)} to ${percent(interval.high)})`,
    `${losses.outbreaks}, ${losses.cubes}, ${losses['player-deck']}`,
    (cpuSeconds / games).toFixed(2),
  ]);
  return table(['Setting', 'Games', 'Won', 'Lost to outbreaks, cubes, deck', 'CPU seconds a game'], rows);
}

const BANDS = [0, 0.2, 0.4, 0.6, 0.8, 0.9, 0.97, 1];

export function calibrationTable(measurements: readonly Measurement[]): string {
  const all = measurements.flatMap(({ estimates }) => estimates);
  const rows = BANDS.slice(1).map((top, band) => {
    const within = all.filter(({ chance }) => chance >= BANDS[band]! && (chance < top || top === 1));
    const said = mean(within.map(({ chance }) => chance));
    const won = mean(within.map(({ won }) => Number(won)));
    return [`${100 * BANDS[band]!}% to ${100 * top}%`, within.length, percent(said), percent(won)];
  });
  const brier = mean(all.map(({ chance, won }) => (chance - Number(won)) ** 2));
  return `${table(['Estimate', 'Turns', 'Mean estimate', 'Won'], rows)}\n\nBrier score: ${brier.toFixed(4)}`;
}
