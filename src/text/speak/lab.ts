// The lab as text.
import { SEQUENCE_DECK, untiedLine } from '../../cards/lab/bench.js';
import { allowsDisease, cubesIn, seating, SEQUENCES, takesAnyCube } from '../../cards/lab/sequence-cards.js';
import { DISHES, LINES, type ResearchLine } from '../../model/boxes/lab.js';
import { recordOf } from '../../model/collections.js';
import type { AnyColor } from '../../model/wide.js';
import { cubeCounts, heading, indented, listing, term, terms } from './lines.js';
import type { Page } from './scene.js';

function missingCubes(page: Page, line: ResearchLine): string[] {
  const { book, game } = page;
  const { gray, ...printed } = SEQUENCES[line.card].spots;
  const empty = line.color ? seating(game, line).empty : cubesIn(printed);
  const exact = empty.filter((spot) => !takesAnyCube(game, spot));
  const free = empty.length - exact.length;
  return [
    ...cubeCounts(
      page,
      recordOf(exact, (color) => exact.filter((spot) => spot === color).length),
    ),
    ...(gray && !line.color ? [book.table.graySpots(gray)] : []),
    ...(free > 0 ? [book.table.anySpots(free)] : []),
  ];
}

/** The cubes that would fill a line, under their heading. */
export function needsOf(page: Page, line: ResearchLine): string {
  const { field, items, needs, full } = page.book.table;
  return field(needs, items(missingCubes(page, line)) || full);
}

export function statusOf(
  { book: { table: phrases }, namer }: Page,
  { color, tested }: ResearchLine,
): string[] {
  return color
    ? [phrases.tiedTo(namer.name(color)), tested ? phrases.tested : phrases.untested]
    : [phrases.untied];
}

/** The diseases that a line can still be tied to. */
export function allowedOn({ ruleset }: Page, { card, color }: ResearchLine): AnyColor[] {
  return color ? [] : ruleset.colors.filter((each) => allowsDisease(card, each));
}

/** The sequence card that awaits its place, as the line that it would open. */
export function drawnLine({ table, ruleset }: Page): ResearchLine | undefined {
  return table.turn.sequencing ? untiedLine(ruleset, table.turn.sequencing.card) : undefined;
}

function lineLines(page: Page, label: string, line: ResearchLine | null): string[] {
  const { book, namer } = page;
  const phrases = book.table;
  if (!line) return [phrases.field(label, phrases.closed)];
  const laid = line.cards.map((card) => phrases.playerCard(namer.card(card)));
  return [
    phrases.field(label, phrases.items([term(page, line.card), ...statusOf(page, line)])),
    ...indented([
      ...listing(page, phrases.allows, terms(page, allowedOn(page, line))),
      ...listing(page, phrases.onLine, [...cubeCounts(page, line.cubes), ...laid]),
      needsOf(page, line),
    ]),
  ];
}

export function labLines(page: Page): string[] {
  const { book, table, game } = page;
  const { lab } = table;
  if (!lab) return [];
  const drawn = drawnLine(page);
  const phrases = book.table;
  return [
    heading(page, term(page, 'lab')),
    ...indented([
      ...DISHES.map((dish) =>
        phrases.field(term(page, dish), phrases.items(cubeCounts(page, lab.dishes[dish])) || phrases.none),
      ),
      ...listing(page, term(page, 'beside'), cubeCounts(page, { purple: Number(lab.purpleWaits ?? false) })),
      ...LINES.flatMap((id) => lineLines(page, term(page, id), lab.lines[id])),
      ...(drawn ? lineLines(page, phrases.pending, drawn) : []),
      phrases.field(term(page, 'sequence-deck'), phrases.cards(SEQUENCE_DECK.cards(game.table).length)),
      ...listing(page, term(page, 'sequence-discard'), terms(page, lab.discard)),
      ...listing(page, phrases.neverPlaced, terms(page, lab.neverPlaced)),
    ]),
  ];
}
