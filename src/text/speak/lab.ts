// The lab as text.
import { SEQUENCE_DECK } from '../../cards/lab/bench.js';
import { allowsDisease, seating, SEQUENCES, takesAnyCube } from '../../cards/lab/sequence-cards.js';
import { DISHES, LINES, type Line, type ResearchLine } from '../../model/boxes/lab.js';
import { recordOf } from '../../model/collections.js';
import { cubeCounts, heading, indented, listing, term, terms } from './lines.js';
import type { Page } from './scene.js';

/** The cubes that would fill a line. */
function needsOf(page: Page, line: ResearchLine): string[] {
  const { book, game } = page;
  if (!line.color) {
    const { gray, ...spots } = SEQUENCES[line.card].spots;
    return [...cubeCounts(page, spots), ...(gray ? [book.table.graySpots(gray)] : [])];
  }
  const { empty } = seating(game, line);
  const exact = empty.filter((spot) => !takesAnyCube(game, spot));
  const counts = recordOf(exact, (color) => exact.filter((spot) => spot === color).length);
  const free = empty.length - exact.length;
  return [...cubeCounts(page, counts), ...(free > 0 ? [book.table.anySpots(free)] : [])];
}

function lineLines(page: Page, id: Line, line: ResearchLine | null): string[] {
  const { book, ruleset, namer } = page;
  const phrases = book.table;
  if (!line) return [phrases.field(term(page, id), phrases.closed)];
  const { card, color, tested, cubes, cards } = line;
  const status = color
    ? [phrases.tiedTo(namer.name(color)), tested ? phrases.tested : phrases.untested]
    : [phrases.untied];
  const allowed = color ? [] : ruleset.colors.filter((each) => allowsDisease(card, each));
  return [
    phrases.field(term(page, id), phrases.items([term(page, card), ...status])),
    ...indented([
      ...listing(page, phrases.allows, terms(page, allowed)),
      ...listing(page, phrases.onLine, [
        ...cubeCounts(page, cubes),
        ...cards.map((each) => phrases.playerCard(namer.card(each))),
      ]),
      phrases.field(phrases.needs, phrases.items(needsOf(page, line)) || phrases.full),
    ]),
  ];
}

export function labLines(page: Page): string[] {
  const { book, table, game } = page;
  const { lab } = table;
  if (!lab) return [];
  const phrases = book.table;
  return [
    heading(page, term(page, 'lab')),
    ...indented([
      ...DISHES.map((dish) =>
        phrases.field(term(page, dish), phrases.items(cubeCounts(page, lab.dishes[dish])) || phrases.none),
      ),
      ...listing(page, term(page, 'beside'), cubeCounts(page, { purple: Number(lab.purpleWaits ?? false) })),
      ...LINES.flatMap((id) => lineLines(page, id, lab.lines[id])),
      phrases.field(term(page, 'sequence-deck'), phrases.cards(SEQUENCE_DECK.cards(game.table).length)),
      ...listing(page, term(page, 'sequence-discard'), terms(page, lab.discard)),
      ...listing(page, phrases.neverPlaced, terms(page, lab.neverPlaced)),
    ]),
  ];
}
