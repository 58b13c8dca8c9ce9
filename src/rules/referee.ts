// The three things that a driver asks of the rules: judge an action, carry it out, and list the legal ones.
import { memo } from '../model/collections.js';
import type { DecisionKind } from '../model/decision.js';
import type { Reason } from '../model/refusal.js';
import type { AnyAction, AnyActionType, AnyEvent, AnyTable } from '../model/wide.js';
import { isEvent } from '../games/lookup.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { buildStation } from './actions/build-station.js';
import { discoverCure } from './actions/discover-cure.js';
import { dispatch } from '../cards/roles/dispatcher.js';
import { chooseCrisis, discard, pass, proceed } from './actions/flow.js';
import { charterFlight, directFlight, drive, shuttleFlight } from './actions/movement.js';
import { operationsFlight } from '../cards/roles/operations-expert.js';
import { shareKnowledge } from './actions/share-knowledge.js';
import { storeEvent } from '../cards/roles/contingency-planner.js';
import { treat } from './actions/treat.js';
import { holderOf } from './decks/hands.js';
import { airlift } from '../cards/events/airlift.js';
import { borrowedTime } from '../cards/events/borrowed-time.js';
import { needEventMoment, spendEvent } from './decks/event-card.js';
import { arrangeForecast, forecast } from '../cards/events/forecast.js';
import { governmentGrant } from '../cards/events/government-grant.js';
import { oneQuietNight } from '../cards/events/one-quiet-night.js';
import { remoteTreatment } from '../cards/events/remote-treatment.js';
import { resilientPopulation } from '../cards/events/resilient-population.js';
import type { ActionRule, Play } from './play.js';
import { needMoment } from './turn/timing.js';
import { spendAction } from './turn/turn.js';
import { waitingFor } from './turn/waiting.js';

/** These cost one of the turn's actions. */
const TURN_ACTIONS = {
  drive,
  'direct-flight': directFlight,
  'charter-flight': charterFlight,
  'shuttle-flight': shuttleFlight,
  dispatch,
  'operations-flight': operationsFlight,
  'build-station': buildStation,
  treat,
  'share-knowledge': shareKnowledge,
  'discover-cure': discoverCure,
  'store-event': storeEvent,
};

const RULES: { readonly [T in AnyActionType]: ActionRule<T> } = {
  ...TURN_ACTIONS,
  pass,
  continue: proceed,
  discard,
  'resolve-crisis': chooseCrisis,
  'arrange-forecast': arrangeForecast,
  airlift,
  'borrowed-time': borrowedTime,
  forecast,
  'government-grant': governmentGrant,
  'one-quiet-night': oneQuietNight,
  'remote-treatment': remoteTreatment,
  'resilient-population': resilientPopulation,
};

/** A type of action with its rule and its price, found by one look-up. */
interface Entry {
  readonly type: AnyActionType;
  readonly rule: ActionRule<AnyActionType>;
  readonly costsAction: boolean;
  readonly event: AnyEvent | null;
}

const entryOf = memo((type: AnyActionType): Entry => ({
  type,
  rule: RULES[type],
  costsAction: type in TURN_ACTIONS,
  event: isEvent(type) ? type : null,
}));

/** The seat entitled to send an action, or -1 if it takes a card or a Forecast that nobody has. */
export function senderOf(table: AnyTable, action: AnyAction): number {
  if (isEvent(action.type)) return holderOf(table, action.type);
  if (action.type === 'discard') return holderOf(table, action.card);
  return action.type === 'arrange-forecast' ? (table.forecast?.player ?? -1) : table.turn.player;
}

/** Why a well-formed action is illegal, if it is. */
export function judge(table: AnyTable, action: AnyAction, ruleset: AnyRuleset): Reason | undefined {
  if (table.outcome) return { code: 'game-over', rule: 'ending.final', params: {} };
  const { type, rule, event } = entryOf(action.type);
  const kind = waitingFor(table, ruleset);
  const untimely = event
    ? (needHolder(table, event) ?? needEventMoment(table, event, kind, ruleset))
    : needMoment(table, type, kind, ruleset);
  return untimely ?? rule.check(table, action, ruleset);
}

function needHolder(table: AnyTable, card: AnyEvent): Reason | undefined {
  return holderOf(table, card) < 0
    ? { code: 'event-not-held', rule: 'event.play', params: { card } }
    : undefined;
}

/** Pays for a legal action and carries it out. */
export function perform(play: Play, action: AnyAction): void {
  const { rule, costsAction, event } = entryOf(action.type);
  play.table.tick++;
  if (costsAction) spendAction(play);
  rule.perform(play, action, event ? spendEvent(play, event) : -1);
}

/** Every legal action, once: the answers to the decision, and then the events. */
export function listActions(table: AnyTable, ruleset: AnyRuleset): AnyAction[] {
  const out: AnyAction[] = [];
  if (table.outcome) return out;
  const kind = waitingFor(table, ruleset);
  listAnswers(table, kind, out, ruleset);
  for (const { hand, stored } of table.players) {
    for (const card of hand) if (isEvent(card)) listEvent(table, card, kind, out, ruleset);
    if (stored) listEvent(table, stored, kind, out, ruleset);
  }
  return out;
}

function listAnswers(table: AnyTable, kind: DecisionKind, out: AnyAction[], ruleset: AnyRuleset): void {
  switch (kind) {
    case 'action':
      for (const rule of turnActionsOf(ruleset)) rule.list(table, out, ruleset);
      return pass.list(table, out, ruleset);
    case 'discard':
      return discard.list(table, out, ruleset);
    case 'forecast':
      return arrangeForecast.list(table, out, ruleset);
    case 'choose-crisis':
      return chooseCrisis.list(table, out, ruleset);
    default:
      return proceed.list(table, out, ruleset);
  }
}

const turnActionsOf = memo((ruleset: AnyRuleset) =>
  ruleset.actions.flatMap((type) => (entryOf(type).costsAction ? [entryOf(type).rule] : [])),
);

function listEvent(
  table: AnyTable,
  card: AnyEvent,
  kind: DecisionKind,
  out: AnyAction[],
  ruleset: AnyRuleset,
): void {
  if (!needEventMoment(table, card, kind, ruleset)) entryOf(card).rule.list(table, out, ruleset);
}
