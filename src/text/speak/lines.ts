// The pieces that the table's text, the briefing and the choices are all made of.
import { colorOf } from '../../model/ruleset.js';
import type { GameId } from '../../model/games.js';
import type { InForce } from '../../model/in-force.js';
import type { AnyColorCard } from '../../model/wide.js';
import type { Page } from './scene.js';

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** A line that lists `items`, or no line if there are none. */
export function listing({ book }: Page, label: string, items: readonly string[]): string[] {
  return items.length > 0 ? [book.table.field(label, book.table.items(items))] : [];
}

/** A heading with nothing after it on its line. */
export function heading({ book }: Page, label: string): string {
  return book.table.field(label, '').trimEnd();
}

/** The names of cities and cards. */
export function named({ namer }: Page, ids: readonly (string | null | undefined)[]): string[] {
  return ids.flatMap((id) => (id ? `${namer.card(id)}` : []));
}

/** The name of anything but a city: a color, a role, a game or a heading. */
export function term({ namer }: Page, id: string): string {
  return `${namer.name(id)}`;
}

export function terms(page: Page, ids: readonly string[] = []): string[] {
  return ids.map((id) => term(page, id));
}

/** A seat's role, with the player's name if they have one. */
export function who(page: Page, seat: number): string {
  const player = page.namer.player(seat);
  const role = term(page, player.id);
  return player.kind === 'person' && player.given ? page.book.table.aside(`${player}`, role) : role;
}

/** The game with its expansions and difficulty. */
export function title(page: Page): string {
  const { ruleset, settings } = page.table;
  const { expansions = [], difficulty } = settings;
  return page.book.table.items(terms(page, [ruleset, ...expansions, ...(difficulty ? [difficulty] : [])]));
}

/** A city with a color after it. */
export function colored({ book, namer }: Page, city: string, color: string): string {
  return book.table.aside(`${namer.city(city)}`, book.table.color(namer.name(color)));
}

/** Cubes that are off the board, by color. */
export function cubeCounts(
  { book, ruleset, namer }: Page,
  counts: Partial<Record<string, number>>,
): string[] {
  return ruleset.colors.flatMap((color) => {
    const count = counts[color];
    return count ? book.table.cubes(count, namer.name(color)) : [];
  });
}

/** A hand: cities with their color, those of one color together, and then the other cards. */
export function handOf(page: Page, hand: readonly string[]): string {
  const { ruleset, book } = page;
  const cities = ruleset.colors.flatMap((color) =>
    hand
      .filter((card) => ruleset.isCity(card) && colorOf(ruleset, card as AnyColorCard) === color)
      .map((card) => colored(page, card, color)),
  );
  const others = hand.filter((card) => !ruleset.isCity(card));
  return book.table.items([...cities, ...named(page, others)]) || book.table.none;
}

export function inForceWords({ book, namer }: Page, item: InForce<GameId>): string {
  const { card, player, until, color, city } = item;
  const remarks = [
    player !== undefined && `${namer.player(player)}`,
    city !== undefined && `${namer.city(city)}`,
    color !== undefined && book.table.color(namer.name(color)),
    until !== undefined && book.table.until(namer.player(until, 'until')),
  ].filter((remark) => remark !== false);
  const name = `${namer.name(card)}`;
  return remarks.length > 0 ? book.table.aside(name, book.table.items(remarks)) : name;
}
