// SVG as text. Every attribute and every word passes through `escaped`.
import type { Point } from '../geometry.js';

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** What XML cannot hold, even as a character reference. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function escaped(text: string): string {
  return text.replace(NOT_XML, '\ufffd').replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** An element around `children`, which are markup already. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const pairs = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? Math.round(value * 100) / 100 : escaped(value)}"`;
  });
  const start = `<${name}${pairs.join('')}`;
  return children.length > 0 ? `${start}>${children.join('')}</${name}>` : `${start}/>`;
}

export function text(words: string, attributes: Attributes): string {
  return element('text', attributes, escaped(words));
}

export function translate({ x, y }: Point): string {
  return `translate(${Math.round(x)} ${Math.round(y)})`;
}

export function moved(to: Point, ...children: string[]): string {
  return element('g', { transform: translate(to) }, ...children);
}
