import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { PawnShape } from '../ui/Pawn';
import { placeOf, translate } from './geometry';

/** The pawns, fanned out where they share a city: mostly to the left, since its cubes lie to the right. */
export function Pawns(): ReactNode {
  const { state } = useGame();
  return state.players.map((player, seat) => {
    const company = state.players.filter(({ city }) => city === player.city);
    const place = company.indexOf(player) - (company.length - 1) * 0.75;
    const { x, y } = placeOf(state, player.city);
    return (
      <g
        key={seat}
        aria-hidden
        className={seat === state.turn.player ? 'pawn current' : 'pawn'}
        style={{
          transform: translate({ x: x + place * 21, y: y - (state.stations.includes(player.city) ? 15 : 7) }),
        }}
      >
        <PawnShape table={state} seat={seat} />
      </g>
    );
  });
}
