import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { Lines } from '../panels/Log';

/** What the last card did, so that the players can do the same on their board. */
export function Upkeep(): ReactNode {
  const { timeline } = useGame();
  const last = timeline.past.findLastIndex(({ effects }) =>
    effects.some(({ type }) => type === 'card-drawn' || type === 'infection-card-drawn'),
  );
  const steps = timeline.past.slice(Math.max(0, last));
  if (last < 0 || steps.some(({ before }) => before?.turn.phase === 'action')) return null;
  return (
    <div className="upkeep">
      {steps.map((step, index) => (
        <Lines key={index} step={step} />
      ))}
    </div>
  );
}
