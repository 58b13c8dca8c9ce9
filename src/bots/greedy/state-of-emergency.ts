// How the greedy bot scores the actions that State of Emergency adds.
import { factoryCities } from '../../cards/superbug/vaccine.js';
import { sum } from '../../model/collections.js';
import { usualColors } from '../../model/ruleset.js';
import type { ActionOf, AnyCity, AnyPlayerCard } from '../../model/wide.js';
import { citiesWith } from '../../rules/board/cubes.js';
import { cubesAt, currentPlayer, isCured, ownRulesOf, playerAt } from '../../rules/table.js';
import { fullCities } from './in-the-lab.js';
import type { Job, Priorities } from './priorities.js';
import { CURE, EVENT_CARD, NEVER, TREATMENT, type Scores } from './scale.js';

/** What a marker is worth, by the most cubes of one color in its city: where a Treat could take them, and where not. */
const MARKER = [0, 1, 6, 20];
const MARKER_ON_SUPERBUG = [0, 4, 12, 30];
/** Clearing a city of the superbug, beside the worth of its cubes. */
const VACCINE = 14;
const FACTORY = 12;

export const EMERGENCY_SCORES: Scores = {
  quarantine: ({ from }, priorities) => marker(priorities.here, from, priorities),
  'remote-quarantine': ({ card, city, from }, priorities) =>
    marker(city, from, priorities) - 2 * priorities.hands.worth(card) - 1,
  'local-initiative': ({ city, from }, priorities) => marker(city, from, priorities) - 2 * EVENT_CARD,
  respond: ({ to }, priorities) => priorities.pull(to),
  dispense: ({ city, color }, priorities) =>
    priorities.treatment(city, color) + (ownRulesOf(priorities.rules, color) ? EVENT_CARD : -0.5),
  'first-response': (action, priorities) =>
    response(
      action,
      priorities.table.players.findIndex(({ role }) => role === 'first-responder'),
      priorities.table.turn.firstResponse!,
      priorities,
    ),
  'emergency-response': (action, priorities) =>
    response(action, action.pawn, priorities.table.turn.emergencyResponse!, priorities) - EVENT_CARD,

  'advance-team': (_, priorities) => (priorities.isBeforeDanger() && fullCities(priorities) > 0 ? 1 : -1),
  'emergency-conference': ({ player, pawns }, priorities) =>
    sum(pawns.map((pawn) => meeting(pawn, player, priorities))) - 2 * EVENT_CARD,
  'infection-rumor': (_, priorities) => (priorities.isBeforeDanger() ? 1 : -1),
  'dismiss-rumor': ({ card }, priorities) => priorities.danger(card),
  'resource-planning': (_, { table }) => (table.turn.phase === 'draw' ? 1 : -1),
  'arrange-player-cards': ({ order }, priorities) =>
    sum(order.map((card, place) => drawn(card, place, priorities))),
  'sample-delivery': ({ card, taker }, { hands }) =>
    hands.handover(card, hands.holderOf(card), taker) - 2 * EVENT_CARD,

  // A second factory pays while much is left to clear, if the other cures keep a station.
  'build-factory'(_, priorities) {
    const { table, rules } = priorities;
    const canSpare = table.stations.length > 1 || usualColors(rules).every((color) => isCured(table, color));
    return canSpare && dosesWanted(priorities) > 2 * factoryCities(table).length ? FACTORY : NEVER;
  },
  'collect-vaccine': ({ doses }, priorities) => collecting(doses, priorities),
  'distribute-vaccine': ({ city }, priorities) => vaccine(city ?? priorities.here, priorities),
  'return-dose': () => NEVER,
  'supply-factory': ({ city }, priorities) =>
    -Math.min(...priorities.table.players.map((player) => priorities.drives(player.city, city))),
};

/** The Superbug's work: to fetch vaccine and deliver it or, until there is any, to quarantine. */
export function emergencyJobs(priorities: Priorities): Job[] {
  const { table } = priorities;
  if (!table.factories) return [];
  const infected = citiesWith(priorities, 'purple');
  if (currentPlayer(table).doses) return infected.map((city) => [city, vaccine(city, priorities)]);
  return [
    ...factoryCities(table).map((city): Job => [city, collecting(table.factories![city]!, priorities)]),
    ...infected.flatMap((city): Job[] =>
      table.quarantines![city] ? [] : [[city, marker(city, undefined, priorities) / 2]],
    ),
  ];
}

function marker(city: AnyCity, from: AnyCity | undefined, priorities: Priorities): number {
  const { table, rules } = priorities;
  const worth = rules.colors.map(
    (color) =>
      (ownRulesOf(rules, color)?.untreatable ? MARKER_ON_SUPERBUG : MARKER)[cubesAt(table, city, color)]!,
  );
  return Math.max(...worth) - (from ? marker(from, undefined, priorities) + 1 : 0.5);
}

function vaccine(city: AnyCity, { table }: Priorities): number {
  return VACCINE + TREATMENT[cubesAt(table, city, 'purple')]!;
}

/** The cities with the superbug for which nobody carries a dose. */
function dosesWanted(priorities: Priorities): number {
  return (
    citiesWith(priorities, 'purple').length - sum(priorities.table.players.map(({ doses = 0 }) => doses))
  );
}

/** A player with a dose delivers it before fetching more. */
function collecting(doses: number, priorities: Priorities): number {
  const wanted = Math.max(1, dosesWanted(priorities));
  const useful = Math.min(doses, wanted);
  return (currentPlayer(priorities.table).doses ? 2 : VACCINE / 2) * useful - (doses - useful) / 10;
}

/** A player who can cure stays on the way to a station. */
function response(
  { color, dish }: ActionOf<'first-response' | 'emergency-response'>,
  seat: number,
  city: AnyCity,
  priorities: Priorities,
): number {
  if (!color || priorities.hands.canCure(seat)) return NEVER;
  return priorities.treatment(city, color) + (priorities.lab?.sample(color, dish) ?? 0);
}

/** What a pawn gains by joining another: a station for its cure, or the card of that city. */
function meeting(pawn: number, host: number, { table, hands }: Priorities): number {
  const { city } = playerAt(table, host);
  if (hands.cureStations(pawn).includes(city)) return CURE / 2;
  const holder = hands.holderOf(city);
  const canShare =
    [pawn, host].includes(table.turn.player) &&
    table.turn.actionsLeft > 0 &&
    (holder === pawn || holder === host);
  return canShare ? hands.handover(city, holder, holder === pawn ? host : pawn) : -1;
}

/** Threats go last, and each other card to whoever it helps. */
function drawn(card: AnyPlayerCard, place: number, { table, rules, hands }: Priorities): number {
  if (rules.isThreat(card)) return EVENT_CARD * place;
  const seat = (table.turn.player + Math.floor(place / rules.cardsPerDraw)) % table.players.length;
  return rules.isEvent(card) ? 0 : hands.gain(card, seat);
}
