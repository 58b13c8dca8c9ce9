import { combinations } from '../../model/collections.js';
import { colorOf } from '../../model/ruleset.js';
import type { AnyColor, AnyColorCard } from '../../model/wide.js';
import { spendCard } from '../../rules/actor.js';
import { citiesWith, needCube, removeCubes } from '../../rules/board/cubes.js';
import { needRole } from '../../rules/board/pawns.js';
import type { Card } from '../../rules/card.js';
import { cityCards, needCard } from '../../rules/decks/hands.js';
import { currentPlayer } from '../../rules/table.js';
import { TURN_ACTION } from '../../rules/turn/timing.js';

const RULE = 'role.virologist.suppress';

/** In a cure, two cards of any one other color may stand for one. Spends a card to remove a cube of its color anywhere. */
export const virologist: Card = {
  powers: {
    recipe: {
      rule: 'role.virologist.cure',
      applies: () => true,
      sets({ rules }, color, cards, { count }) {
        const ofColor = (wanted: AnyColor): AnyColorCard[] =>
          cards.filter((card) => colorOf(rules, card) === wanted);
        const others = rules.colors.filter((other) => other !== color).map(ofColor);
        return Array.from({ length: count }, (_, own) => own).flatMap((own) => {
          const standIns = pairsFrom(others, count - own);
          return combinations(ofColor(color), own).flatMap((matching) =>
            standIns.map((pairs) => [...matching, ...pairs]),
          );
        });
      },
    },
  },
  actions: {
    suppress: {
      ...TURN_ACTION,
      fields: { card: 'city-card', city: 'city' },
      cityCardRule: RULE,
      check: ({ table, rules }, { card, city }) =>
        needRole(table, 'virologist', RULE) ??
        needCard(table, table.turn.player, card, RULE) ??
        needCube(table, city, colorOf(rules, card), RULE),
      perform(play, { card, city }) {
        spendCard(play, card);
        removeCubes(play, city, colorOf(play.rules, card), 1, 'virologist');
      },
      list(game, out) {
        const player = currentPlayer(game.table);
        if (player.role !== 'virologist') return;
        for (const card of cityCards(game.rules, player))
          for (const city of citiesWith(game, colorOf(game.rules, card)))
            out.push({ type: 'suppress', card, city });
      },
    },
  },
};

/** Every set of cards that makes this many pairs, each from one of the groups. */
function pairsFrom([group, ...rest]: readonly AnyColorCard[][], pairs: number): AnyColorCard[][] {
  if (!group) return pairs === 0 ? [[]] : [];
  return Array.from({ length: pairs + 1 }, (_, here) => here).flatMap((here) => {
    const others = pairsFrom(rest, pairs - here);
    return combinations(group, 2 * here).flatMap((cards) => others.map((more) => [...cards, ...more]));
  });
}
