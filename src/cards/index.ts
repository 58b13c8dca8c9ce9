import type { Helper } from '../model/games.js';
import type {
  AnyChallenge,
  AnyCity,
  AnyCrisis,
  AnyEvent,
  AnyInfectionCard,
  AnyRole,
  AnyStrainCard,
} from '../model/wide.js';
import type { Card } from '../rules/card.js';
import { cdc } from './cdc/cdc.js';
import { emergencyEvents } from './challenges/emergency-events.js';
import { mutation } from './challenges/mutation.js';
import { virulentStrain } from './challenges/virulent-strain.js';
import { worldwidePanic } from './challenges/worldwide-panic.js';
import { cdcPlanesGrounded } from './crises/cdc-planes-grounded.js';
import { containmentFailure } from './crises/containment-failure.js';
import { contamination } from './crises/contamination.js';
import { diseaseHotSpot } from './crises/disease-hot-spot.js';
import { diseaseZonesExpand } from './crises/disease-zones-expand.js';
import { hotSpot } from './crises/hot-spot.js';
import { limitedOptions } from './crises/limited-options.js';
import { logisticsFailure } from './crises/logistics-failure.js';
import { patientZero } from './crises/patient-zero.js';
import { planesGrounded } from './crises/planes-grounded.js';
import { sanitationBreakdown } from './crises/sanitation-breakdown.js';
import { timeRunsOut } from './crises/time-runs-out.js';
import { unacceptableLosses } from './crises/unacceptable-losses.js';
import { widespreadPanic } from './crises/widespread-panic.js';
import { advanceTeam } from './events/advance-team.js';
import { airlift } from './events/airlift.js';
import { borrowedTime } from './events/borrowed-time.js';
import { commercialTravelBan } from './events/commercial-travel-ban.js';
import { emergencyConference } from './events/emergency-conference.js';
import { emergencyResponse } from './events/emergency-response.js';
import { forecast } from './events/forecast.js';
import { governmentGrant } from './events/government-grant.js';
import { improvedSanitation } from './events/improved-sanitation.js';
import { infectionRumor } from './events/infection-rumor.js';
import { infectionZoneBan } from './events/infection-zone-ban.js';
import { localInitiative } from './events/local-initiative.js';
import { mobileHospital } from './events/mobile-hospital.js';
import { newAssignment } from './events/new-assignment.js';
import { oneQuietNight } from './events/one-quiet-night.js';
import { rapidVaccineDeployment } from './events/rapid-vaccine-deployment.js';
import { reExaminedResearch } from './events/re-examined-research.js';
import { remoteTreatment } from './events/remote-treatment.js';
import { resilientPopulation } from './events/resilient-population.js';
import { resourcePlanning } from './events/resource-planning.js';
import { sampleDelivery } from './events/sample-delivery.js';
import { sequencingBreakthrough } from './events/sequencing-breakthrough.js';
import { specialOrders } from './events/special-orders.js';
import { lab } from './lab/lab.js';
import { mutationCard } from './mutation/mutation-card.js';
import { mutationIntensifies } from './mutation/mutation-intensifies.js';
import { mutationSpreads } from './mutation/mutation-spreads.js';
import { mutationThreatens } from './mutation/mutation-threatens.js';
import { quarantines } from './quarantines/quarantines.js';
import { archivist } from './roles/archivist.js';
import { colonel } from './roles/colonel.js';
import { containmentSpecialist } from './roles/containment-specialist.js';
import { contingencyPlanner } from './roles/contingency-planner.js';
import { dispatcher } from './roles/dispatcher.js';
import { epidemiologist } from './roles/epidemiologist.js';
import { fieldDirector } from './roles/field-director.js';
import { fieldOperative } from './roles/field-operative.js';
import { firstResponder } from './roles/first-responder.js';
import { geneSplicer } from './roles/gene-splicer.js';
import { generalist } from './roles/generalist.js';
import { localLiaison } from './roles/local-liaison.js';
import { medic } from './roles/medic.js';
import { operationsExpert } from './roles/operations-expert.js';
import { pharmacist } from './roles/pharmacist.js';
import { pilot } from './roles/pilot.js';
import { quarantineSpecialist } from './roles/quarantine-specialist.js';
import { researcher } from './roles/researcher.js';
import { scientist } from './roles/scientist.js';
import { troubleshooter } from './roles/troubleshooter.js';
import { virologist } from './roles/virologist.js';
import { chronicEffect } from './strains/chronic-effect.js';
import { complexMolecularStructure } from './strains/complex-molecular-structure.js';
import { governmentInterference } from './strains/government-interference.js';
import { hiddenPocket } from './strains/hidden-pocket.js';
import { highlyContagious } from './strains/highly-contagious.js';
import { rateEffect } from './strains/rate-effect.js';
import { resistantToTreatment } from './strains/resistant-to-treatment.js';
import { slipperySlope } from './strains/slippery-slope.js';
import { unacceptableLoss } from './strains/unacceptable-loss.js';
import { uncountedPopulations } from './strains/uncounted-populations.js';
import { superbugCard } from './superbug/superbug-card.js';
import { superbug } from './superbug/superbug.js';

