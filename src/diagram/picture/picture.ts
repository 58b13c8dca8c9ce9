import type { SeatTable } from '../../model/seat.js';
import type { Table } from '../../model/state.js';
import type { GameId, RulesetId } from '../../model/games.js';
import type { Variant } from '../../model/variant.js';
import type { SeenTable } from '../../text/speak/scene.js';
import { cityWords, contentsOf, isEmpty } from './city.js';
import { playerChips, statusChips } from './facts.js';
import { frameOf } from './frame.js';
import { labPanel } from './lab.js';
import { mapOf } from './map.js';
import { drawingOf, type DiagramOptions, type Drawing } from './options.js';
import { banded, NO_PANEL, panelOf, type Panel } from './panel.js';
import { element, escaped, moved } from './svg.js';

/**
 * Draws a table, whole or as one seat sees it, or the bare board of a ruleset's id or of `{ ruleset, variant }`.
 * The SVG has no ids, styles, scripts or outside references, so a page can hold any number of them inline.
 * @throws {@link pandemic-rules!InvalidInputError} for an unknown option, or a city of another board.
 */
export function toSvg<R extends GameId>(
  table: Table<R> | SeatTable<R> | R | { readonly ruleset: R; readonly variant?: Variant },
  options?: DiagramOptions<NoInfer<R>>,
): string;
export function toSvg(source: unknown, given: unknown = {}): string {
  const drawing = drawingOf(source as SeenTable | RulesetId, given);
  const { table, ruleset, options, language, theme } = drawing;
  const others = (options.alongside ?? []).map((other) => drawingOf(other, { ...options, alongside: [] }));
  const frame = frameOf(drawing, others);
  const { width } = frame;
  const band = (isShown: boolean | undefined, panel: (each: Drawing) => Panel): Panel => {
    const shown = (each: Drawing): Panel => (isShown === false ? NO_PANEL : panel(each));
    return banded(drawing, width, shown(drawing), others.map(shown));
  };
  const chips = (groupsOf: typeof statusChips) => (each: Drawing) =>
    panelOf(each, width, each.page ? groupsOf(each, each.page) : []);
  const status = band(options.status, chips(statusChips));
  const players = band(options.players, chips(playerChips));
  const lab = band(options.lab, (each) => labPanel(each, width));
  const mapEnd = status.height + frame.height;
  const height = mapEnd + players.height + lab.height;
  const title = options.title ?? drawing.name(ruleset.id);
  const cities = [...frame.places.keys()].filter(
    (city) => !table || options.highlight?.includes(city) || !isEmpty(contentsOf(drawing, city)),
  );
  const words = [
    ...status.words,
    ...cities.map((city) => cityWords(drawing, city)),
    ...players.words,
    ...lab.words,
  ];
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: 'img',
      lang: language.tag,
      direction: 'ltr',
      'font-family': 'system-ui, sans-serif',
      'font-size': 14,
      'font-weight': 600,
      'text-anchor': 'middle',
      'stroke-linejoin': 'round',
      fill: theme.ink,
    },
    element('title', {}, escaped(title)),
    element('desc', {}, escaped(words.join('; '))),
    element('rect', { width, height, fill: theme.paper }),
    moved({ x: 0, y: status.height }, ...mapOf(drawing, frame)),
    ...status.markup,
    moved({ x: 0, y: mapEnd }, ...players.markup),
    moved({ x: 0, y: mapEnd + players.height }, ...lab.markup),
  );
}
