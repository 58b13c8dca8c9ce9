import type { MoveType } from './action.js';
import type { InTheLabCauses, InTheLabEffects } from './boxes/in-the-lab.js';
import type { OnTheBrinkCauses, OnTheBrinkEffects } from './boxes/on-the-brink.js';
import type { StateOfEmergencyCauses, StateOfEmergencyEffects } from './boxes/state-of-emergency.js';
import type {
  City,
  Color,
  ColorCard,
  Crisis,
  EventCard,
  GameId,
  HandCard,
  InfectionCard,
  PlayerCard,
} from './games.js';
import type { RuleId } from './rule-ids.js';
import type { Outcome } from './state.js';

/** The ways in which a pawn can move. */
export type Transport =
  | MoveType
  | 'dispatch'
  | 'operations-flight'
  | 'airlift'
  | InTheLabCauses['transport']
  | StateOfEmergencyCauses['transport'];

/** What brings a cube to a city. */
export type CubeCause =
  | 'infection'
  | 'epidemic'
  | 'hot-spot'
  | 'outbreak'
  | 'contamination'
  | OnTheBrinkCauses['cube']
  | StateOfEmergencyCauses['cube'];

/** What takes a cube off the board. `medic` is the Medic's free removal of a cured color. */
export type Remover =
  | 'treat'
  | 'medic'
  | 'remote-treatment'
  | OnTheBrinkCauses['removal']
  | InTheLabCauses['removal']
  | StateOfEmergencyCauses['removal'];

/** What keeps a cube from a city. */
export type Protection =
  | 'eradicated'
  | 'quarantine-specialist'
  | 'medic'
  | 'already-broke-out'
  | 'already-reached'
  | InTheLabCauses['protection']
  | StateOfEmergencyCauses['protection'];

/** The shape of each effect, by its `type`. `player`, `giver` and `taker` are seats. `cdc` puts the CDC in the player's place. */
export interface EffectsByType<R extends GameId = 'base'>
  extends OnTheBrinkEffects<R>, InTheLabEffects<R>, StateOfEmergencyEffects<R> {
  /** A turn began, with this many `actions`. */
  'turn-began': { type: 'turn-began'; number: number; player: number; actions: number };
  /** One action is being taken, and `left` remain. What it does follows. */
  'action-spent': { type: 'action-spent'; player: number; left: number; cdc?: true };
  /** The player gave up `count` actions. */
  'actions-passed': { type: 'actions-passed'; player: number; count: number; cdc?: true };
  /** The player gained `count` actions, by Borrowed Time or by becoming the Generalist. */
  'actions-gained': { type: 'actions-gained'; player: number; count: number; cdc?: true };
  /** The pawn of `player` moved. */
  'pawn-moved': { type: 'pawn-moved'; player: number; from: City<R>; to: City<R>; by: Transport };
  /** A card left the player deck: for the hand, unless it is an epidemic or a crisis. */
  'card-drawn': { type: 'card-drawn'; player: number; card: PlayerCard<R>; cdc?: true };
  /** A card went from a hand to the player discard, to pay for an action or to obey the hand limit. */
  'card-discarded': {
    type: 'card-discarded';
    player: number;
    card: HandCard<R>;
    reason: 'spent' | 'hand-limit';
    cdc?: true;
  };
  /** A card changed hands. */
  'card-shared': { type: 'card-shared'; card: ColorCard<R>; giver: number; taker: number };
  /** An event went from a hand to the player discard or, if it was `stored`, out of the game. One that lasts lies on the table till it ends. */
  'event-played': { type: 'event-played'; player: number; card: EventCard<R>; stored: boolean; cdc?: true };
  /** The Contingency Planner took an event from the player discard. */
  'event-stored': { type: 'event-stored'; player: number; card: EventCard<R> };
  /** A station was built, or moved here `from` another city. */
  'station-built': { type: 'station-built'; city: City<R>; from: City<R> | null };
  /** One cube came from the supply. `source` is the city of the card, outbreak or contamination. */
  'cube-placed': {
    type: 'cube-placed';
    city: City<R>;
    color: Color<R>;
    cause: CubeCause;
    source: City<R>;
  };
  /** A city was spared a cube, an epidemic's cubes or an outbreak. `player` is the shielding seat, if any. */
  'cube-prevented': {
    type: 'cube-prevented';
    city: City<R>;
    color: Color<R>;
    by: Protection;
    player: number | null;
    rule: RuleId;
  };
  /** Cubes went back to the supply. */
  'cubes-removed': {
    type: 'cubes-removed';
    city: City<R>;
    color: Color<R>;
    count: number;
    by: Remover;
  };
  /** A card took cubes from the supply out of the game. */
  'cubes-lost': { type: 'cubes-lost'; color: Color<R>; count: number };
  /** The game's outbreak number `count`. `parent` is the outbreak that set it off, if any. */
  outbreak: {
    type: 'outbreak';
    city: City<R>;
    color: Color<R>;
    parent: City<R> | null;
    count: number;
    rule: RuleId;
  };
  /** A disease was cured. */
  'cure-discovered': { type: 'cure-discovered'; player: number; color: Color<R>; cdc?: true };
  /** A cured disease has no cubes left on the board. */
  'disease-eradicated': { type: 'disease-eradicated'; color: Color<R>; rule: RuleId };
  /** The game's epidemic number `count` began, and its Increase left the infection rate at `rate`. */
  epidemic: { type: 'epidemic'; count: number; rate: number };
  /** A card went from the infection deck to its discard. `city` is its id, a mutation card's too. */
  'infection-card-drawn': { type: 'infection-card-drawn'; city: InfectionCard<R>; from: 'top' | 'bottom' };
  /** Intensify shuffled the `count` cards of the infection discard onto the deck. */
  intensified: { type: 'intensified'; count: number };
  /** The infection deck ran out, and the `count` cards of its discard became the new one. */
  'infection-deck-reshuffled': { type: 'infection-deck-reshuffled'; count: number };
  /** A card went from the infection discard out of the game. `city` is its id. */
  'infection-card-removed': { type: 'infection-card-removed'; city: InfectionCard<R> };
  /** One Quiet Night skipped an Infect Cities step. */
  'infection-skipped': { type: 'infection-skipped'; rule: RuleId };
  /** Logistics Failure added an Infect Cities step to this turn. */
  'infection-step-added': { type: 'infection-step-added' };
  /** Forecast showed `cards`, in drawing order. */
  'forecast-shown': { type: 'forecast-shown'; player: number; cards: readonly InfectionCard<R>[] };
  /** The cards of a Forecast went back in this drawing `order`. */
  'forecast-arranged': { type: 'forecast-arranged'; player: number; order: readonly InfectionCard<R>[] };
  /** A crisis began to resolve. An `ongoing` one stays in force until the next, and a `delayed` one until an outbreak. */
  'crisis-began': { type: 'crisis-began'; card: Crisis<R>; ongoing: boolean; delayed?: true; rule: RuleId };
  /** An ongoing or delayed crisis ended. */
  'crisis-ended': { type: 'crisis-ended'; card: Crisis<R>; rule: RuleId };
  /** The game ended. Nothing follows. */
  'game-ended': { type: 'game-ended'; outcome: Outcome<R>; rule: RuleId };
}

/** The `type` of an effect. */
export type EffectType = keyof EffectsByType;

/** One thing that happened. Causes come before consequences, and none holds what the table cannot see. */
export type Effect<R extends GameId = 'base'> = EffectsByType<R>[EffectType];
