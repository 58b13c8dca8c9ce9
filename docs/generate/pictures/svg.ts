import { escaped } from '../markdown.js';

export type Point = readonly [x: number, y: number];
type Attributes = Readonly<Record<string, string | number | undefined>>;

export const INK = '#1f2933';
export const PAPER = '#fbfaf6';
export const LINE = '#66727f';

export function element(name: string, attributes: Attributes, content?: string): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${value}"`,
  );
  return `<${name}${pairs.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

/** Lines of text, centered on a point unless `style` anchors them otherwise. */
export function text(
  [x, y]: Point,
  lines: readonly string[],
  size: number,
  style: Attributes = {},
): string[] {
  const leading = size * 1.15;
  const first = y - ((lines.length - 1) * leading) / 2 + size * 0.35;
  return lines.map((line, index) =>
    element(
      'text',
      { x, y: Math.round(first + index * leading), 'font-size': size, ...style },
      escaped(line),
    ),
  );
}

export function box([x, y]: Point, width: number, height: number, style: Attributes): string {
  return element('rect', { x: x - width / 2, y: y - height / 2, width, height, rx: 10, ...style });
}

export function line(points: readonly Point[], dashed: boolean, style: Attributes = {}): string {
  const dashes = dashed ? '7 6' : undefined;
  return element('polyline', {
    points: points.join(' '),
    fill: 'none',
    stroke: LINE,
    'stroke-width': 2,
    'stroke-dasharray': dashes,
    ...style,
  });
}

/** It brings its own background, so that it reads on a dark page too. */
export function picture(title: string, [width, height]: Point, parts: readonly string[]): string {
  const content = [
    element('title', {}, escaped(title)),
    element('rect', { width, height, fill: PAPER }),
    ...parts,
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    width,
    'font-family': 'Helvetica, Arial, sans-serif',
    'text-anchor': 'middle',
    fill: INK,
  };
  return `${element('svg', root, `\n${content.join('\n')}\n`)}\n`;
}
