import type { GameId } from 'pandemic-rules';
import type { Layout, Point } from 'pandemic-rules/diagram';
import { memo, type ReactNode } from 'react';
import type { City } from '../game/types';
import { useWords } from '../labels/words';

/** Every link. Those of the `lit` city stand out. */
export const Links = memo(function Links({ layout, lit }: { layout: Layout<GameId>; lit?: City }): ReactNode {
  return (
    <g aria-hidden>
      {layout.links.map(({ from, to, wraps, lines }) => (
        <g key={`${from} ${to}`} className={from === lit || to === lit ? 'link lit' : 'link'}>
          {lines.map(([start, end], index) =>
            wraps ? (
              <Exit key={index} start={start} edge={end} toward={index === 0 ? to : from} />
            ) : (
              <line key={index} x1={start.x} y1={start.y} x2={end.x} y2={end.y} />
            ),
          )}
        </g>
      ))}
    </g>
  );
});

/** Half of a link that wraps. It names its far end at the map's edge, and runs on in case the frame is wider. */
function Exit({ start, edge, toward }: { start: Point; edge: Point; toward: City }): ReactNode {
  const { name } = useWords();
  const beyond = (axis: keyof Point): number => start[axis] + 20 * (edge[axis] - start[axis]);
  const west = edge.x < start.x;
  return (
    <>
      <line className="overseas" x1={start.x} y1={start.y} x2={beyond('x')} y2={beyond('y')} />
      <text
        x={edge.x + (west ? 4 : -4)}
        y={edge.y + (edge.y > start.y ? 17 : -8)}
        textAnchor={west ? 'start' : 'end'}
      >
        {name(toward)}
      </text>
    </>
  );
}
