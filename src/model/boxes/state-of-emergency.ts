// The ids and types that State of Emergency adds. Those of the Superbug are in `superbug.ts`.
import type { City, Color, Crisis, GameId, InfectionCard, PlayerCard } from '../games.js';
import type { Who } from '../refusal.js';
import type { RuleId } from '../rule-ids.js';
import type { LastingEvent } from '../state.js';
import { LAB_ADDS, LAB_IDS } from './in-the-lab.js';
import type { SampleDish } from './lab.js';
import { BRINK_IDS } from './on-the-brink.js';
import {
  BONUS_CARDS,
  SUPERBUG_CARDS,
  type SuperbugActions,
  type SuperbugDecisions,
  type SuperbugEffects,
  type SuperbugRefusals,
} from './superbug.js';

// prettier-ignore
export const EMERGENCY_ADDS = {
  roles: ['colonel', 'first-responder', 'gene-splicer', 'pharmacist'],
  events: [
    'advance-team', 'emergency-conference', 'emergency-response', 'infection-rumor', 'local-initiative',
    'resource-planning', 'sample-delivery',
  ],
  crises: [
    'cdc-planes-grounded', 'containment-failure', 'disease-hot-spot', 'disease-zones-expand', 'limited-options',
    'logistics-failure', 'patient-zero', 'sanitation-breakdown', 'time-runs-out', 'widespread-panic',
  ],
  actions: [
    'quarantine', 'remote-quarantine', 'respond', 'first-response', 'dispense', 'build-factory', 'collect-vaccine',
    'distribute-vaccine', 'return-dose', 'supply-factory', 'advance-team', 'emergency-conference',
    'emergency-response', 'infection-rumor', 'dismiss-rumor', 'local-initiative', 'resource-planning',
    'arrange-player-cards', 'sample-delivery',
  ],
  challenges: ['quarantines', 'emergency-events', 'superbug'],
} as const;

export const EMERGENCY_IDS = {
  ...BRINK_IDS,
  roles: [...LAB_IDS.roles, ...EMERGENCY_ADDS.roles],
  events: [...LAB_IDS.events, ...EMERGENCY_ADDS.events],
  crises: [...BRINK_IDS.crises, ...EMERGENCY_ADDS.crises],
  actions: [...BRINK_IDS.actions, ...LAB_ADDS.actions, ...EMERGENCY_ADDS.actions],
  expansions: ['on-the-brink', 'in-the-lab'],
  challenges: [...EMERGENCY_ADDS.challenges, ...LAB_IDS.challenges],
  strainCards: LAB_IDS.strainCards,
  infectionCards: [...BRINK_IDS.infectionCards, ...SUPERBUG_CARDS],
  bonusCards: BONUS_CARDS,
} as const;

/** The shape of each action that State of Emergency adds, by its `type`. */
export interface StateOfEmergencyActions<R extends GameId> extends SuperbugActions<R> {
  /** Put a marker here. `from` names the one to move, exactly when all are out. */
  quarantine: { readonly type: 'quarantine'; readonly from?: City<R> };
  /** Colonel: spend any city card to quarantine any city. */
  'remote-quarantine': {
    readonly type: 'remote-quarantine';
    readonly card: City<R>;
    readonly city: City<R>;
    readonly from?: City<R>;
  };
  /** First Responder: go to any station. */
  respond: { readonly type: 'respond'; readonly to: City<R> };
  /** First Responder: after an epidemic, go to its city and Treat. `color` is given exactly when that is possible. */
  'first-response': {
    readonly type: 'first-response';
    readonly color?: Color<R>;
    readonly dish?: SampleDish;
  };
  /** Pharmacist: remove one cube of a cured color, or of a bonus card's, from a city. */
  dispense: { readonly type: 'dispense'; readonly city: City<R>; readonly color: Color<R> };
  /** Event: the next outbreak of this round is ignored. */
  'advance-team': { readonly type: 'advance-team' };
  /** Event: the `pawns`, in any order, go to the city of `player`. */
  'emergency-conference': {
    readonly type: 'emergency-conference';
    readonly player: number;
    readonly pawns: readonly number[];
  };
  /** Event: after an epidemic, a pawn goes to its city and Treats. `color` is given exactly when that is possible. */
  'emergency-response': {
    readonly type: 'emergency-response';
    readonly pawn: number;
    readonly color?: Color<R>;
    readonly dish?: SampleDish;
  };
  /** Event: look at the cards of the coming Infect Cities step. */
  'infection-rumor': { readonly type: 'infection-rumor' };
  /** Discard one card of an Infection Rumor, without effect. */
  'dismiss-rumor': { readonly type: 'dismiss-rumor'; readonly card: InfectionCard<R> };
  /** Event: quarantine any city. `from` names the marker to move, exactly when all are out. */
  'local-initiative': { readonly type: 'local-initiative'; readonly city: City<R>; readonly from?: City<R> };
  /** Event: look at the top four player cards. */
  'resource-planning': { readonly type: 'resource-planning' };
  /** Put back the cards of Resource Planning. `order[0]` is drawn first. */
  'arrange-player-cards': { readonly type: 'arrange-player-cards'; readonly order: readonly PlayerCard<R>[] };
  /** Event: a city card goes from the hand that holds it to any other. */
  'sample-delivery': { readonly type: 'sample-delivery'; readonly card: City<R>; readonly taker: number };
}

