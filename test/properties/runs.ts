import fc from 'fast-check';
import { games, play, type Family, type Game, type Move } from '../support/index.js';

/** `PROPERTY_SEED=2 PROPERTY_SCALE=20` searches other games, and twenty times as many. */
const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);

/** Every property sees the same games, so each is played once for all of them. Only one family's are kept. */
const played = new Map<string, Move[]>();
let kept: Family | undefined;

function movesOf(family: Family, game: Game, scope: string): Move[] {
  if (family !== kept) played.clear();
  kept = family;
  const key = scope + JSON.stringify(game);
  const moves = played.get(key) ?? [...play(game)];
  if (SCALE === 1) played.set(key, moves);
  return moves;
}

/** Ways to state a property of `count` generated games of one family. Each `scope` plays them anew. */
export function runsOf(family: Family, count: number, scope = 'alone') {
  const everyGame = (holds: (moves: Move[], game: Game) => void) =>
    fc.assert(
      fc.property(games(family), (game) => holds(movesOf(family, game, scope), game)),
      { seed: SEED, numRuns: count * SCALE },
    );
  const everyMove = (holds: (move: Move) => void) =>
    everyGame((moves) => {
      for (const [index, move] of moves.entries()) {
        try {
          holds(move);
        } catch (cause) {
          const actions = moves.slice(0, index + 1).map(({ action }) => JSON.stringify(action));
          throw new Error(`Broken by the last of these actions:\n${actions.join('\n')}`, { cause });
        }
      }
    });
  return { everyGame, everyMove };
}
