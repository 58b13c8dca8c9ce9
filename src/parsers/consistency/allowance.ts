import { sum } from '../../model/collections.js';
import type { Game } from '../../rules/game.js';
import type { Allowance } from '../../rules/hooks.js';

/** All that the game's cards can bring about, together. */
export function allowanceOf(game: Game): Required<Allowance> {
  const all = game.rules.hooks.allows.map((allows) => allows(game));
  const total = (key: 'actions' | 'infectSteps' | 'draws'): number => sum(all.map((each) => each[key] ?? 0));
  return {
    actions: total('actions'),
    infectSteps: total('infectSteps'),
    draws: total('draws'),
    cubesWanted: Math.max(1, ...all.map(({ cubesWanted = 1 }) => cubesWanted)),
    lostCubes: all.some(({ lostCubes }) => lostCubes),
    eradicatedCubes: all.some(({ eradicatedCubes }) => eradicatedCubes),
    anyEnding: all.some(({ anyEnding }) => anyEnding),
  };
}
