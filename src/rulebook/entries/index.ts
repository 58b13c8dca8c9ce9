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
import { EMERGENCY_DRAW } from './emergencies/draw.js';
import { EMERGENCY_INFECTIONS } from './emergencies/infections.js';
import { ENDING } from './ending/ending.js';
import { ADVANCE_TEAM } from './events/advance-team.js';
import { AIRLIFT } from './events/airlift.js';
import { BORROWED_TIME } from './events/borrowed-time.js';
import { EMERGENCY_CONFERENCE } from './events/emergency-conference.js';
import { EMERGENCY_RESPONSE } from './events/emergency-response.js';
import { FORECAST } from './events/forecast.js';
import { GOVERNMENT_GRANT } from './events/government-grant.js';
import { IMPROVED_SANITATION } from './events/improved-sanitation.js';
import { INFECTION_RUMOR } from './events/infection-rumor.js';
import { INFECTION_ZONE_BAN } from './events/infection-zone-ban.js';
import { EVENT_LIMITS } from './events/limits.js';
import { LOCAL_INITIATIVE } from './events/local-initiative.js';
import { MOBILE_HOSPITAL } from './events/mobile-hospital.js';
import { NEW_ASSIGNMENT } from './events/new-assignment.js';
import { ONE_QUIET_NIGHT } from './events/one-quiet-night.js';
import { ONE_ROUND } from './events/one-round.js';
import { RAPID_VACCINE_DEPLOYMENT } from './events/rapid-vaccine-deployment.js';
import { RE_EXAMINED_RESEARCH } from './events/re-examined-research.js';
import { REMOTE_TREATMENT } from './events/remote-treatment.js';
import { RESILIENT_POPULATION } from './events/resilient-population.js';
import { RESOURCE_PLANNING } from './events/resource-planning.js';
import { SAMPLE_DELIVERY } from './events/sample-delivery.js';
import { SEQUENCING_BREAKTHROUGH } from './events/sequencing-breakthrough.js';
import { SPECIAL_ORDERS } from './events/special-orders.js';
import { EVENT_TIMING } from './events/timing.js';
import { TRAVEL_BAN } from './events/travel-ban.js';
import { HOUSE } from './house-rules/house.js';
import { ERADICATION } from './infection/eradication.js';
import { INFECTION } from './infection/infection.js';
import { OUTBREAK } from './infection/outbreak.js';
import { LAB_BENCH } from './lab/bench.js';
import { LAB_CURE } from './lab/cure.js';
import { LAB_LINES } from './lab/lines.js';
import { LAB_PROCESS } from './lab/process.js';
import { MUTATION_CARDS } from './mutation/cards.js';
import { MUTATION_CURE } from './mutation/cure.js';
import { MUTATION_EVENTS } from './mutation/events.js';
import { PURPLE } from './mutation/purple.js';
import { QUARANTINES } from './quarantines/markers.js';
import { ARCHIVIST } from './roles/archivist.js';
import { COLONEL } from './roles/colonel.js';
import { CONTAINMENT_SPECIALIST } from './roles/containment-specialist.js';
import { CONTINGENCY_PLANNER } from './roles/contingency-planner.js';
import { DISPATCHER } from './roles/dispatcher.js';
import { EPIDEMIOLOGIST } from './roles/epidemiologist.js';
import { FIELD_DIRECTOR } from './roles/field-director.js';
import { FIELD_OPERATIVE } from './roles/field-operative.js';
import { FIRST_RESPONDER } from './roles/first-responder.js';
import { FREE_POWER } from './roles/free-power.js';
import { GENE_SPLICER } from './roles/gene-splicer.js';
import { GENERALIST } from './roles/generalist.js';
import { LOCAL_LIAISON } from './roles/local-liaison.js';
import { MEDIC } from './roles/medic.js';
import { OPERATIONS_EXPERT } from './roles/operations-expert.js';
import { PHARMACIST } from './roles/pharmacist.js';
import { PILOT } from './roles/pilot.js';
import { QUARANTINE_SPECIALIST } from './roles/quarantine-specialist.js';
import { RESEARCHER } from './roles/researcher.js';
import { SCIENTIST } from './roles/scientist.js';
import { TROUBLESHOOTER } from './roles/troubleshooter.js';
import { VIROLOGIST } from './roles/virologist.js';
import { EXPANSIONS } from './setup/expansions.js';
import { FIRST_PLAYER } from './setup/first-player.js';
import { GAME } from './setup/game.js';
import { OPTIONS } from './setup/options.js';
import { PLAYER_DECK } from './setup/player-deck.js';
import { SETUP } from './setup/setup.js';
import { CDC_ACTIONS } from './solo/actions.js';
import { SOLO_GAME } from './solo/game.js';
import { SUPERBUG_DISEASE } from './superbug/disease.js';
import { SUPERBUG_AND_OTHER_BOXES } from './superbug/other-boxes.js';
import { VACCINE } from './superbug/vaccine.js';
import { TURN } from './turn/turn.js';
import { GOVERNMENT_INTERFERENCE } from './virulent-strain/government-interference.js';
import { LASTING_STRAIN_CARDS } from './virulent-strain/lasting-cards.js';
import { MORE_STRAIN_CARDS } from './virulent-strain/more-cards.js';
import { ONE_OFF_STRAIN_CARDS } from './virulent-strain/one-off-cards.js';
import { RATE_EFFECT } from './virulent-strain/rate-effect.js';
import { STRAIN } from './virulent-strain/strain.js';
import { WORLDWIDE_PANIC } from './worldwide-panic/panic.js';

