// Which macro actions are worth playing out.
import type { RulesetId } from '../../../model/games.js';
import type { AnyAction, AnyActionType, AnyCity } from '../../../model/wide.js';
import { colorsIn } from '../../../rules/board/cubes.js';
import type { Game } from '../../../rules/game.js';
import { cubesAt, currentPlayer, isCured, ownRulesOf, powersOf } from '../../../rules/table.js';
import { Priorities } from '../../greedy/priorities.js';
import type { MacroAction } from '../../kit/macro-actions.js';

export type Macro = MacroAction<RulesetId>;

/** Work whose effect depends on the pawn's city. Any other is the same wherever it can be done. */
const LOCAL: readonly AnyActionType[] = [
  'treat',
  'take-sample',
  'quarantine',
  'build-station',
  'recover-card',
  'collect-vaccine',
  'distribute-vaccine',
];

/** For each piece of work, the shortest way to it and the shortest that costs no card. */
export function errandsAmong(game: Game, macros: readonly Macro[]): Macro[] {
  const priorities = new Priorities(game);
  const costs = new Map<string, { length: number; cards: number }>();
  return macros.filter((macro) => {
    const { kind, actions, to, spends } = macro;
    if (kind === 'other' || spends.length > 1) return false;
    if (kind === 'move') return clears(game, to);
    const work = actions.at(-1)!;
    if (actions.length > 1 && !isWorthJourney(priorities, macro, work)) return false;
    const key = JSON.stringify(work) + (LOCAL.includes(work.type) ? to : '');
    const known = costs.get(key);
    if (known && known.cards <= spends.length && (known.length < actions.length || known.cards === 0))
      return false;
    costs.set(key, { length: actions.length, cards: spends.length });
    return true;
  });
}

function isWorthJourney(game: Priorities, { to, spends }: Macro, work: AnyAction): boolean {
  switch (work.type) {
    case 'treat':
    case 'take-sample':
      return spends.length === 0 || isCured(game.table, work.color) || danger(game, to) > 1;
    case 'quarantine':
      return (
        danger(game, to) > 1 + spends.length && (!work.from || danger(game, work.from) < danger(game, to))
      );
    case 'build-station':
      return !work.from && game.stationDistance(to) > (game.lab ? 0 : 1) + spends.length;
    default:
      return true;
  }
}

/** The most cubes of one color in a city. One that no Treat removes counts for one more. */
function danger(game: Game, city: AnyCity): number {
  const cubes = colorsIn(game, city).map(
    (color) => cubesAt(game.table, city, color) + Number(!!ownRulesOf(game.rules, color)?.untreatable),
  );
  return Math.max(0, ...cubes);
}

/** Whether to go to a city is an errand in itself. */
function clears(game: Game, city: AnyCity): boolean {
  const { onArrival, clearsCured } = powersOf(game);
  if (!onArrival && !game.table.turn.mobileHospital) return false;
  const colors = colorsIn(game, city);
  return clearsCured ? colors.some((color) => isCured(game.table, color)) : colors.length > 0;
}

/** The moves that could end a turn: all that cost no card, and flights to where there is something to do. */
export function placingsAmong(game: Game, macros: readonly Macro[]): Macro[] {
  const { players, stations } = game.table;
  const reached = new Set([currentPlayer(game.table).city]);
  const moves = macros.filter(({ kind }) => kind === 'move');
  for (const { to, spends } of moves) if (spends.length === 0) reached.add(to);
  const isLandmark = (city: AnyCity): boolean =>
    danger(game, city) > 1 ||
    stations.includes(city) ||
    players.some((player) => player.city === city || player.hand.includes(city));
  return moves.filter(
    ({ to, spends }) => spends.length === 0 || (spends.length === 1 && !reached.has(to) && isLandmark(to)),
  );
}
