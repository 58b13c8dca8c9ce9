// The lab's fields, their defaults in a position, and what a save may not say of them.
import {
  DISHES,
  LINES,
  SEQUENCE_CARDS,
  type Lab,
  type ResearchLine,
  type SequenceCard,
} from '../../model/boxes/lab.js';
import { difference, recordOf } from '../../model/collections.js';
import { COLOR_CARD_IDS, ROLE_IDS } from '../../model/id-sets.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import {
  bagOf,
  COLOR,
  cubeCounts,
  fieldsLike,
  FLAG,
  idOf,
  listOf,
  orNull,
  SEAT,
  TRUE_OR_ABSENT,
  type Shape,
  type Shapes,
} from '../../model/shape.js';
import { MOST_PLAYERS } from '../../model/state.js';
import type { AnyTable } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import type { Hooks } from '../../rules/hooks.js';
import { shuffled } from '../../rules/random.js';
import { isCured, isOnBoard } from '../../rules/table.js';
import { placesOf, repeats, type Faults } from '../../schema/faults.js';
import { openLines, SEQUENCE_DECK, sequencePlaces, untiedLine } from './bench.js';
import { CARDS_ON_LINE } from './research.js';
import { allowsDisease, cubesIn, seating } from './sequence-cards.js';

const SEQUENCE_CARD = idOf(SEQUENCE_DECK.ids);

export function labShape(ruleset: AnyRuleset): Shape {
  const cubes = cubeCounts(ruleset);
  const line = fieldsLike<ResearchLine>({
    card: SEQUENCE_CARD,
    color: orNull(COLOR),
    tested: FLAG,
    cubes,
    cards: listOf(idOf(COLOR_CARD_IDS), CARDS_ON_LINE),
  });
  return fieldsLike<Lab>({
    dishes: fieldsLike(recordOf(DISHES, () => cubes)),
    lines: fieldsLike(recordOf(LINES, () => orNull(line))),
    discard: bagOf(SEQUENCE_CARD, SEQUENCE_CARDS.length),
    neverPlaced: bagOf(COLOR, ruleset.colors.length),
    ...(ruleset.infectionCards.includes('superbug-1') && { purpleWaits: FLAG }),
  });
}

export const LAB_TURN: Shapes<AnyTable['turn']> = {
  freeLabAction: orNull(fieldsLike({ player: SEAT, cdc: TRUE_OR_ABSENT })),
  labPowersUsed: bagOf(idOf(ROLE_IDS), MOST_PLAYERS),
  sequencing: orNull(fieldsLike({ player: SEAT, card: SEQUENCE_CARD })),
};

/** The upper line has one of the unplaced cards, and any purple cube still waits. */
export const labDefaults: Hooks['positionDefaults'] = ({ table, rules }, position, random) => {
  const { lab: given, nextSequenceCards = [] } = position as {
    lab?: Partial<Lab>;
    nextSequenceCards?: SequenceCard[];
  };
  const [card] =
    given?.lines?.upper === undefined
      ? shuffled(random, difference(SEQUENCE_DECK.cards(table), nextSequenceCards))
      : [];
  const lab = table.lab!;
  return {
    lab: {
      ...lab,
      ...(card && { lines: { ...lab.lines, upper: untiedLine(rules, card) } }),
      ...('purpleWaits' in lab && { purpleWaits: given?.purpleWaits ?? true }),
    },
  };
};

export function* labFaults(game: Game): Faults {
  const { table, rules } = game;
  const { freeLabAction, sequencing, labPowersUsed, phase } = table.turn;
  yield* repeats(sequencePlaces(table));
  yield* repeats(placesOf('turn.labPowersUsed', labPowersUsed!));
  if (openLines(table).length === 0) yield ['lab.lines', 'one line is always open'];
  yield* repeats(
    openLines(table).flatMap(([name, { color }]) =>
      color ? [{ path: `lab.lines.${name}.color`, id: color }] : [],
    ),
  );
  for (const [name, line] of openLines(table)) yield* lineFaults(game, `lab.lines.${name}`, line);
  const neverPlaced = placesOf('lab.neverPlaced', table.lab!.neverPlaced);
  yield* repeats(neverPlaced);
  for (const { path, id } of neverPlaced)
    if (isOnBoard(game, id)) yield [path, `${id} cubes are on the board`];
  if (freeLabAction?.cdc && rules.hooks.helper.length === 0)
    yield ['turn.freeLabAction.cdc', 'only the solo game has the CDC'];
  if ((freeLabAction || sequencing) && phase === 'intensify')
    yield ['turn.phase', 'the lab is closed inside an epidemic'];
}

function* lineFaults(game: Game, path: string, line: ResearchLine): Faults {
  const { card, color, tested, cubes, cards } = line;
  if (!color) {
    if (tested || cards.length + cubesIn(cubes).length > 0)
      yield [path, 'is not tied, and so has no test, cards or cubes'];
    return;
  }
  if (!allowsDisease(card, color)) yield [`${path}.color`, `"${card}" does not allow ${color}`];
  if (isCured(game.table, color) && game.table.outcome?.result !== 'won')
    yield [`${path}.color`, `${color} is cured`];
  if (cards.length === CARDS_ON_LINE && !tested)
    yield [`${path}.tested`, 'is false, but the card of a test lies there'];
  const [cube] = seating(game, line).left;
  if (cube) yield [`${path}.cubes.${cube}`, `"${card}" has no spot for so many`];
}
