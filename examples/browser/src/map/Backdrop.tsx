import type { RulesetId } from 'pandemic-rules';
import { layoutOf } from 'pandemic-rules/diagram';
import { memo, type ReactNode } from 'react';
import coasts from 'virtual:coasts';

/** The land, in an SVG of its own so that the browser need not repaint it when a piece moves. */
export const Backdrop = memo(function Backdrop({ ruleset }: { ruleset: RulesetId }): ReactNode {
  const layout = layoutOf(ruleset);
  const { land, grid } = coasts[ruleset];
  return (
    <svg className="backdrop" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden>
      <path className="grid" d={grid} />
      <path className="land" d={land} />
    </svg>
  );
});
