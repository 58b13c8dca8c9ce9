import type { BrinkRuleId } from '../../model/rule-ids.js';
import type { Entry } from '../rule.js';
import { EPIDEMIOLOGIST } from './epidemiologist.js';
import { EVENTS } from './events.js';
import { FIELD_OPERATIVE } from './field-operative.js';
import { GOVERNMENT_INTERFERENCE } from './government-interference.js';
import { LASTING_STRAIN_CARDS } from './lasting-strain-cards.js';
import { MOBILE_HOSPITAL } from './mobile-hospital.js';
import { MUTATION_CARDS } from './mutation-cards.js';
import { MUTATION_CURE } from './mutation-cure.js';
import { MUTATION_EVENTS } from './mutation-events.js';
import { NEW_ASSIGNMENT } from './new-assignment.js';
import { ONE_OFF_STRAIN_CARDS } from './one-off-strain-cards.js';
import { PURPLE } from './purple.js';
import { RAPID_VACCINE_DEPLOYMENT } from './rapid-vaccine-deployment.js';
import { RATE_EFFECT } from './rate-effect.js';
import { ROLES } from './roles.js';
import { SETUP } from './setup.js';
import { SPECIAL_ORDERS } from './special-orders.js';
import { STRAIN } from './strain.js';
import { TRAVEL_BAN } from './travel-ban.js';
import { TROUBLESHOOTER } from './troubleshooter.js';

/** An id without an entry fails to compile here. */
export const BRINK_ENTRIES: Readonly<Record<BrinkRuleId, Entry>> = {
  ...SETUP,
  ...ROLES,
  ...EPIDEMIOLOGIST,
  ...FIELD_OPERATIVE,
  ...TROUBLESHOOTER,
  ...EVENTS,
  ...TRAVEL_BAN,
  ...MOBILE_HOSPITAL,
  ...NEW_ASSIGNMENT,
  ...RAPID_VACCINE_DEPLOYMENT,
  ...SPECIAL_ORDERS,
  ...STRAIN,
  ...LASTING_STRAIN_CARDS,
  ...GOVERNMENT_INTERFERENCE,
  ...RATE_EFFECT,
  ...ONE_OFF_STRAIN_CARDS,
  ...PURPLE,
  ...MUTATION_CARDS,
  ...MUTATION_EVENTS,
  ...MUTATION_CURE,
};
