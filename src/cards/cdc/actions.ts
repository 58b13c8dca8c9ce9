// The five things that the CDC can do after Infect Cities.
import type { CdcActions } from '../../model/boxes/cdc.js';
import type { RulesetId } from '../../model/games.js';
import { MOVE_TYPES } from '../../model/ids.js';
import type { AnyCity } from '../../model/wide.js';
import {
  listAllowed,
  whenAllowed,
  type ActionRule,
  type ActionRules,
  type Timing,
} from '../../rules/action-rule.js';
import { cureSets, discover, needCure } from '../../rules/actions/discover-cure.js';
import { WAYS, type Trip } from '../../rules/actions/movement.js';
import { discardCard, playerActor } from '../../rules/actor.js';
import { movePawn, needDeparture } from '../../rules/board/pawns.js';
import { needStation } from '../../rules/board/stations.js';
import { cityCards, needCard, needCityColor } from '../../rules/decks/hands.js';
import { needPlayerCard } from '../../rules/decks/player-deck.js';
import type { Game } from '../../rules/game.js';
import { changeRole, needFreeRole } from '../../rules/roles.js';
import { currentPlayer } from '../../rules/table.js';
import { drawPlayerCards } from '../../rules/turn/draw.js';
import { needNothingOwed } from '../../rules/turn/waiting.js';
import { cdcActor, spendCdcAction } from './hand.js';

type CdcActionType = keyof CdcActions<RulesetId>;

const CDC_TURN: Timing = {
  at: ['cdc'],
  refusal: (game) => needNothingOwed(game) ?? { code: 'not-cdc-turn', rule: 'cdc.turn', params: {} },
};

function cdcAction<T extends CdcActionType>(rule: Omit<ActionRule<T>, 'timing'>): ActionRule<T> {
  return {
    ...rule,
    timing: CDC_TURN,
    perform(play, action, seat, mark) {
      spendCdcAction(play);
      rule.perform(play, action, seat, mark);
    },
  };
}

const tripTo = ({ table }: Game, to: AnyCity): Trip => ({ pawn: 0, from: currentPlayer(table).city, to });

const move = cdcAction<'cdc-move'>({
  fields: { by: 'move-type', to: 'city' },
  impliedCard: (game, { by, to }) => WAYS[by].fare?.(tripTo(game, to)),
  check(game, { by, to }) {
    const fare = WAYS[by].fare?.(tripTo(game, to));
    return (
      needDeparture(game, 0, to, by) ??
      (fare && cdcActor(game.table).needCard(fare, 'cdc.move')) ??
      WAYS[by].check?.(game, tripTo(game, to))
    );
  },
  perform(play, { by, to }) {
    const fare = WAYS[by].fare?.(tripTo(play, to));
    if (fare) discardCard(play, cdcActor(play.table), fare, 'spent');
    movePawn(play, 0, to, by);
  },
  list(game, out) {
    const { city } = currentPlayer(game.table);
    for (const by of MOVE_TYPES)
      listAllowed(
        game,
        WAYS[by].destinations(game, city, game.table.cdc!).map((to) => ({ type: 'cdc-move', by, to })),
        out,
      );
  },
});

const reassign = cdcAction<'cdc-reassign'>({
  fields: { role: 'role' },
  check: (game, { role }) =>
    needStation(game.table, currentPlayer(game.table).city, 'cdc.reassign') ??
    needFreeRole(game, role, 'cdc.reassign'),
  perform(play, { role }) {
    const { table, log } = play;
    const old = currentPlayer(table).role;
    changeRole(play, 0, role);
    if (old === 'none') return;
    table.cdc = { ...table.cdc!, retired: [...table.cdc!.retired, old] };
    log?.push({ type: 'role-retired', role: old });
  },
  list: (game, out) =>
    listAllowed(
      game,
      game.rules.roles.map((role) => ({ type: 'cdc-reassign', role })),
      out,
    ),
});

const EXCHANGE = 'cdc.exchange';

const exchange = cdcAction<'cdc-exchange'>({
  fields: { give: 'city-card', take: 'city-card' },
  cityCardRule: EXCHANGE,
  check: ({ table, rules }, { give, take }) =>
    needStation(table, currentPlayer(table).city, EXCHANGE) ??
    needCard(table, 0, give, EXCHANGE) ??
    needCityColor(rules, give, currentPlayer(table).city, EXCHANGE) ??
    cdcActor(table).needCard(take, EXCHANGE),
  perform(play, { give, take }) {
    const [player, cdc] = [playerActor(play), cdcActor(play.table)];
    player.take(play, give);
    cdc.take(play, take);
    player.give(play, take);
    cdc.give(play, give);
    play.log?.push({ type: 'cards-exchanged', player: player.seat, give, take });
  },
  list(game, out) {
    const { table, rules } = game;
    for (const give of cityCards(rules, currentPlayer(table)))
      listAllowed(
        game,
        cityCards(rules, table.cdc!).map((take) => ({ type: 'cdc-exchange', give, take })),
        out,
      );
  },
});

const draw = cdcAction<'cdc-draw'>({
  fields: {},
  check: ({ table }) => needPlayerCard(table, 'cdc.draw'),
  perform: (play) => drawPlayerCards(play, cdcActor(play.table), 1),
  list: whenAllowed('cdc-draw'),
});

const cure = cdcAction<'cdc-cure'>({
  cures: true,
  fields: { color: 'color', cards: 'color-cards' },
  cityCardRule: 'cdc.cure',
  check: (game, action) =>
    game.table.lab
      ? { code: 'cdc-cannot-cure', rule: 'cdc.lab', params: {} }
      : needCure(game, cdcActor(game.table), action),
  perform: (play, action) => discover(play, cdcActor(play.table), action),
  list(game, out) {
    if (game.table.lab) return;
    for (const color of game.rules.colors)
      for (const cards of cureSets(game, cdcActor(game.table), color))
        out.push({ type: 'cdc-cure', color, cards: cards.filter(game.rules.isCity) });
  },
});

export const CDC_ACTIONS: ActionRules = {
  'cdc-move': move,
  'cdc-reassign': reassign,
  'cdc-exchange': exchange,
  'cdc-draw': draw,
  'cdc-cure': cure,
};
