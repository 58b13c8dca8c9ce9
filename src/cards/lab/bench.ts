// The state of the lab, and the edits that its actions share. Each replaces the parts that it changes.
import {
  LINES,
  SEQUENCE_CARDS,
  type Dish,
  type Lab,
  type Line,
  type ResearchLine,
  type SequenceCard,
} from '../../model/boxes/lab.js';
import { difference, distinct, recordOf } from '../../model/collections.js';
import type { EffectsByType } from '../../model/effect.js';
import { fixedIds } from '../../model/id-sets.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyColor, AnyReason, AnyTable } from '../../model/wide.js';
import { takeFromSupply } from '../../rules/board/cubes.js';
import type { Play, Rules } from '../../rules/game.js';
import type { SideDeck } from '../../rules/hooks.js';
import { placesOf, type Place } from '../../schema/faults.js';
import { cubesIn, type Counts } from './sequence-cards.js';

export const SEQUENCE_DECK: SideDeck = {
  secretKey: 'sequenceDeck',
  positionKey: 'nextSequenceCards',
  need: 'sequence-card',
  ids: fixedIds('a sequence card', SEQUENCE_CARDS),
  cards: (table) =>
    difference(
      SEQUENCE_CARDS,
      sequencePlaces(table).map(({ id }) => id),
    ),
};

/** Each sequence card that is face up. */
export function sequencePlaces(table: AnyTable): Place<SequenceCard>[] {
  const { sequencing } = table.turn;
  return [
    ...openLines(table).map(([name, { card }]) => ({ path: `lab.lines.${name}.card`, id: card })),
    ...placesOf('lab.discard', table.lab!.discard),
    ...(sequencing ? [{ path: 'turn.sequencing.card', id: sequencing.card }] : []),
  ];
}

export function isLine(place: string): place is Line {
  return place === 'upper' || place === 'lower';
}

export function openLines({ lab }: AnyTable): [Line, ResearchLine][] {
  return LINES.flatMap((name): [Line, ResearchLine][] =>
    lab!.lines[name] ? [[name, lab!.lines[name]]] : [],
  );
}

export function lineTiedTo(table: AnyTable, color: AnyColor): Line | undefined {
  return LINES.find((name) => table.lab!.lines[name]?.color === color);
}

export function untiedLine(rules: Rules, card: SequenceCard): ResearchLine {
  return { card, color: null, tested: false, cubes: recordOf(rules.colors, () => 0), cards: [] };
}

export function needOpenLine({ lab }: AnyTable, line: Line, rule: RuleId): AnyReason | undefined {
  return lab!.lines[line] ? undefined : { code: 'line-closed', rule, params: { line } };
}

export function needTiedLine(table: AnyTable, line: Line, rule: RuleId): AnyReason | undefined {
  const untied: AnyReason = { code: 'line-untied', rule, params: { line } };
  return needOpenLine(table, line, rule) ?? (table.lab!.lines[line]!.color ? undefined : untied);
}

export function editLab({ table }: Play, parts: Partial<Lab>): void {
  table.lab = { ...table.lab!, ...parts };
}

export function setLine(play: Play, name: Line, line: ResearchLine | null): void {
  editLab(play, { lines: { ...play.table.lab!.lines, [name]: line } });
}

export function editLine(play: Play, name: Line, parts: Partial<ResearchLine>): void {
  setLine(play, name, { ...play.table.lab!.lines[name]!, ...parts });
}

export function cubesOn({ lab }: AnyTable, place: Dish | Line): Counts {
  return isLine(place) ? lab!.lines[place]!.cubes : lab!.dishes[place];
}

type Move = EffectsByType['lab-cubes-moved'];

/** Moves cubes, of which `cubes` has one color for each. */
export function moveLabCubes(
  play: Play,
  cubes: readonly AnyColor[],
  from: Move['from'],
  to: Move['to'],
): void {
  for (const color of distinct(cubes)) {
    const count = cubes.filter((cube) => cube === color).length;
    addCubes(play, from, color, -count);
    addCubes(play, to, color, count);
    play.log?.push({ type: 'lab-cubes-moved', color, count, from, to });
  }
}

function addCubes(play: Play, place: Move['from'], color: AnyColor, count: number): void {
  if (place === 'supply') return takeFromSupply(play, color, -count);
  if (place === 'beside') return editLab(play, { purpleWaits: false });
  const before = cubesOn(play.table, place);
  const cubes = { ...before, [color]: before[color]! + count };
  if (isLine(place)) editLine(play, place, { cubes });
  else editLab(play, { dishes: { ...play.table.lab!.dishes, [place]: cubes } });
}

/** A tied line's cubes go to the supply and its city cards to the discard, and it is tied no more. */
export function clearLine(play: Play, name: Line): void {
  const { card, cubes, cards } = play.table.lab!.lines[name]!;
  moveLabCubes(play, cubesIn(cubes), name, 'supply');
  play.table.playerDiscard.push(...cards);
  setLine(play, name, untiedLine(play.rules, card));
  play.log?.push({ type: 'line-cleared', line: name, cards: [...cards] });
}

export function closeLine(play: Play, name: Line): void {
  clearLine(play, name);
  const { card } = play.table.lab!.lines[name]!;
  setLine(play, name, null);
  discardSequenceCard(play, card);
  play.log?.push({ type: 'sequence-card-discarded', card, line: name });
}

export function discardSequenceCard(play: Play, card: SequenceCard): void {
  editLab(play, { discard: [...play.table.lab!.discard, card] });
}

/** An empty deck is remade from the discarded cards. */
export function drawSequenceCard(play: Play): SequenceCard {
  const { table, chance, log } = play;
  if (SEQUENCE_DECK.cards(table).length === 0) {
    log?.push({ type: 'sequence-deck-reshuffled', count: table.lab!.discard.length });
    editLab(play, { discard: [] });
    chance.shuffleSideDeck(play, SEQUENCE_DECK);
  }
  const card = chance.sideCard(play, SEQUENCE_DECK);
  log?.push({ type: 'sequence-card-drawn', card });
  return card;
}

/** Opens a closed line with the top card. */
export function openLine(play: Play, name: Line): void {
  const card = drawSequenceCard(play);
  setLine(play, name, untiedLine(play.rules, card));
  play.log?.push({ type: 'sequence-card-placed', line: name, card, replaced: null });
}
