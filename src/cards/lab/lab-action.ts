// Who takes a lab action, and what it costs them.
import type { ActionOf, AnyActionType, AnyReason, AnyRole, AnyTable } from '../../model/wide.js';
import { whenAllowed, type ActionRule } from '../../rules/action-rule.js';
import { playerActor, type Actor } from '../../rules/actor.js';
import { needStation } from '../../rules/board/stations.js';
import type { Game, Play } from '../../rules/game.js';
import type { Interruption } from '../../rules/hooks.js';
import { currentPlayer, who } from '../../rules/table.js';
import { WITH_ACTIONS_LEFT } from '../../rules/turn/timing.js';
import { spendAction } from '../../rules/turn/turn.js';

type LabActionType = 'characterize' | 'process' | 'test' | 'sequence';

/** The lab actions of which each of these roles has one free in each of its turns. */
const FREE_FOR: { readonly [R in AnyRole]?: readonly AnyActionType[] } = {
  researcher: ['sequence'],
  epidemiologist: ['process'],
  'local-liaison': ['characterize', 'test'],
};

const FREE = 'lab.free-action';

interface LabAction<T extends LabActionType> extends Pick<ActionRule<T>, 'fields' | 'cityCardRule'> {
  check(game: Game, actor: Actor, action: ActionOf<T>): AnyReason | undefined;
  perform(play: Play, actor: Actor, action: ActionOf<T>): void;
  /** Some actions, among which are all that `check` accepts. */
  candidates(game: Game, actor: Actor): ActionOf<T>[];
}

export function labAction<T extends LabActionType>(
  type: T,
  { check, perform, candidates, ...shape }: LabAction<T>,
): ActionRule<T> {
  return {
    ...shape,
    timing: { ...WITH_ACTIONS_LEFT, at: ['action', 'draw', 'free-lab-action', 'cdc'] },
    sender: (game) => labActor(game).seat,
    check: (game, action) => needAccess(game, type) ?? check(game, labActor(game), action),
    perform(play, action) {
      const actor = labActor(play);
      pay(play, actor, type);
      perform(play, actor, action);
    },
    list(game, out) {
      if (needAccess(game, type)) return;
      const actor = labActor(game);
      for (const action of candidates(game, actor)) if (!check(game, actor, action)) out.push(action);
    },
  };
}

function labActor(game: Game): Actor {
  const { table, rules } = game;
  const free = table.turn.freeLabAction;
  const helper = rules.hooks.helper.find((each) => (free ? free.cdc : each.isActing(table)));
  return helper?.actor(table) ?? playerActor(game, free?.player);
}

function hasFreePower(table: AnyTable, type: AnyActionType): boolean {
  const { role } = currentPlayer(table);
  return FREE_FOR[role]?.includes(type) === true && !table.turn.labPowersUsed!.includes(role);
}

/** A player needs an action or a free one, and a station. */
function needAccess(game: Game, type: AnyActionType): AnyReason | undefined {
  const { table } = game;
  if (table.turn.freeLabAction || labActor(game).anywhere) return undefined;
  if (table.turn.actionsLeft === 0 && !hasFreePower(table, type))
    return WITH_ACTIONS_LEFT.refusal(game, 'draw', type);
  return needStation(table, currentPlayer(table).city, 'lab.actions');
}

function pay(play: Play, { seat, mark, anywhere }: Actor, type: AnyActionType): void {
  const { table, rules, log } = play;
  if (table.turn.freeLabAction) {
    table.turn.freeLabAction = null;
    log?.push({ type: 'lab-action-free', player: seat, by: 'station', ...mark });
  } else if (anywhere) {
    rules.hooks.helper[0]!.spendAction(play);
  } else if (hasFreePower(table, type)) {
    table.turn.labPowersUsed = [...table.turn.labPowersUsed!, currentPlayer(table).role];
    log?.push({ type: 'lab-action-free', player: seat, by: 'role' });
  } else {
    spendAction(play);
  }
}

/** Whoever builds a station takes or declines one lab action before anything else. */
export const freeLabAction: Interruption = {
  decision: ({ table: { turn } }) =>
    turn.freeLabAction ? { kind: 'free-lab-action', player: turn.freeLabAction.player } : undefined,
  refusal: ({ table }, player) => ({ code: 'must-take-lab-action', rule: FREE, params: who(table, player) }),
};

export const decline: ActionRule<'decline'> = {
  timing: {
    at: ['free-lab-action'],
    refusal: () => ({ code: 'no-free-lab-action', rule: FREE, params: {} }),
  },
  fields: {},
  sender: ({ table }) => table.turn.freeLabAction?.player ?? -1,
  check: () => undefined,
  perform({ table, log }) {
    log?.push({ type: 'lab-action-declined', ...table.turn.freeLabAction! });
    table.turn.freeLabAction = null;
  },
  list: whenAllowed('decline'),
};
