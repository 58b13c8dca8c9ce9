import { colorOf } from '../../model/ruleset.js';
import type { AnyBonusCard, AnyCity, AnyColor } from '../../model/wide.js';
import { listAllowed } from '../../rules/action-rule.js';
import { needCured } from '../../rules/actions/discover-cure.js';
import { withReach } from '../../rules/actions/treat.js';
import { infectedPlaces, needCube, removeCubes } from '../../rules/board/cubes.js';
import { needRole } from '../../rules/board/pawns.js';
import type { Card } from '../../rules/card.js';
import { cityCards } from '../../rules/decks/hands.js';
import type { Game } from '../../rules/game.js';
import { currentPlayer, isCured } from '../../rules/table.js';
import { TURN_ACTION } from '../../rules/turn/timing.js';

const RULE = 'role.pharmacist.dispense';

/** Shows a city card to Treat in its city, and removes single cubes of cured diseases anywhere. */
export const pharmacist: Card = {
  powers: {
    reach: {
      rule: 'role.pharmacist.treat',
      showsCard: true,
      cities: ({ table, rules }) => cityCards(rules, currentPlayer(table)),
    },
  },
  amends: { treat: withReach, 'distribute-vaccine': withReach },
  actions: {
    dispense: {
      ...TURN_ACTION,
      fields: { city: 'city', color: 'color' },
      check: (game, { city, color }) =>
        needRole(game.table, 'pharmacist', RULE) ??
        (bonusCardFor(game, city, color) ? undefined : needCured(game.table, color, RULE)) ??
        needCube(game.table, city, color, RULE),
      perform(play, { city, color }, player) {
        if (!isCured(play.table, color))
          play.log?.push({ type: 'card-shown', player, card: bonusCardFor(play, city, color)! });
        removeCubes(play, city, color, 1, 'pharmacist');
      },
      list(game, out) {
        if (currentPlayer(game.table).role === 'pharmacist')
          listAllowed(
            game,
            infectedPlaces(game).map((place) => ({ type: 'dispense', ...place })),
            out,
          );
      },
    },
  },
};

/** A bonus card reaches the cubes of its color in the cities of its color. */
function bonusCardFor({ table, rules }: Game, city: AnyCity, color: AnyColor): AnyBonusCard | undefined {
  if (colorOf(rules, city) !== color) return undefined;
  return currentPlayer(table)
    .hand.filter(rules.isBonus)
    .find((card) => colorOf(rules, card) === color);
}
