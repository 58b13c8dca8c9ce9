// The ids and types that On the Brink adds.
import type {
  City,
  Color,
  ColorCard,
  EventCard,
  GameId,
  Helper,
  InfectionCard,
  Role,
  StrainCard,
} from '../games.js';
import type { Who } from '../refusal.js';
import type { RuleId } from '../rule-ids.js';
import type { Cube, LastingEvent, Strain } from '../state.js';
import { BASE_IDS } from './base.js';

// prettier-ignore
export const BRINK_IDS = {
  ...BASE_IDS,
  players: [2, 3, 4, 5],
  difficulties: [...BASE_IDS.difficulties, 'legendary'],
  colors: [...BASE_IDS.colors, 'purple'],
  roles: [
    'archivist', 'containment-specialist', 'contingency-planner', 'dispatcher', 'epidemiologist',
    'field-operative', 'generalist', 'medic', 'operations-expert', 'quarantine-specialist', 'researcher',
    'scientist', 'troubleshooter',
  ],
  events: [
    'airlift', 'borrowed-time', 'commercial-travel-ban', 'forecast', 'government-grant', 'mobile-hospital',
    'new-assignment', 'one-quiet-night', 'rapid-vaccine-deployment', 're-examined-research',
    'remote-treatment', 'resilient-population', 'special-orders',
  ],
  crises: ['mutation-intensifies', 'mutation-spreads', 'mutation-threatens'],
  actions: [
    'drive', 'direct-flight', 'charter-flight', 'shuttle-flight', 'dispatch', 'operations-flight',
    'build-station', 'treat', 'share-knowledge', 'discover-cure', 'store-event', 'recover-card',
    'take-sample', 'pass', 'continue', 'discard', 'resolve-crisis', 'collect-card', 'return-sample',
    'airlift', 'borrowed-time', 'commercial-travel-ban', 'forecast', 'arrange-forecast', 'government-grant',
    'mobile-hospital', 'remove-cube', 'new-assignment', 'one-quiet-night', 'rapid-vaccine-deployment',
    're-examined-research', 'remote-treatment', 'resilient-population', 'special-orders',
  ],
  challenges: ['virulent-strain', 'mutation'],
  strainCards: [
    'chronic-effect', 'complex-molecular-structure', 'government-interference', 'hidden-pocket',
    'rate-effect', 'slippery-slope', 'unacceptable-loss', 'uncounted-populations',
  ],
  infectionCards: ['mutation-1', 'mutation-2'],
} as const;

/** The shape of each action that On the Brink adds, by its `type`. */
export interface OnTheBrinkActions<R extends GameId> {
  /** Archivist: once a turn, take the card of the pawn's city from the player discard. */
  'recover-card': { readonly type: 'recover-card' };
  /** Epidemiologist: once a turn, for no action, take a city card from a teammate in the same city. */
  'collect-card': { readonly type: 'collect-card'; readonly card: City<R>; readonly giver: number };
  /** Field Operative: once a turn, take a cube here as a sample. */
  'take-sample': { readonly type: 'take-sample'; readonly color: Color<R> };
  /** Field Operative: on any turn, for no action, return one sample to the supply. */
  'return-sample': { readonly type: 'return-sample'; readonly color: Color<R> };
  /** Event: the infection rate is 1 until the current player's next turn. */
  'commercial-travel-ban': { readonly type: 'commercial-travel-ban' };
  /** Event: for the rest of the turn, each Drive of the current player's pawn removes a cube. */
  'mobile-hospital': { readonly type: 'mobile-hospital' };
  /** Choose the cube that Mobile Hospital removes. */
  'remove-cube': { readonly type: 'remove-cube'; readonly color: Color<R> };
  /** Event: one player changes to a role that nobody has. */
  'new-assignment': { readonly type: 'new-assignment'; readonly player: number; readonly role: Role<R> };
  /** Event: right after a cure, remove one to five of its cubes, in any order, from linked cities. */
  'rapid-vaccine-deployment': {
    readonly type: 'rapid-vaccine-deployment';
    readonly cubes: readonly Cube<R>[];
  };
  /** Event: one player takes a city card from the player discard. */
  're-examined-research': {
    readonly type: 're-examined-research';
    readonly player: number | Helper<R>;
    readonly card: City<R>;
  };
  /** Event: for the rest of the turn, the current player may also move this teammate's pawn. */
  'special-orders': { readonly type: 'special-orders'; readonly pawn: number };
}

