import type { RuleId } from '../../model/rule-ids.js';
import { chapter, type FiledEntry } from '../entry.js';
import { CURE } from './actions/cure.js';
import { MOVE } from './actions/move.js';
import { SHARE } from './actions/share.js';
import { STATION } from './actions/station.js';
import { TREAT } from './actions/treat.js';
import { CRISIS_CARDS } from './crises/crisis-cards.js';
import { CRISIS } from './crises/crisis.js';
import { EPIDEMIC } from './draw/epidemic.js';
import { HAND } from './draw/hand.js';
import { WAITING_LIMIT } from './draw/waiting-limit.js';
import { ENDING } from './ending/ending.js';
import { AIRLIFT } from './events/airlift.js';
import { BORROWED_TIME } from './events/borrowed-time.js';
import { FORECAST } from './events/forecast.js';
import { GOVERNMENT_GRANT } from './events/government-grant.js';
import { EVENT_LIMITS } from './events/limits.js';
import { MOBILE_HOSPITAL } from './events/mobile-hospital.js';
import { NEW_ASSIGNMENT } from './events/new-assignment.js';
import { ONE_QUIET_NIGHT } from './events/one-quiet-night.js';
import { RAPID_VACCINE_DEPLOYMENT } from './events/rapid-vaccine-deployment.js';
import { RE_EXAMINED_RESEARCH } from './events/re-examined-research.js';
import { REMOTE_TREATMENT } from './events/remote-treatment.js';
import { RESILIENT_POPULATION } from './events/resilient-population.js';
import { SPECIAL_ORDERS } from './events/special-orders.js';
import { EVENT_TIMING } from './events/timing.js';
import { TRAVEL_BAN } from './events/travel-ban.js';
import { HOUSE } from './house-rules/house.js';
import { ERADICATION } from './infection/eradication.js';
import { INFECTION } from './infection/infection.js';
import { OUTBREAK } from './infection/outbreak.js';
import { MUTATION_CARDS } from './mutation/cards.js';
import { MUTATION_CURE } from './mutation/cure.js';
import { MUTATION_EVENTS } from './mutation/events.js';
import { PURPLE } from './mutation/purple.js';
import { ARCHIVIST } from './roles/archivist.js';
import { CONTAINMENT_SPECIALIST } from './roles/containment-specialist.js';
import { CONTINGENCY_PLANNER } from './roles/contingency-planner.js';
import { DISPATCHER } from './roles/dispatcher.js';
import { EPIDEMIOLOGIST } from './roles/epidemiologist.js';
import { FIELD_OPERATIVE } from './roles/field-operative.js';
import { GENERALIST } from './roles/generalist.js';
import { MEDIC } from './roles/medic.js';
import { OPERATIONS_EXPERT } from './roles/operations-expert.js';
import { QUARANTINE_SPECIALIST } from './roles/quarantine-specialist.js';
import { RESEARCHER } from './roles/researcher.js';
import { SCIENTIST } from './roles/scientist.js';
import { TROUBLESHOOTER } from './roles/troubleshooter.js';
import { FIRST_PLAYER } from './setup/first-player.js';
import { GAME } from './setup/game.js';
import { OPTIONS } from './setup/options.js';
import { PLAYER_DECK } from './setup/player-deck.js';
import { SETUP } from './setup/setup.js';
import { TURN } from './turn/turn.js';
import { GOVERNMENT_INTERFERENCE } from './virulent-strain/government-interference.js';
import { LASTING_STRAIN_CARDS } from './virulent-strain/lasting-cards.js';
import { ONE_OFF_STRAIN_CARDS } from './virulent-strain/one-off-cards.js';
import { RATE_EFFECT } from './virulent-strain/rate-effect.js';
import { STRAIN } from './virulent-strain/strain.js';

/** Every entry, in the order of the rulebook. An id without an entry fails to compile here. */
export const ENTRIES: Readonly<Record<RuleId, FiledEntry>> = {
  ...chapter('setup', {
    ...GAME,
    ...SETUP,
    ...PLAYER_DECK,
    ...FIRST_PLAYER,
    ...OPTIONS,
  }),
  ...chapter('turn', {
    ...TURN,
  }),
  ...chapter('actions', {
    ...MOVE,
    ...STATION,
    ...TREAT,
    ...SHARE,
    ...CURE,
  }),
  ...chapter('draw', {
    ...EPIDEMIC,
    ...HAND,
    ...WAITING_LIMIT,
  }),
  ...chapter('infection', {
    ...INFECTION,
    ...OUTBREAK,
    ...ERADICATION,
  }),
  ...chapter('ending', {
    ...ENDING,
  }),
  ...chapter('roles', {
    ...ARCHIVIST,
    ...CONTAINMENT_SPECIALIST,
    ...CONTINGENCY_PLANNER,
    ...DISPATCHER,
    ...EPIDEMIOLOGIST,
    ...FIELD_OPERATIVE,
    ...GENERALIST,
    ...MEDIC,
    ...OPERATIONS_EXPERT,
    ...QUARANTINE_SPECIALIST,
    ...RESEARCHER,
    ...SCIENTIST,
    ...TROUBLESHOOTER,
  }),
  ...chapter('events', {
    ...EVENT_TIMING,
    ...EVENT_LIMITS,
    ...AIRLIFT,
    ...BORROWED_TIME,
    ...FORECAST,
    ...GOVERNMENT_GRANT,
    ...MOBILE_HOSPITAL,
    ...NEW_ASSIGNMENT,
    ...ONE_QUIET_NIGHT,
    ...RAPID_VACCINE_DEPLOYMENT,
    ...RE_EXAMINED_RESEARCH,
    ...REMOTE_TREATMENT,
    ...RESILIENT_POPULATION,
    ...SPECIAL_ORDERS,
    ...TRAVEL_BAN,
  }),
  ...chapter('crises', {
    ...CRISIS,
    ...CRISIS_CARDS,
  }),
  ...chapter('virulent-strain', {
    ...STRAIN,
    ...LASTING_STRAIN_CARDS,
    ...GOVERNMENT_INTERFERENCE,
    ...RATE_EFFECT,
    ...ONE_OFF_STRAIN_CARDS,
  }),
  ...chapter('mutation', {
    ...PURPLE,
    ...MUTATION_CARDS,
    ...MUTATION_EVENTS,
    ...MUTATION_CURE,
  }),
  ...chapter('house-rules', {
    ...HOUSE,
  }),
};
