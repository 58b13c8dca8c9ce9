import { FLAG } from '../../model/shape.js';
import type { AnyCity, AnyReason } from '../../model/wide.js';
import { spendCard } from '../../rules/actor.js';
import { movePawn, needDeparture, needFreePawn, needRole } from '../../rules/board/pawns.js';
import { hubs, needHub } from '../../rules/board/stations.js';
import type { Card } from '../../rules/card.js';
import { timesPlayed } from '../../rules/decks/event-card.js';
import { cityCards, needCard } from '../../rules/decks/hands.js';
import type { Game } from '../../rules/game.js';
import { currentPlayer, hasHouseRule } from '../../rules/table.js';
import { TURN_ACTION } from '../../rules/turn/timing.js';

const RULE = 'role.operations-expert.flight';

/** Builds without a card and, once a turn, spends any city card to fly from a station to any city. */
export const operationsExpert: Card = {
  powers: { buildsFree: true, isUsed: (turn) => turn.flown },
  turnState: { flown: FLAG },
  *faults(game) {
    const { table } = game;
    const mayHaveFlown =
      currentPlayer(table).role === 'operations-expert' ||
      timesPlayed(game, 'new-assignment') > 0 ||
      table.turn.infectSteps === 0;
    if (table.turn.flown && !mayHaveFlown) yield ['turn.flown', 'only the Operations Expert has that flight'];
  },
  actions: {
    'operations-flight': {
      ...TURN_ACTION,
      fields: { to: 'city', card: 'city-card' },
      cityCardRule: RULE,
      check(game, { to, card }) {
        const { table } = game;
        return (
          needRole(table, 'operations-expert', RULE) ??
          (table.turn.flown ? { code: 'flight-used', rule: RULE, params: {} } : undefined) ??
          needHub(game, currentPlayer(table).city, RULE) ??
          needDeparture(game, table.turn.player, to, 'operations-flight') ??
          needLanding(game, to) ??
          needCard(table, table.turn.player, card, RULE)
        );
      },
      perform(play, { to, card }, seat) {
        play.table.turn.flown = true;
        spendCard(play, card);
        movePawn(play, seat, to, 'operations-flight');
      },
      list(game, out) {
        const { table, rules } = game;
        const player = currentPlayer(table);
        if (player.role !== 'operations-expert' || table.turn.flown || !hubs(game).includes(player.city))
          return;
        if (needFreePawn(game, table.turn.player, 'operations-flight')) return;
        const destinations = rules.cities.filter((to) => to !== player.city && !needLanding(game, to));
        for (const card of cityCards(rules, player))
          for (const to of destinations) out.push({ type: 'operations-flight', to, card });
      },
    },
  },
  messages: {
    'flight-used': (_, { name }) => `The ${name('operations-expert')} has already used this turn's flight`,
  },
};

function needLanding(game: Game, to: AnyCity): AnyReason | undefined {
  if (!hasHouseRule(game.table, 'operations-flight-between-stations')) return undefined;
  return needHub(game, to, 'house.operations-flight-between-stations');
}
