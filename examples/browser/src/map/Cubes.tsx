import type { ReactNode } from 'react';
import { heldUntil, type Cue } from '../game/cues';
import type { City, Color } from '../game/types';
import { DiseaseShape } from '../ui/Disease';

export interface Heap {
  color: Color;
  count: number;
}

const STEP = 15;
/** A heap of this size is outlined as a warning. */
const TALL = 3;

/** A city's cubes, one row to a color. A new cube appears at its effect's cue. */
export function Cubes({ city, heaps, cues }: { city: City; heaps: Heap[]; cues: Cue[] }): ReactNode {
  return heaps.map(({ color, count }, row) => {
    const arrivals = cues.filter(
      ({ effect }) => effect.type === 'cube-placed' && effect.city === city && effect.color === color,
    );
    const held = (index: number) => {
      const cue = arrivals[index - (count - arrivals.length)];
      return cue ? { className: 'arriving', style: heldUntil(cue.at) } : {};
    };
    return (
      <g
        key={color}
        transform={`translate(10 ${-row * 20})`}
        className={count >= TALL ? 'heap tall' : 'heap'}
      >
        <rect y={-10} width={count * STEP + 5} height={20} rx={5} {...held(0)} />
        {Array.from({ length: count }, (_, index) => (
          <g key={index} {...held(index)}>
            <DiseaseShape color={color} transform={`translate(${10 + index * STEP}) scale(0.68)`} />
          </g>
        ))}
      </g>
    );
  });
}
