import { rulesetOf } from 'pandemic-rules';
import { layoutOf } from 'pandemic-rules/diagram';
import type { CSSProperties, ReactNode } from 'react';
import { useGame } from '../game/context';
import { heldUntil, type Cue } from '../game/cues';
import type { City } from '../game/types';
import { DiseaseShape } from '../ui/Disease';
import { placeOf, translate } from './geometry';

/** Draws the effects of the latest step on the map, each at its cue. */
export function Flashes({ cues }: { cues: Cue[] }): ReactNode {
  const { state } = useGame();
  return (
    <g key={state.tick} className="flashes" aria-hidden>
      {cues.map((cue, index) => (
        <Flash key={index} {...cue} />
      ))}
    </g>
  );
}

function Flash({ effect, at }: Cue): ReactNode {
  const { state } = useGame();
  const { board } = rulesetOf(state);
  const wave = (city: City, kind: string, delay = 0): ReactNode => (
    <g style={{ transform: translate(placeOf(state, city)) }}>
      <circle className={`wave ${kind}`} r={30} style={heldUntil(at + delay)} />
    </g>
  );
  switch (effect.type) {
    case 'infection-card-drawn':
      return effect.city in board && wave(effect.city, `infection ${board[effect.city]?.color}`);
    case 'outbreak':
      return (
        <>
          {wave(effect.city, 'outbreak')}
          {wave(effect.city, 'outbreak', 250)}
        </>
      );
    case 'cube-prevented':
    case 'cubes-removed':
    case 'station-built':
      return wave(effect.city, 'relief');
    case 'cube-placed': {
      if (effect.source === effect.city) return null;
      const ends = [effect.city, effect.source];
      const link = layoutOf(state).links.find(({ from, to }) => ends.includes(from) && ends.includes(to));
      const edge = link?.wraps ? link.lines[link.from === effect.city ? 0 : 1]?.[1] : undefined;
      const flight: CSSProperties & Record<'--from' | '--to', string> = {
        '--from': translate(edge ?? placeOf(state, effect.source)),
        '--to': translate(placeOf(state, effect.city)),
        ...heldUntil(at - 400),
      };
      return (
        <g className="spore" style={flight}>
          <DiseaseShape color={effect.color} />
        </g>
      );
    }
    default:
      return null;
  }
}