export type CardId =
  | Exclude<AnyRole, 'none'>
  | AnyEvent
  | AnyCrisis
  | AnyStrainCard
  | AnyChallenge
  | Helper
  | Exclude<AnyInfectionCard, AnyCity>;

/** The module of every card. A game is compiled from those that its ruleset names. */
export const CARDS: Readonly<Record<CardId, Card>> = {
  'advance-team': advanceTeam,
  airlift,
  archivist,
  'borrowed-time': borrowedTime,
  cdc,
  'cdc-planes-grounded': cdcPlanesGrounded,
  'chronic-effect': chronicEffect,
  colonel,
  'commercial-travel-ban': commercialTravelBan,
  'complex-molecular-structure': complexMolecularStructure,
  'containment-failure': containmentFailure,
  'containment-specialist': containmentSpecialist,
  contamination,
  'contingency-planner': contingencyPlanner,
  'disease-hot-spot': diseaseHotSpot,
  'disease-zones-expand': diseaseZonesExpand,
  dispatcher,
  'emergency-conference': emergencyConference,
  'emergency-events': emergencyEvents,
  'emergency-response': emergencyResponse,
  epidemiologist,
  'field-director': fieldDirector,
  'field-operative': fieldOperative,
  'first-responder': firstResponder,
  forecast,
  'gene-splicer': geneSplicer,
  generalist,
  'government-grant': governmentGrant,
  'government-interference': governmentInterference,
  'hidden-pocket': hiddenPocket,
  'highly-contagious': highlyContagious,
  'hot-spot': hotSpot,
  'improved-sanitation': improvedSanitation,
  'infection-rumor': infectionRumor,
  'infection-zone-ban': infectionZoneBan,
  lab,
  'limited-options': limitedOptions,
  'local-initiative': localInitiative,
  'local-liaison': localLiaison,
  'logistics-failure': logisticsFailure,
  medic,
  'mobile-hospital': mobileHospital,
  mutation,
  'mutation-1': mutationCard,
  'mutation-2': mutationCard,
  'mutation-intensifies': mutationIntensifies,
  'mutation-spreads': mutationSpreads,
  'mutation-threatens': mutationThreatens,
  'new-assignment': newAssignment,
  'one-quiet-night': oneQuietNight,
  'operations-expert': operationsExpert,
  'patient-zero': patientZero,
  pharmacist,
  pilot,
  'planes-grounded': planesGrounded,
  'quarantine-specialist': quarantineSpecialist,
  quarantines,
  'rapid-vaccine-deployment': rapidVaccineDeployment,
  'rate-effect': rateEffect,
  're-examined-research': reExaminedResearch,
  'remote-treatment': remoteTreatment,
  researcher,
  'resilient-population': resilientPopulation,
  'resistant-to-treatment': resistantToTreatment,
  'resource-planning': resourcePlanning,
  'sample-delivery': sampleDelivery,
  'sanitation-breakdown': sanitationBreakdown,
  scientist,
  'sequencing-breakthrough': sequencingBreakthrough,
  'slippery-slope': slipperySlope,
  'special-orders': specialOrders,
  superbug,
  'superbug-1': superbugCard,
  'superbug-2': superbugCard,
  'time-runs-out': timeRunsOut,
  troubleshooter,
  'unacceptable-loss': unacceptableLoss,
  'unacceptable-losses': unacceptableLosses,
  'uncounted-populations': uncountedPopulations,
  virologist,
  'virulent-strain': virulentStrain,
  'widespread-panic': widespreadPanic,
  'worldwide-panic': worldwidePanic,
};
