import { memo, type ReactNode } from 'react';
import coasts from 'virtual:coasts';

/** The land of a game that has any, in an SVG of its own so that it is not repainted when a piece moves. */
export const Backdrop = memo(function Backdrop({
  game,
  viewBox,
}: {
  game: string;
  viewBox: string;
}): ReactNode {
  const coast = coasts.find(({ games }) => games.includes(game));
  return (
    <svg className="backdrop" viewBox={viewBox} aria-hidden>
      <path className="grid" d={coast?.grid} />
      <path className="land" d={coast?.land} />
    </svg>
  );
});
