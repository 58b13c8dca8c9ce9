/**
 * Where to draw the cities of any board, and a picture of any table.
 *
 * @module pandemic-rules/diagram
 */
export type { Point } from './geometry.js';
export { layoutOf, type Layout, type LayoutLink } from './layout/layout.js';
export type { DiagramOptions } from './picture/options.js';
export { toSvg } from './picture/picture.js';
