import { rulesetOf, type RulesetId } from 'pandemic-rules';
import { memo, type ReactNode } from 'react';
import type { City } from '../game/types';
import { useWords } from '../labels/words';
import { between } from './geometry';
import { exitOf, layoutOf, type Layout } from './layout';

/** Every link. Those of the `lit` city stand out. */
export const Links = memo(function Links({ ruleset, lit }: { ruleset: RulesetId; lit?: City }): ReactNode {
  const layout = layoutOf(ruleset);
  return (
    <g aria-hidden>
      {rulesetOf(ruleset).links.map(([a, b]) => (
        <g key={`${a} ${b}`} className={a === lit || b === lit ? 'link lit' : 'link'}>
          <Link layout={layout} from={a} to={b} />
          {exitOf(layout, a, b) && <Link layout={layout} from={b} to={a} />}
        </g>
      ))}
    </g>
  );
});

/** A link across the Pacific runs off the map's edge, where it names the city at its other end. */
function Link({ layout, from, to }: { layout: Layout; from: City; to: City }): ReactNode {
  const { language } = useWords();
  const start = layout.at(from);
  const exit = exitOf(layout, from, to);
  if (!exit) return <line x1={start.x} y1={start.y} x2={layout.at(to).x} y2={layout.at(to).y} />;
  const beyond = between(start, exit, 20);
  const west = exit.x < start.x;
  return (
    <>
      <line className="overseas" x1={start.x} y1={start.y} x2={beyond.x} y2={beyond.y} />
      <text
        x={exit.x + (west ? 4 : -4)}
        y={exit.y + (exit.y > start.y + 20 ? 14 : -14)}
        textAnchor={west ? 'start' : 'end'}
      >
        {language.name(to)}
      </text>
    </>
  );
}
