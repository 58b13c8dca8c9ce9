import { readFileSync } from 'node:fs';
import type { GameId, GameOptions } from 'pandemic-rules';
import {
  type Bot,
  evaluate,
  type Evaluation,
  mergeEvaluations,
  plannerBot,
  type PlannerEffort,
  type SeedRange,
  winChance,
} from 'pandemic-rules/bots';

export interface Row {
  readonly title: string;
  readonly options: Omit<GameOptions<GameId>, 'seed'>;
  readonly games: number;
}

const FOUR = { players: 4, difficulty: 'standard' } as const;
const BRINK = { ...FOUR, ruleset: 'on-the-brink' } as const;
const LAB = { ...FOUR, ruleset: 'in-the-lab' } as const;
const EMERGENCY = { ...FOUR, ruleset: 'state-of-emergency' } as const;
const EASY = { difficulty: 'introductory' } as const;

const row = (title: string, options: Row['options'], games = 1000): Row => ({ title, options, games });

/** A new row goes last, since a row's place gives its seeds. */
export const ROWS: Record<string, Row> = {
  base: row('Base game', FOUR),
  heroic: row('Heroic', { ...FOUR, difficulty: 'heroic' }),
  two: row('Two players', { ...FOUR, players: 2 }),
  'hot-zone': row('Hot Zone', { ...FOUR, ruleset: 'hot-zone-north-america' }),
  brink: row('On the Brink', BRINK),
  strain: row('With Virulent Strain', { ...BRINK, challenges: ['virulent-strain'] }),
  mutation: row('With Mutation', { ...BRINK, challenges: ['mutation'] }),
  'in-the-lab': row('In the Lab', LAB, 300),
  quarantines: row('State of Emergency, quarantines', { ...EMERGENCY, challenges: ['quarantines'] }, 300),
  emergencies: row(
    'State of Emergency, Emergency Events',
    { ...EMERGENCY, challenges: ['emergency-events'] },
    300,
  ),
  lab: row('The Lab challenge, Introductory', { ...LAB, ...EASY, challenges: ['lab'] }, 300),
  solo: row('Solo, Introductory', { ...LAB, ...EASY, players: 1 }, 300),
  superbug: row('The Superbug, Introductory', { ...EMERGENCY, ...EASY, challenges: ['superbug'] }, 300),
};

/** Rows that shared seeds would share their luck. */
export function firstSeedOf(name: string): number {
  return 100_000 * (Object.keys(ROWS).indexOf(name) + 1) + 1;
}

/** A chance to win that was given at the start of a turn, and whether that game was won. */
type Estimate = readonly [chance: number, won: boolean];

export interface Measurement {
  readonly result: Evaluation<GameId>;
  /** The CPU time spent in `choose`, in round trips of the yardstick. */
  readonly units: number;
  readonly estimates: readonly Estimate[];
}

const yardstick: unknown = JSON.parse(readFileSync(new URL('yardstick.json', import.meta.url), 'utf8'));
const ROUND_TRIPS = 200;

function cpuTimeOf(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

/** Plays the same games as the arena, asks for `winChance` at the start of each turn, and times the unit after each game. */
export function measure({ options }: Row, effort: PlannerEffort, seeds: SeedRange): Measurement {
  const estimates: Estimate[] = [];
  const unitTimes: number[] = [];
  let chances: number[] = [];
  let time = 0;
  const watchedBot = (seed: number): Bot<GameId> => {
    const bot = plannerBot(seed, { effort });
    return {
      choose(table) {
        let action;
        time += cpuTimeOf(() => (action = bot.choose(table)));
        if (table.turn.number > chances.length) chances.push(winChance(table));
        return action!;
      },
    };
  };
  const result = evaluate<GameId>(watchedBot, { ...options, seeds }, ({ state }) => {
    estimates.push(...chances.map((chance): Estimate => [chance, state.outcome?.result === 'won']));
    chances = [];
    unitTimes.push(
      cpuTimeOf(() => {
        for (let trip = 0; trip < ROUND_TRIPS; trip++) JSON.parse(JSON.stringify(yardstick));
      }),
    );
  });
  return { result, units: (time * ROUND_TRIPS) / mean(unitTimes), estimates };
}

export function merged(parts: readonly Measurement[]): Measurement {
  return {
    result: mergeEvaluations(parts.map(({ result }) => result)),
    units: parts.reduce((total, { units }) => total + units, 0),
    estimates: parts.flatMap(({ estimates }) => estimates),
  };
}

function percent(share: number): string {
  return (100 * share).toFixed(1);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function table(head: readonly string[], rows: readonly (string | number)[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function winRateTable(measurements: readonly (readonly [Row, Measurement])[]): string {
  const rows = measurements.map(([{ title }, { result, units, estimates }]) => [
    title,
    result.games,
    `${percent(result.winRate)} (${percent(result.interval.low)}–${percent(result.interval.high)})`,
    [result.losses.outbreaks, result.losses.cubes, result.losses['player-deck']].join(', '),
    (1000 * Math.round(units / result.games / 1000)).toLocaleString('en'),
    percent(mean(estimates.map(([chance, won]) => chance - Number(won)))),
    mean(estimates.map(([chance, won]) => (chance - Number(won)) ** 2)).toFixed(3),
  ]);
  return table(['Game', 'Games', 'Won, %', 'Lost to outbreaks, cubes, deck', 'Units', 'Bias', 'Brier'], rows);
}

const BANDS = [0, 0.2, 0.4, 0.6, 0.8, 0.9, 0.97, 1];

export function calibrationTable(measurements: readonly Measurement[]): string {
  const all = measurements.flatMap(({ estimates }) => estimates);
  const rows = BANDS.slice(1).map((top, band) => {
    const within = all.filter(([chance]) => chance >= BANDS[band]! && (chance < top || top === 1));
    const said = mean(within.map(([chance]) => chance));
    const won = mean(within.map(([, won]) => Number(won)));
    return [
      `${100 * BANDS[band]!}% to ${100 * top}%`,
      within.length,
      `${percent(said)}%`,
      `${percent(won)}%`,
    ];
  });
  return table(['Estimate', 'Turns', 'Mean estimate', 'Won'], rows);
}
