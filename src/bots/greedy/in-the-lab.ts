// How the greedy bot scores the actions that In the Lab adds.
import { colorOf } from '../../model/ruleset.js';
import { FULL } from '../../model/state.js';
import type { AnyCity } from '../../model/wide.js';
import { WAYS } from '../../rules/actions/movement.js';
import { colorsIn } from '../../rules/board/cubes.js';
import { handLimit } from '../../rules/decks/hands.js';
import { deckSize } from '../../rules/decks/player-deck.js';
import { cubesAt, currentPlayer, isCured, playerAt } from '../../rules/table.js';
import { setWorth, type Holder } from './hands.js';
import { roleChange } from './on-the-brink.js';
import type { Priorities } from './priorities.js';
import { AT_ONCE, CURE, NEVER, type Scores } from './scale.js';

/** A card for the CDC, which also brings the end of the deck nearer. */
const CDC_DRAW = 2;
const CDC_ROLE = 12;

export const LAB_SCORES: Scores = {
  // It is free, so any step toward work is worth taking first.
  'field-drive'({ pawn, to }, priorities) {
    const from = playerAt(priorities.table, pawn).city;
    if (priorities.hands.canCure(pawn)) return priorities.escort(pawn, to);
    const [goal] = priorities.nearestWork(from);
    const isIdle = colorsIn(priorities, from).length === 0;
    return isIdle && priorities.drives(to, goal) < priorities.drives(from, goal) ? CURE / 2 : NEVER;
  },
  'send-card': ({ card, taker }, { table, hands }) => hands.handover(card, table.turn.player, taker),
  'pilot-flight': ({ to, passenger }, priorities) =>
    priorities.pull(to) + (passenger === undefined ? 0 : priorities.escort(passenger, to)),
  suppress: ({ card, city }, priorities) =>
    priorities.treatment(city, colorOf(priorities.rules, card)) - 2 * priorities.hands.worth(card) - 1,

  'improved-sanitation': (_, { table, rules, here }) =>
    table.turn.actionsLeft > 0 && rules.colors.some((color) => cubesAt(table, here, color) > 1)
      ? AT_ONCE
      : -1,
  'infection-zone-ban': (_, priorities) =>
    priorities.isBeforeDanger() && fullCities(priorities) > 1 ? 1 : -1,
  // It waits on the table, and takes no room in a hand there.
  'sequencing-breakthrough': () => AT_ONCE + 1,

  characterize: (action, { lab }) => lab!.score(action),
  process: (action, { lab }) => lab!.score(action),
  test: (action, { lab }) => lab!.score(action),
  sequence: (action, { lab }) => lab!.score(action),
  'place-sequence': ({ line }, { lab }) => lab!.placing(line),

  // A step that the player would take anyway is worth as much as it brings their work nearer.
  'cdc-move'({ by, to }, priorities) {
    const fare = WAYS[by].fare?.({ pawn: 0, from: priorities.here, to });
    return priorities.pull(to) - priorities.pull(priorities.here) - (fare ? priorities.hands.worth(fare) : 0);
  },
  'cdc-draw': (_, game) =>
    game.table.cdc!.hand.length < handLimit(game) &&
    deckSize(game.table.playerPiles) > game.rules.cardsPerDraw
      ? CDC_DRAW
      : -1,
  'cdc-exchange': ({ give, take }, priorities) =>
    colorOf(priorities.rules, give) === colorOf(priorities.rules, take)
      ? NEVER
      : transfer(give, 0, 'cdc', priorities) + transfer(take, 'cdc', 0, priorities),
  'cdc-reassign': ({ role }, { table }) => roleChange(currentPlayer(table).role, role, CDC_ROLE),
};

/** How many cities the next cube would break out. */
export function fullCities({ table, rules }: Priorities): number {
  return rules.cities.filter((city) => rules.colors.some((color) => cubesAt(table, city, color) === FULL))
    .length;
}

/** What the better of two sets of a color gains when a card goes from one to the other. */
function transfer(card: AnyCity, giver: Holder, taker: Holder, { table, rules, hands }: Priorities): number {
  const color = colorOf(rules, card);
  const [from, to] = [hands.missing(giver, color), hands.missing(taker, color)];
  return isCured(table, color) ? 0 : setWorth(Math.min(from + 1, to - 1)) - setWorth(Math.min(from, to));
}