/** The shape of each effect that On the Brink adds, by its `type`. `player` is a seat. */
export interface OnTheBrinkEffects<R extends GameId> {
  /** A city card went from the player discard to a hand. */
  'card-recovered': { type: 'card-recovered'; player: number; card: City<R>; cdc?: true };
  /** A player showed a card to use a power, and kept it. */
  'card-shown': { type: 'card-shown'; player: number; card: ColorCard<R> };
  /** The Troubleshooter showed the table the top infection `cards`, in drawing order. */
  'infection-cards-seen': {
    type: 'infection-cards-seen';
    player: number;
    cards: readonly InfectionCard<R>[];
  };
  /** The cube that has just been removed became a sample, and so is not in the supply. */
  'sample-taken': { type: 'sample-taken'; player: number; color: Color<R> };
  /** Samples went back to the supply. */
  'samples-returned': { type: 'samples-returned'; player: number; color: Color<R>; count: number };
  /** A player's role changed. */
  'role-changed': { type: 'role-changed'; player: number; from: Role<R>; to: Role<R> };
  /** A stored event went to the player discard, because its player's role changed. */
  'stored-event-discarded': { type: 'stored-event-discarded'; player: number; card: EventCard<R> };
  /** Special Orders lets the current player move the pawn of `player`. */
  'pawn-ordered': { type: 'pawn-ordered'; player: number };
  /** The travel ban expired. Its card went to the player discard or, if it was `stored`, out of the game. */
  'travel-ban-ended': { type: 'travel-ban-ended'; stored: boolean; rule: RuleId };
  /** The first epidemic fixed the strain. If several colors had the most cubes, chance settled the `tie`. */
  'strain-fixed': { type: 'strain-fixed'; color: Color<R>; tie: boolean; rule: RuleId };
  /** A strain card took effect, just before its Intensify. A `lasting` one stays in force. */
  'strain-card-began': { type: 'strain-card-began'; card: StrainCard; lasting: boolean; rule: RuleId };
  /** Hidden Pocket brought an eradicated disease back to cured. Its cubes follow. */
  'disease-returned': { type: 'disease-returned'; color: Color<R>; rule: RuleId };
  /** Rate Effect added one card to this Infect Cities step. */
  'infection-card-added': { type: 'infection-card-added'; rule: RuleId };
}

/** What On the Brink adds to the causes that effects name. */
export interface OnTheBrinkCauses {
  cube: 'mutation' | 'hidden-pocket' | 'uncounted-populations';
  removal: 'containment-specialist' | 'field-operative' | 'mobile-hospital' | 'rapid-vaccine-deployment';
}

/** The decisions that On the Brink adds, by their `kind`. */
export interface OnTheBrinkDecisions<R extends GameId> {
  /** Mobile Hospital has met several `colors`, and waits for `remove-cube` with one of them. */
  'choose-cube': {
    readonly kind: 'choose-cube';
    readonly player: number;
    readonly colors: readonly Color<R>[];
  };
}

/** The `params` of each refusal that On the Brink adds, by its `code`. */
export interface OnTheBrinkRefusals {
  /** This player must first choose the cube that Mobile Hospital removes. */
  'must-choose-cube': Who;
  /** Mobile Hospital is not waiting for a choice. */
  'no-cube-choice': Record<string, never>;
  /** This player has the role. */
  'role-taken': Who;
  /** The last action was not a cure. */
  'no-cure-just-made': Record<string, never>;
  /** Rapid Vaccine Deployment must name from one to `count` cubes. */
  'wrong-vaccine-count': { count: number };
  /** Every cube must be of the color that was just cured. */
  'wrong-vaccine-color': { color: Color<GameId> };
  /** More cubes were asked of a city than the `count` that it has. */
  'too-few-cubes': { city: City<GameId>; color: Color<GameId>; count: number };
  /** The city is linked to none of the others that were named. */
  'isolated-city': { city: City<GameId> };
  /** Special Orders named this player, whose turn it is. */
  'own-pawn': Who;
  /** Special Orders lets only this teammate be moved. */
  'other-pawn-ordered': Who;
  /** Government Interference holds this player's pawn until the strain, `color`, is treated in the city. */
  'pawn-held': Who & { city: City<GameId>; color: Color<GameId> };
  /** The Field Operative has fewer than `count` samples of the color. */
  'too-few-samples': { color: Color<GameId>; count: number };
  /** None of the cure's cards names a city that has cubes of the color. */
  'no-infected-city': { color: Color<GameId> };
}