/** The decisions that State of Emergency adds, by their `kind`. `cards` are in drawing order. */
export interface StateOfEmergencyDecisions<R extends GameId> extends SuperbugDecisions<R> {
  /** `dismiss-rumor` with one of `cards`. */
  rumor: { readonly kind: 'rumor'; readonly player: number; readonly cards: readonly InfectionCard<R>[] };
  /** `arrange-player-cards` of `cards`. */
  'resource-planning': {
    readonly kind: 'resource-planning';
    readonly player: number;
    readonly cards: readonly PlayerCard<R>[];
  };
}

/** The shape of each effect that State of Emergency adds, by its `type`. */
export interface StateOfEmergencyEffects<R extends GameId> extends SuperbugEffects<R> {
  /** A quarantine marker that shows 2 was placed, or moved here `from` another city. */
  'marker-placed': { type: 'marker-placed'; city: City<R>; from: City<R> | null };
  /** A marker now `shows` this number. At 0 it has gone back to the supply. */
  'marker-turned': { type: 'marker-turned'; city: City<R>; shows: number; rule: RuleId };
  /** The Colonel came into play, and there are now `count` markers. */
  'markers-added': { type: 'markers-added'; count: number };
  /** Advance Team stopped an outbreak. */
  'outbreak-stopped': { type: 'outbreak-stopped'; city: City<R>; color: Color<R>; rule: RuleId };
  /** Infection Rumor showed the top infection `cards`, in drawing order. */
  'rumor-shown': { type: 'rumor-shown'; player: number; cards: readonly InfectionCard<R>[] };
  /** One of those cards went to the infection discard, without effect. */
  'rumor-dismissed': { type: 'rumor-dismissed'; player: number; card: InfectionCard<R> };
  /** Resource Planning showed the top player `cards`, in drawing order. */
  'player-cards-shown': { type: 'player-cards-shown'; player: number; cards: readonly PlayerCard<R>[] };
  /** Those cards went back in this drawing `order`. */
  'player-cards-arranged': { type: 'player-cards-arranged'; player: number; order: readonly PlayerCard<R>[] };
  /** Patient Zero set aside the infection card that has just been drawn. */
  'infection-card-set-aside': { type: 'infection-card-set-aside'; city: City<R> };
  /** Patient Zero's card went to the infection discard. */
  'infection-card-returned': { type: 'infection-card-returned'; city: City<R> };
  /** Sanitation Breakdown moved the rate marker, which is now at `rate`. */
  'rate-increased': { type: 'rate-increased'; rate: number };
}

/** What State of Emergency adds to the causes that effects name. */
export interface StateOfEmergencyCauses {
  transport: 'respond' | 'first-response' | 'emergency-conference' | 'emergency-response';
  cube: 'disease-hot-spot' | 'disease-zones-expand' | 'patient-zero';
  removal: 'pharmacist' | 'vaccine';
  protection: 'quarantine';
}

/** The `params` of each refusal that State of Emergency adds, by its `code`. */
export interface StateOfEmergencyRefusals extends SuperbugRefusals {
  /** The city has a marker already. */
  'marker-exists': { city: City<GameId> };
  /** The city has no marker. */
  'no-marker': { city: City<GameId> };
  /** All `count` markers are out, and none was named to move. */
  'must-move-marker': { count: number };
  /** A marker was named to move while `count` are still in the supply. */
  'markers-remain': { count: number };
  /** No epidemic has just finished, or this chance to answer it is used. */
  'no-epidemic-to-answer': Record<string, never>;
  /** Emergency Conference must name at least one pawn, and each only once. */
  'wrong-conference-pawns': Record<string, never>;
  /** Infection Rumor must come just before an Infect Cities step that will not be skipped. */
  'not-before-infection': Record<string, never>;
  /** Infection Rumor has no card to show. */
  'no-rumor-cards': Record<string, never>;
  /** This player must first discard one of the cards that Infection Rumor shows. */
  'must-dismiss-rumor': Who;
  /** No Infection Rumor awaits its answer. */
  'no-rumor-open': Record<string, never>;
  /** The card is not one of those that Infection Rumor shows. */
  'card-not-rumored': { card: InfectionCard<GameId> };
  /** This player must first arrange the cards of Resource Planning. */
  'must-arrange-player-cards': Who;
  /** No Resource Planning awaits its order. */
  'no-planning-open': Record<string, never>;
  /** The order must hold exactly `cards`. */
  'wrong-player-cards': { cards: readonly PlayerCard<GameId>[] };
  /** No player but the taker holds the card. */
  'no-giver': { card: City<GameId> };
  /** CDC Planes Grounded is in force. */
  'all-flights-grounded': Record<string, never>;
}

