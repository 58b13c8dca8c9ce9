import { cityInfo } from '../../model/ruleset.js';
import { FLAG } from '../../model/shape.js';
import type { AnyCity, AnyReason } from '../../model/wide.js';
import { WAYS } from '../../rules/actions/movement.js';
import { withReach } from '../../rules/actions/treat.js';
import {
  movePawn,
  needDeparture,
  needFreePawn,
  needTeammate,
  needUnusedPower,
} from '../../rules/board/pawns.js';
import type { Card } from '../../rules/card.js';
import type { Game } from '../../rules/game.js';
import { currentPlayer, playerAt, who } from '../../rules/table.js';
import { freePower } from '../../rules/turn/timing.js';

const RULE = 'role.field-director.drive';

/** Treats in linked cities and, once a turn for no action, drives a teammate who is here or in one of them. */
export const fieldDirector: Card = {
  turnState: { directed: FLAG },
  powers: {
    reach: { rule: 'role.field-director.treat', cities: linkedCities },
    isUsed: (turn) => turn.directed,
  },
  amends: { treat: withReach, 'distribute-vaccine': withReach },
  actions: {
    'field-drive': {
      timing: freePower('role.free-power'),
      fields: { pawn: 'seat', to: 'city' },
      check: (game, { pawn, to }) =>
        needDirectable(game, pawn) ??
        needDeparture(game, pawn, to, 'field-drive') ??
        WAYS.drive.check!(game, { pawn, from: playerAt(game.table, pawn).city, to }),
      perform(play, { pawn, to }) {
        play.table.turn.directed = true;
        movePawn(play, pawn, to, 'field-drive');
      },
      list(game, out) {
        if (currentPlayer(game.table).role !== 'field-director') return;
        game.table.players.forEach(({ city }, pawn) => {
          if (needDirectable(game, pawn) || needFreePawn(game, pawn, 'field-drive')) return;
          for (const to of cityInfo(game.rules, city).neighbors) out.push({ type: 'field-drive', pawn, to });
        });
      },
    },
  },
  messages: {
    'not-nearby': (who, { The, name }) =>
      `${The(who)} is neither in the ${name('field-director')}'s city nor in a linked one`,
  },
};

function linkedCities({ table, rules }: Game): readonly AnyCity[] {
  return cityInfo(rules, currentPlayer(table).city).neighbors;
}

function needDirectable(game: Game, pawn: number): AnyReason | undefined {
  const { table } = game;
  const unable =
    needUnusedPower(table, 'field-director', table.turn.directed, RULE) ?? needTeammate(table, pawn, RULE);
  if (unable) return unable;
  const { role, city } = playerAt(table, pawn);
  if (role === 'pilot') return { code: 'not-for-pilot', rule: RULE, params: { action: 'drive' } };
  const isNear = city === currentPlayer(table).city || linkedCities(game).includes(city);
  return isNear ? undefined : { code: 'not-nearby', rule: RULE, params: who(table, pawn) };
}
