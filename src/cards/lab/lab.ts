import { DISHES, type Dish, type Line } from '../../model/boxes/lab.js';
import { difference, sum } from '../../model/collections.js';
import { some } from '../../model/message.js';
import type { AnyColor } from '../../model/wide.js';
import { restricted } from '../../rules/action-rule.js';
import { takeFromSupply } from '../../rules/board/cubes.js';
import type { Card } from '../../rules/card.js';
import type { Game } from '../../rules/game.js';
import type { Interruption } from '../../rules/hooks.js';
import { isCured, isOnBoard, ownRulesOf } from '../../rules/table.js';
import { placesOf } from '../../schema/faults.js';
import { closeLine, cubesOn, editLab, lineTiedTo, openLine, openLines, SEQUENCE_DECK } from './bench.js';
import { decline, freeLabAction } from './lab-action.js';
import { processDish, withDish } from './process.js';
import { CARDS_ON_LINE, characterize, needFinishedLine, test } from './research.js';
import { LAB_TURN, labDefaults, labFaults, labShape } from './saves.js';
import { placeSequence, sequence, sequenceChoice } from './sequence.js';

/** Cures are made in the lab: a line is tied to a disease, filled with treated cubes, and tested. */
export const lab: Card = {
  joins: (ruleset) => ({ ...ruleset, roles: difference(ruleset.roles, ['field-operative']) }),
  tableState: (ruleset) => ({ lab: labShape(ruleset) }),
  turnState: LAB_TURN,
  deck: SEQUENCE_DECK,
  playerCards: (table) =>
    openLines(table).flatMap(([name, { cards }]) => placesOf(`lab.lines.${name}.cards`, cards)),
  cubesHeld(table, color) {
    const places = [...DISHES, ...openLines(table).map(([name]) => name)];
    return (
      sum(places.map((place) => cubesOn(table, place)[color]!)) +
      Number(color === 'purple' && table.lab!.purpleWaits === true)
    );
  },
  positionDefaults: labDefaults,
  faults: labFaults,
  allows: ({ table }) => ({
    anyEnding: true,
    cubesWanted: Math.max(...Object.values(table.lab!.dishes.growth)),
  }),

  actions: { characterize, process: processDish, test, sequence, 'place-sequence': placeSequence, decline },
  amends: {
    treat: withDish,
    'first-response': withDish,
    'emergency-response': withDish,
    'discover-cure': (rule) => restricted(rule, (game, { color }) => needFinishedLine(game, color)),
  },
  interruption: {
    decision: (game) => choiceAt(game).decision(game),
    refusal: (game, player) => choiceAt(game).refusal(game, player),
  },
  curePrice: (_game, _color, price) => ({
    ...price,
    count: price.count - CARDS_ON_LINE,
    infected: 0,
    rule: 'lab.cure.cost',
  }),

  onSetup(play) {
    editLab(play, { neverPlaced: play.rules.colors.filter((color) => !isOnBoard(play, color)) });
    if ('purpleWaits' in play.table.lab!) {
      editLab(play, { purpleWaits: true });
      takeFromSupply(play, 'purple', 1);
    }
    play.chance.shuffleSideDeck(play, SEQUENCE_DECK);
    openLine(play, 'upper');
  },
  afterBuild({ table }, player, mark) {
    table.turn.freeLabAction = { player, ...mark };
  },
  afterPlacing(play, color) {
    const { neverPlaced } = play.table.lab!;
    if (neverPlaced.includes(color)) editLab(play, { neverPlaced: difference(neverPlaced, [color]) });
  },
  afterCure(play, color) {
    const line = lineTiedTo(play.table, color)!;
    closeLine(play, line);
    openLine(play, line);
  },
  winsWithoutCards(game) {
    const { table, rules } = game;
    const isNoThreat = (color: AnyColor): boolean =>
      (isCured(table, color) || table.lab!.neverPlaced.includes(color)) &&
      (ownRulesOf(rules, color)?.isBeaten(game) ?? true);
    return rules.colors.every(isNoThreat) ? 'lab.win' : undefined;
  },

  messages: {
    'line-closed': ({ line }) => `The ${line} line has no sequence card`,
    'line-already-tied': ({ line }) => `The ${line} line is already tied to a disease`,
    'line-untied': ({ line }) => `The ${line} line is not tied to a disease yet`,
    'line-already-tested': ({ line }) => `The ${line} line is already tested`,
    'line-untested': ({ line }) => `The ${line} line must be tested first`,
    'line-empty': ({ line }) => `The ${line} line needs a cube before it can be tested`,
    'line-not-full': ({ line, count }) => `The ${line} line still needs ${some(count, 'cube')}`,
    'no-line-for-disease': ({ color }, { hue }) => `No research line is tied to the ${hue(color)} disease`,
    'disease-not-allowed': ({ line, color }, { hue }) =>
      `The ${line} line's card does not allow the ${hue(color)} disease`,
    'dish-empty': ({ dish }) => `There is no cube in ${PLACES[dish]}`,
    'dish-lacks-color': ({ dish, color }, { hue }) => `There is no ${hue(color)} cube in ${PLACES[dish]}`,
    'no-such-route': ({ dish, target }) => `Cubes cannot go from ${PLACES[dish]} to ${PLACES[target]}`,
    'purple-cube-used': (_, { hue }) => `The lab has already used its one ${hue('purple')} cube`,
    'too-few-stations': ({ count }) =>
      `A closed line opens only with ${count} research stations on the board`,
    'must-place-sequence': (who, { The }) => `${The(who)} must first place or discard the sequence card`,
    'no-sequence-card': () => 'No sequence card is waiting for its place',
    'must-take-lab-action': (who, { The }) => `${The(who)} must first take or decline the free lab action`,
    'no-free-lab-action': () => 'There is no free lab action to decline',
  },
};

const PLACES: Readonly<Record<Dish | Line, string>> = {
  'sample-1': 'sample dish 1',
  'sample-2': 'sample dish 2',
  centrifuge: 'the centrifuge',
  separator: 'the separator',
  growth: 'the growth dish',
  upper: 'the upper line',
  lower: 'the lower line',
};

function choiceAt({ table }: Game): Interruption {
  return table.turn.sequencing ? sequenceChoice : freeLabAction;
}