/** What the cards of State of Emergency keep on the table. Each is there only in a game with its card. */
export interface StateOfEmergencyTable<R extends GameId> {
  /** The Advance Team that lies on the table, or null. */
  readonly advanceTeam?: LastingEvent | null;
  /** The delayed emergencies that wait for an outbreak, oldest first. */
  readonly delayed?: readonly Crisis<R>[];
  /** The doses in each factory, for the cities that have one. */
  readonly factories?: { readonly [C in City<R>]?: number };
  /** The top player cards that the table has seen, in drawing order. Each is a pile of its own. */
  readonly knownPlayerCards?: readonly PlayerCard<R>[];
  /** How many quarantine markers the game has: 4, or 6 once the Colonel has been in play. */
  readonly markers?: number;
  /** The infection card that Patient Zero has set aside, or null. */
  readonly patientZero?: City<R> | null;
  /** What each marker shows, 1 or 2, for the cities that have one. */
  readonly quarantines?: { readonly [C in City<R>]?: number };
}

/** What a turn has used or gained by the cards of State of Emergency. Each is there only in a game with its card. */
export interface StateOfEmergencyTurn<R extends GameId> {
  /** The city of the epidemic that Emergency Response may still answer, or null. */
  readonly emergencyResponse?: City<R> | null;
  /** The city of the epidemic that the First Responder may still answer, or null. */
  readonly firstResponse?: City<R> | null;
  /** Whether Patient Zero has acted. */
  readonly patientInfected?: boolean;
  /** The seat that must arrange `knownPlayerCards`, or null. */
  readonly planning?: number | null;
  /** The Infection Rumor that awaits its answer, or null. */
  readonly rumor?: { readonly player: number; readonly cards: readonly InfectionCard<R>[] } | null;
  /** How many cards Infection Rumor has taken from this Infect Cities step. */
  readonly rumors?: number;
  /** The factories that still wait for a dose, while there are too few for all. */
  readonly unsupplied?: readonly City<R>[];
}

/** The id of a rule that State of Emergency adds. */
// prettier-ignore
export type StateOfEmergencyRuleId =
  | 'setup.state-of-emergency' | 'setup.expansions' | 'role.colonel.arrival' | 'role.colonel.quarantine'
  | 'role.first-responder.station' | 'role.first-responder.epidemic' | 'role.gene-splicer.cure'
  | 'role.pharmacist.treat' | 'role.pharmacist.dispense' | 'event.after-epidemic' | 'event.advance-team'
  | 'event.emergency-conference' | 'event.emergency-response' | 'event.infection-rumor' | 'event.infection-rumor.details'
  | 'event.local-initiative' | 'event.resource-planning' | 'event.sample-delivery' | 'quarantine.markers'
  | 'quarantine.place' | 'quarantine.protection' | 'quarantine.one-effect' | 'quarantine.shields'
  | 'emergency.setup' | 'emergency.draw' | 'emergency.order' | 'emergency.ongoing'
  | 'emergency.cdc-planes-grounded' | 'emergency.containment-failure' | 'emergency.disease-hot-spot'
  | 'emergency.disease-zones-expand' | 'emergency.limited-options' | 'emergency.logistics-failure'
  | 'emergency.patient-zero' | 'emergency.sanitation-breakdown' | 'emergency.time-runs-out'
  | 'emergency.widespread-panic' | 'superbug.setup' | 'superbug.bonus-cards' | 'superbug.untreatable'
  | 'superbug.infection' | 'superbug.card' | 'superbug.cure' | 'superbug.factory' | 'superbug.collect'
  | 'superbug.distribute' | 'superbug.doses' | 'superbug.roles' | 'superbug.hub' | 'superbug.win'
  | 'superbug.card.deck' | 'superbug.strain' | 'superbug.lab';
