import type { BrinkRuleId } from '../../model/rule-ids.js';
import type { Entry } from '../rule.js';
import { EPIDEMIOLOGIST } from '../entries/roles/epidemiologist.js';
import { EVENTS } from '../entries/events/limits.js';
import { FIELD_OPERATIVE } from '../entries/roles/field-operative.js';
import { GOVERNMENT_INTERFERENCE } from '../entries/virulent-strain/government-interference.js';
import { LASTING_STRAIN_CARDS } from '../entries/virulent-strain/lasting-cards.js';
import { MOBILE_HOSPITAL } from '../entries/events/mobile-hospital.js';
import { MUTATION_CARDS } from '../entries/mutation/cards.js';
import { MUTATION_CURE } from '../entries/mutation/cure.js';
import { MUTATION_EVENTS } from '../entries/mutation/events.js';
import { NEW_ASSIGNMENT } from '../entries/events/new-assignment.js';
import { ONE_OFF_STRAIN_CARDS } from '../entries/virulent-strain/one-off-cards.js';
import { PURPLE } from '../entries/mutation/purple.js';
import { RAPID_VACCINE_DEPLOYMENT } from '../entries/events/rapid-vaccine-deployment.js';
import { RATE_EFFECT } from '../entries/virulent-strain/rate-effect.js';
import { ROLES } from '../entries/roles/archivist.js';
import { SETUP } from '../entries/setup/options.js';
import { SPECIAL_ORDERS } from '../entries/events/special-orders.js';
import { STRAIN } from '../entries/virulent-strain/strain.js';
import { TRAVEL_BAN } from '../entries/events/travel-ban.js';
import { TROUBLESHOOTER } from '../entries/roles/troubleshooter.js';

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
