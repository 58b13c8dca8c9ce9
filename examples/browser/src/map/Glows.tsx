import { cubesAt, rulesetOf } from 'pandemic-rules';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { placeOf } from './geometry';

/** A haze around each infected city, wider with every cube, so that trouble shows from across the map. */
export function Glows(): ReactNode {
  const { state } = useGame();
  const { cities, colors } = rulesetOf(state);
  return colors.map((color) => (
    <g key={color} className={`glow ${color}`} fill={`url(#glow-${color})`} aria-hidden>
      <radialGradient id={`glow-${color}`}>
        <stop offset={0.15} stopOpacity={0.55} />
        <stop offset={1} stopOpacity={0} />
      </radialGradient>
      {cities.map((city) => {
        const cubes = cubesAt(state, city, color);
        const { x, y } = placeOf(state, city);
        return cubes > 0 && <circle key={city} cx={x} cy={y} r={12 + 17 * cubes} />;
      })}
    </g>
  ));
}
