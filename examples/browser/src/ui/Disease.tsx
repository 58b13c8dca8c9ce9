import type { ReactNode, SVGProps } from 'react';
import type { Color } from '../game/types';

/** Each disease has a shape of its own, so that nothing is told by color alone. */
const SHAPES: Record<Color, string> = {
  blue: 'M0-9A9 9 0 1 0 0 9A9 9 0 1 0 0-9Z',
  yellow: 'M0-10L10.5 8H-10.5Z',
  black: 'M-8-8H8V8H-8Z',
  red: 'M0-10.5L10.5 0L0 10.5L-10.5 0Z',
  purple: 'M0-11L3.3-4L10.5-3L5.3 2.2L6.5 9.5L0 6L-6.5 9.5L-5.3 2.2L-10.5-3L-3.3-4Z',
};

/** A disease's shape, about 20 units wide, for use inside an SVG. */
export function DiseaseShape({ color, ...rest }: { color: Color } & SVGProps<SVGPathElement>): ReactNode {
  return <path {...rest} className={`shape ${color}`} d={SHAPES[color]} />;
}

export function DiseaseIcon({ color }: { color: Color }): ReactNode {
  return (
    <svg className="icon" viewBox="-12 -12 24 24" aria-hidden>
      <DiseaseShape color={color} />
    </svg>
  );
}