/** What the cards of On the Brink keep on the table. */
export interface OnTheBrinkTable<R extends GameId> {
  /** The Commercial Travel Ban that lies on the table, or null. */
  readonly travelBan?: LastingEvent | null;
  /** The Virulent Strain challenge: the strain and its cards. */
  readonly strain?: Strain<R>;
}

/** What a turn has used or gained by the cards of On the Brink. Each is there only in a game with its card. */
export interface OnTheBrinkTurn<R extends GameId> {
  /** Whether a travel ban came after this turn's first infection card, so that the step keeps its count. */
  readonly banWaits?: boolean;
  /** Whether Mobile Hospital is waiting for the choice of a cube. */
  readonly choosingCube?: boolean;
  /** Whether the Epidemiologist has collected a card. */
  readonly collected?: boolean;
  /** Virulent Strain: whether Rate Effect has added a card to the Infect Cities step. */
  readonly extraInfection?: boolean;
  /** The disease that the very last action cured, or null. */
  readonly justCured?: Color<R> | null;
  /** Whether Mobile Hospital is in force. */
  readonly mobileHospital?: boolean;
  /** Whether the Archivist has recovered a card. */
  readonly recovered?: boolean;
  /** Whether the Field Operative has taken a sample. */
  readonly sampled?: boolean;
  /** The seat whose pawn Special Orders lets the current player move, or null. */
  readonly specialOrders?: number | null;
  /** Virulent Strain: where the current player has treated, once for each city and color. */
  readonly treated?: readonly Cube<R>[];
}

/** The id of a rule that On the Brink adds. */
// prettier-ignore
export type OnTheBrinkRuleId =
  | 'setup.five-players' | 'setup.picked-events' | 'setup.legendary' | 'setup.challenges'
  | 'hand.waits-for-draw' | 'role.archivist.hand' | 'role.archivist.recover'
  | 'role.containment-specialist.arrival' | 'role.generalist.actions.on-the-brink'
  | 'role.epidemiologist.collect' | 'role.epidemiologist.moment' | 'role.field-operative.sample'
  | 'role.field-operative.cure' | 'role.field-operative.return' | 'role.field-operative.details'
  | 'role.troubleshooter.look' | 'role.troubleshooter.look.details' | 'role.troubleshooter.flight'
  | 'event.action-phase' | 'event.needs-target' | 'event.borrowed-time.on-the-brink'
  | 'event.re-examined-research' | 'event.remote-treatment.on-the-brink' | 'event.commercial-travel-ban'
  | 'event.commercial-travel-ban.details' | 'event.mobile-hospital' | 'event.mobile-hospital.details'
  | 'event.mobile-hospital.choice' | 'event.new-assignment' | 'event.new-assignment.actions'
  | 'event.new-assignment.details' | 'event.rapid-vaccine-deployment'
  | 'event.rapid-vaccine-deployment.pairs' | 'event.rapid-vaccine-deployment.moment'
  | 'event.special-orders' | 'event.special-orders.moves' | 'strain.cards' | 'strain.color' | 'strain.order'
  | 'strain.effects' | 'strain.chronic-effect' | 'strain.complex-molecular-structure'
  | 'strain.slippery-slope' | 'strain.government-interference' | 'strain.government-interference.details'
  | 'strain.rate-effect' | 'strain.rate-effect.details' | 'strain.hidden-pocket'
  | 'strain.hidden-pocket.details' | 'strain.unacceptable-loss' | 'strain.uncounted-populations'
  | 'mutation.purple' | 'mutation.setup' | 'mutation.infection' | 'mutation.infection.order'
  | 'mutation.card' | 'mutation.bottom' | 'mutation.placing' | 'mutation.events' | 'mutation.order'
  | 'mutation.threatens' | 'mutation.spreads' | 'mutation.intensifies' | 'mutation.cure' | 'mutation.win'
  | 'mutation.win.removals';
