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
import { mutation } from './challenges/mutation.js';
import { virulentStrain } from './challenges/virulent-strain.js';
import { contamination } from './crises/contamination.js';
import { hotSpot } from './crises/hot-spot.js';
import { limitedOptions } from './crises/limited-options.js';
import { logisticsFailure } from './crises/logistics-failure.js';
import { planesGrounded } from './crises/planes-grounded.js';
import { unacceptableLosses } from './crises/unacceptable-losses.js';
import { airlift } from './events/airlift.js';
import { borrowedTime } from './events/borrowed-time.js';
import { commercialTravelBan } from './events/commercial-travel-ban.js';
import { forecast } from './events/forecast.js';
import { governmentGrant } from './events/government-grant.js';
import { mobileHospital } from './events/mobile-hospital.js';
import { newAssignment } from './events/new-assignment.js';
import { oneQuietNight } from './events/one-quiet-night.js';
import { rapidVaccineDeployment } from './events/rapid-vaccine-deployment.js';
import { reExaminedResearch } from './events/re-examined-research.js';
import { remoteTreatment } from './events/remote-treatment.js';
import { resilientPopulation } from './events/resilient-population.js';
import { specialOrders } from './events/special-orders.js';
import { mutationCard } from './mutation/mutation-card.js';
import { mutationIntensifies } from './mutation/mutation-intensifies.js';
import { mutationSpreads } from './mutation/mutation-spreads.js';
import { mutationThreatens } from './mutation/mutation-threatens.js';
import { archivist } from './roles/archivist.js';
import { containmentSpecialist } from './roles/containment-specialist.js';
import { contingencyPlanner } from './roles/contingency-planner.js';
import { dispatcher } from './roles/dispatcher.js';
import { epidemiologist } from './roles/epidemiologist.js';
import { fieldOperative } from './roles/field-operative.js';
import { generalist } from './roles/generalist.js';
import { medic } from './roles/medic.js';
import { operationsExpert } from './roles/operations-expert.js';
import { quarantineSpecialist } from './roles/quarantine-specialist.js';
import { researcher } from './roles/researcher.js';
import { scientist } from './roles/scientist.js';
import { troubleshooter } from './roles/troubleshooter.js';
import { chronicEffect } from './strains/chronic-effect.js';
import { complexMolecularStructure } from './strains/complex-molecular-structure.js';
import { governmentInterference } from './strains/government-interference.js';
import { hiddenPocket } from './strains/hidden-pocket.js';
import { rateEffect } from './strains/rate-effect.js';
import { slipperySlope } from './strains/slippery-slope.js';
import { unacceptableLoss } from './strains/unacceptable-loss.js';
import { uncountedPopulations } from './strains/uncounted-populations.js';

export type CardId =
  | Exclude<AnyRole, 'none'>
  | AnyEvent
  | AnyCrisis
  | AnyStrainCard
  | AnyChallenge
  | Exclude<AnyInfectionCard, AnyCity>;

/** The module of every card. A game is compiled from those that its ruleset names. */
export const CARDS: Readonly<Record<CardId, Card>> = {
  mutation,
  'virulent-strain': virulentStrain,
  contamination,
  'hot-spot': hotSpot,
  'limited-options': limitedOptions,
  'logistics-failure': logisticsFailure,
  'planes-grounded': planesGrounded,
  'unacceptable-losses': unacceptableLosses,
  airlift,
  'borrowed-time': borrowedTime,
  'commercial-travel-ban': commercialTravelBan,
  forecast,
  'government-grant': governmentGrant,
  'mobile-hospital': mobileHospital,
  'new-assignment': newAssignment,
  'one-quiet-night': oneQuietNight,
  'rapid-vaccine-deployment': rapidVaccineDeployment,
  're-examined-research': reExaminedResearch,
  'remote-treatment': remoteTreatment,
  'resilient-population': resilientPopulation,
  'special-orders': specialOrders,
  'mutation-1': mutationCard,
  'mutation-2': mutationCard,
  'mutation-intensifies': mutationIntensifies,
  'mutation-spreads': mutationSpreads,
  'mutation-threatens': mutationThreatens,
  archivist,
  'containment-specialist': containmentSpecialist,
  'contingency-planner': contingencyPlanner,
  dispatcher,
  epidemiologist,
  'field-operative': fieldOperative,
  generalist,
  medic,
  'operations-expert': operationsExpert,
  'quarantine-specialist': quarantineSpecialist,
  researcher,
  scientist,
  troubleshooter,
  'chronic-effect': chronicEffect,
  'complex-molecular-structure': complexMolecularStructure,
  'government-interference': governmentInterference,
  'hidden-pocket': hiddenPocket,
  'rate-effect': rateEffect,
  'slippery-slope': slipperySlope,
  'unacceptable-loss': unacceptableLoss,
  'uncounted-populations': uncountedPopulations,
};
