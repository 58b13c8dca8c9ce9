// Compiled by types.test.ts, and never run.
import { createGame, type Action, type City, type Variant } from 'pandemic-rules';
import {
  compare,
  evaluate,
  greedyBot,
  isCity,
  mergeEvaluations,
  plannerBot,
  playGame,
  playGameAsync,
  randomBot,
  routes,
  team,
  type AsyncBot,
  type Bot,
  type Evaluation,
} from 'pandemic-rules/bots';

declare const variant: Variant;
declare const baseBot: Bot;
declare const remote: AsyncBot;
const seeds = { from: 1, to: 2 };
const custom = { ruleset: 'custom', variant, players: 2 } as const;
const base = createGame({ seed: 1, players: 2 });

export const move: Action<'custom'> = greedyBot(1).choose(createGame({ ...custom, seed: 1 }));
export const merged: Evaluation<'custom'> = mergeEvaluations([evaluate(greedyBot, { ...custom, seeds })]);
export const cities: City[] | undefined = base.players[0]?.hand.filter((card) => isCity(base, card));
export const ends: City[] = routes(base).map(({ to }) => to);

compare(greedyBot, randomBot, { ...custom, seeds });
playGame(team([greedyBot(1), randomBot(1)]), { ...custom, seed: 1 });
playGame(team([plannerBot(1), baseBot]), { seed: 1, players: 2 });
playGame(team([plannerBot(1), greedyBot(1)]), { ...custom, seed: 1 });
playGame(team([greedyBot(1), baseBot]), { seed: 1, players: 2 });
void playGameAsync(team([greedyBot(1), remote]), { seed: 1, players: 2 });
// @ts-expect-error A bot for the base game knows no other board.
playGame(baseBot, { ...custom, seed: 1 });
// @ts-expect-error Only playGameAsync awaits.
playGame(team([baseBot, remote]), { seed: 1, players: 2 });
