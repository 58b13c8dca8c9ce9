import type { ReactNode } from 'react';
import type { Table } from '../game/types';
import { useWords } from '../labels/words';

interface Props {
  table: Table;
  seat: number;
}

/** A pin with its role's initial, or else its seat's number. Its point is at the origin, for use inside an SVG. */
export function PawnShape({ table, seat }: Props): ReactNode {
  const { name, number } = useWords();
  const initials = table.players.map(({ role }) => role !== 'none' && name(role)[0]);
  const isOwn = initials.filter((initial) => initial === initials[seat]).length === 1;
  return (
    <g className={`pawn-shape seat-${seat}`}>
      <path className="pin" d="M0 0C-4-7-12-11-12-20A12 12 0 1 1 12-20C12-11 4-7 0 0Z" />
      <text y={-14.5}>{(isOwn && initials[seat]) || number(seat + 1)}</text>
    </g>
  );
}

export function PawnIcon(props: Props): ReactNode {
  return (
    <svg className="pawn-icon" viewBox="-14 -34 28 36" aria-hidden>
      <PawnShape {...props} />
    </svg>
  );
}