/** Every entry, in the order of the rulebook. An id without an entry fails to compile here. */
export const ENTRIES: Readonly<Record<RuleId, FiledEntry>> = {
  ...chapter('setup', {
    ...GAME,
    ...SETUP,
    ...PLAYER_DECK,
    ...FIRST_PLAYER,
    ...OPTIONS,
    ...EXPANSIONS,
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
    ...COLONEL,
    ...CONTAINMENT_SPECIALIST,
    ...CONTINGENCY_PLANNER,
    ...DISPATCHER,
    ...EPIDEMIOLOGIST,
    ...FIELD_DIRECTOR,
    ...FIELD_OPERATIVE,
    ...FIRST_RESPONDER,
    ...GENERALIST,
    ...GENE_SPLICER,
    ...LOCAL_LIAISON,
    ...MEDIC,
    ...OPERATIONS_EXPERT,
    ...PHARMACIST,
    ...PILOT,
    ...QUARANTINE_SPECIALIST,
    ...RESEARCHER,
    ...SCIENTIST,
    ...TROUBLESHOOTER,
    ...VIROLOGIST,
    ...FREE_POWER,
  }),
  ...chapter('events', {
    ...EVENT_TIMING,
    ...EVENT_LIMITS,
    ...ONE_ROUND,
    ...ADVANCE_TEAM,
    ...AIRLIFT,
    ...BORROWED_TIME,
    ...EMERGENCY_CONFERENCE,
    ...EMERGENCY_RESPONSE,
    ...FORECAST,
    ...GOVERNMENT_GRANT,
    ...IMPROVED_SANITATION,
    ...INFECTION_RUMOR,
    ...INFECTION_ZONE_BAN,
    ...LOCAL_INITIATIVE,
    ...MOBILE_HOSPITAL,
    ...NEW_ASSIGNMENT,
    ...ONE_QUIET_NIGHT,
    ...RAPID_VACCINE_DEPLOYMENT,
    ...REMOTE_TREATMENT,
    ...RESILIENT_POPULATION,
    ...RESOURCE_PLANNING,
    ...RE_EXAMINED_RESEARCH,
    ...SAMPLE_DELIVERY,
    ...SEQUENCING_BREAKTHROUGH,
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
    ...MORE_STRAIN_CARDS,
  }),
  ...chapter('mutation', {
    ...PURPLE,
    ...MUTATION_CARDS,
    ...MUTATION_EVENTS,
    ...MUTATION_CURE,
  }),
  ...chapter('worldwide-panic', {
    ...WORLDWIDE_PANIC,
  }),
  ...chapter('lab', {
    ...LAB_BENCH,
    ...LAB_PROCESS,
    ...LAB_LINES,
    ...LAB_CURE,
  }),
  ...chapter('solo', {
    ...SOLO_GAME,
    ...CDC_ACTIONS,
  }),
  ...chapter('quarantines', {
    ...QUARANTINES,
  }),
  ...chapter('emergencies', {
    ...EMERGENCY_DRAW,
    ...EMERGENCY_INFECTIONS,
  }),
  ...chapter('superbug', {
    ...SUPERBUG_DISEASE,
    ...VACCINE,
    ...SUPERBUG_AND_OTHER_BOXES,
  }),
  ...chapter('house-rules', {
    ...HOUSE,
  }),
};
