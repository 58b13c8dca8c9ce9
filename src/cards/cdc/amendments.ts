// The usual actions that can also serve the CDC.
import type { AnyActionType } from '../../model/wide.js';
import { whenAllowed, type ActionRule, type Amendments } from '../../rules/action-rule.js';
import { discardCard, recoverCard } from '../../rules/actor.js';
import type { Game } from '../../rules/game.js';
import { EVENT_MOMENTS } from '../../rules/turn/timing.js';
import { discarder } from '../../rules/turn/waiting.js';
import { BORROWED_ACTIONS } from '../events/borrowed-time.js';
import { BY_CDC, cdcActor, isCdcTurn } from './hand.js';

/** A rule that has other parts of its own whenever `applies`. */
function unless<T extends AnyActionType>(
  applies: (game: Game) => boolean,
  own: Pick<ActionRule<T>, 'check' | 'perform' | 'list'>,
): (usual: ActionRule<T>) => ActionRule<T> {
  return (usual) => {
    const ruleAt = (game: Game): typeof own => (applies(game) ? own : usual);
    return {
      ...usual,
      check: (game, action) => ruleAt(game).check(game, action),
      perform: (play, action, seat, mark) => ruleAt(play).perform(play, action, seat, mark),
      list: (game, out) => ruleAt(game).list(game, out),
    };
  };
}

const atCdcToo = <T extends AnyActionType>(rule: ActionRule<T>): ActionRule<T> => ({
  ...rule,
  timing: { ...rule.timing, at: [...rule.timing.at, 'cdc'] },
});

const cdcPasses = unless<'pass'>(({ table }) => isCdcTurn(table), {
  check: () => undefined,
  perform({ table: { turn }, log }) {
    log?.push({ type: 'actions-passed', player: turn.player, count: turn.cdcActions!, ...BY_CDC });
    turn.cdcActions = 0;
  },
  list: whenAllowed('pass'),
});

export const CDC_AMENDMENTS: Amendments = {
  // Whatever can be done at any moment can be done before the CDC acts.
  all: (rule) => (EVENT_MOMENTS.every((moment) => rule.timing.at.includes(moment)) ? atCdcToo(rule) : rule),
  pass: (rule) => atCdcToo(cdcPasses(rule)),
  discard: unless((game) => discarder(game) < 0, {
    check: ({ table }, { card }) => cdcActor(table).needCard(card, 'cdc.hand'),
    perform: (play, { card }) => discardCard(play, cdcActor(play.table), card, 'hand-limit'),
    list({ table }, out) {
      for (const card of table.cdc!.hand) out.push({ type: 'discard', card });
    },
  }),
  // After the CDC's last action the usual rule holds, and refuses it.
  'borrowed-time': unless(({ table }) => Boolean(table.turn.cdcActions), {
    check: () => undefined,
    perform({ table: { turn }, log }) {
      turn.cdcActions! += BORROWED_ACTIONS;
      log?.push({ type: 'actions-gained', player: turn.player, count: BORROWED_ACTIONS, ...BY_CDC });
    },
    list: whenAllowed('borrowed-time'),
  }),
  're-examined-research': (rule) => ({
    ...rule,
    fields: { ...rule.fields, player: 'seat-or-cdc' },
    perform(play, action, seat, mark) {
      if (action.player === 'cdc') recoverCard(play, cdcActor(play.table), action.card);
      else rule.perform(play, action, seat, mark);
    },
    list(game, out) {
      rule.list(game, out);
      for (const card of game.table.playerDiscard.filter(game.rules.isCity))
        out.push({ type: 're-examined-research', player: 'cdc', card });
    },
  }),
};
