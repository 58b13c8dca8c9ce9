import type { AnyCrisis, AnyEvent, AnyRole } from '../model/wide.js';
import type { Card } from '../rules/card.js';
import { contamination } from './crises/contamination.js';
import { hotSpot } from './crises/hot-spot.js';
import { limitedOptions } from './crises/limited-options.js';
import { logisticsFailure } from './crises/logistics-failure.js';
import { planesGrounded } from './crises/planes-grounded.js';
import { unacceptableLosses } from './crises/unacceptable-losses.js';
import { airlift } from './events/airlift.js';
import { borrowedTime } from './events/borrowed-time.js';
import { forecast } from './events/forecast.js';
import { governmentGrant } from './events/government-grant.js';
import { oneQuietNight } from './events/one-quiet-night.js';
import { remoteTreatment } from './events/remote-treatment.js';
import { resilientPopulation } from './events/resilient-population.js';
import { contingencyPlanner } from './roles/contingency-planner.js';
import { dispatcher } from './roles/dispatcher.js';
import { generalist } from './roles/generalist.js';
import { medic } from './roles/medic.js';
import { operationsExpert } from './roles/operations-expert.js';
import { quarantineSpecialist } from './roles/quarantine-specialist.js';
import { researcher } from './roles/researcher.js';
import { scientist } from './roles/scientist.js';

/** The module of every card. A game is compiled from those that its ruleset names. */
export const CARDS: Readonly<Record<AnyRole | AnyEvent | AnyCrisis, Card>> = {
  contamination,
  'hot-spot': hotSpot,
  'limited-options': limitedOptions,
  'logistics-failure': logisticsFailure,
  'planes-grounded': planesGrounded,
  'unacceptable-losses': unacceptableLosses,
  airlift,
  'borrowed-time': borrowedTime,
  forecast,
  'government-grant': governmentGrant,
  'one-quiet-night': oneQuietNight,
  'remote-treatment': remoteTreatment,
  'resilient-population': resilientPopulation,
  'contingency-planner': contingencyPlanner,
  dispatcher,
  generalist,
  medic,
  'operations-expert': operationsExpert,
  'quarantine-specialist': quarantineSpecialist,
  researcher,
  scientist,
};
