// The two lab actions that lay a card on a line, and the cure that a finished line allows.
import { LINES } from '../../model/boxes/lab.js';
import type { RuleId } from '../../model/rule-ids.js';
import { colorOf } from '../../model/ruleset.js';
import type { AnyColor, AnyColorCard, AnyReason } from '../../model/wide.js';
import { needPart } from '../../rules/action-rule.js';
import { needUncured } from '../../rules/actions/discover-cure.js';
import { citiesWith, needCube, removeCubes } from '../../rules/board/cubes.js';
import { colorCards } from '../../rules/decks/hands.js';
import type { Game } from '../../rules/game.js';
import { isOnBoard, ownRulesOf } from '../../rules/table.js';
import { closeLine, editLine, lineTiedTo, needOpenLine, needTiedLine, openLines } from './bench.js';
import { labAction } from './lab-action.js';
import { allowsDisease, cubesIn, seating } from './sequence-cards.js';

const TIE = 'lab.characterize';
const TEST = 'lab.test';
const CURE = 'lab.cure';

/** The cards that tie and test a line, which the cure then no longer takes. */
export const CARDS_ON_LINE = 2;

export const characterize = labAction('characterize', {
  fields: { line: 'line', color: 'color', card: 'color-card' },
  cityCardRule: TIE,
  check(game, actor, { line, color, card }) {
    const open = game.table.lab!.lines[line];
    if (!open) return needOpenLine(game.table, line, TIE);
    if (open.color) return { code: 'line-already-tied', rule: TIE, params: { line } };
    if (!allowsDisease(open.card, color))
      return { code: 'disease-not-allowed', rule: TIE, params: { line, color } };
    return (
      needUncured(game.table, color, TIE) ??
      actor.needCard(card, TIE) ??
      needFit(game, card, color, true, TIE)
    );
  },
  perform(play, actor, { line, color, card }) {
    const rival = lineTiedTo(play.table, color);
    actor.take(play, card);
    editLine(play, line, { color, cards: [card] });
    play.log?.push({ type: 'line-tied', player: actor.seat, line, color, card, ...actor.mark });
    if (rival) closeLine(play, rival);
  },
  candidates: ({ rules }, actor) =>
    LINES.flatMap((line) =>
      rules.colors.flatMap((color) =>
        colorCards(rules, actor).map((card) => ({ type: 'characterize', line, color, card })),
      ),
    ),
});

export const test = labAction('test', {
  fields: { line: 'line', card: 'color-card', city: 'city?' },
  cityCardRule: TEST,
  check(game, actor, { line, card, city }) {
    const { table, rules } = game;
    const { color, tested, cubes = {} } = table.lab!.lines[line] ?? {};
    if (!color) return needTiedLine(table, line, TEST);
    if (tested) return { code: 'line-already-tested', rule: TEST, params: { line } };
    if (cubesIn(cubes).length === 0) return { code: 'line-empty', rule: TEST, params: { line } };
    return (
      actor.needCard(card, TEST) ??
      needFit(game, card, color, (ownRulesOf(rules, color)?.infectedCities ?? 0) > 1, TEST) ??
      (city
        ? needCube(table, city, color, TEST)
        : needPart('test', 'city', city, isOnBoard(game, color), TEST))
    );
  },
  perform(play, actor, { line, card, city }) {
    const { color, cards } = play.table.lab!.lines[line]!;
    actor.take(play, card);
    editLine(play, line, { tested: true, cards: [...cards, card] });
    play.log?.push({ type: 'line-tested', player: actor.seat, line, card, ...actor.mark });
    if (city) removeCubes(play, city, color!, 1, 'test');
  },
  candidates: (game, actor) =>
    openLines(game.table).flatMap(([line, { color, tested }]) => {
      if (!color || tested) return [];
      const targets = [{}, ...citiesWith(game, color).map((city) => ({ city }))];
      return colorCards(game.rules, actor).flatMap((card) =>
        targets.map((target) => ({ type: 'test' as const, line, card, ...target })),
      );
    }),
});

/** A card of the disease's color. For a disease with no cities it is any city's, or else that of one that has it. */
function needFit(
  { table, rules }: Game,
  card: AnyColorCard,
  color: AnyColor,
  mustHaveIt: boolean,
  rule: RuleId,
): AnyReason | undefined {
  if (!ownRulesOf(rules, color))
    return colorOf(rules, card) === color
      ? undefined
      : { code: 'wrong-color', rule, params: { card, color } };
  if (!rules.isCity(card)) return { code: 'not-a-city-card', rule, params: { card } };
  return mustHaveIt ? needCube(table, card, color, rule) : undefined;
}

/** A cure needs a line that is tied to its disease, tested and full. */
export function needFinishedLine(game: Game, color: AnyColor): AnyReason | undefined {
  const line = lineTiedTo(game.table, color);
  if (!line)
    return needUncured(game.table, color) ?? { code: 'no-line-for-disease', rule: CURE, params: { color } };
  const tied = game.table.lab!.lines[line]!;
  if (!tied.tested) return { code: 'line-untested', rule: CURE, params: { line } };
  const count = seating(game, tied).empty.length;
  return count > 0 ? { code: 'line-not-full', rule: CURE, params: { line, count } } : undefined;
}
