import type { Rules } from '../../../translation.js';
import { actions } from './actions.js';
import { crises } from './crises.js';
import { draw } from './draw.js';
import { emergencies } from './emergencies.js';
import { ending } from './ending.js';
import { eventTiming } from './event-timing.js';
import { eventsAToL } from './events-a-to-l.js';
import { eventsMToZ } from './events-m-to-z.js';
import { houseRules } from './house-rules.js';
import { infection } from './infection.js';
import { lab } from './lab.js';
import { mutation } from './mutation.js';
import { quarantines } from './quarantines.js';
import { rolesAToL } from './roles-a-to-l.js';
import { rolesMToZ } from './roles-m-to-z.js';
import { setup } from './setup.js';
import { solo } from './solo.js';
import { superbug } from './superbug.js';
import { turn } from './turn.js';
import { virulentStrain } from './virulent-strain.js';
import { worldwidePanic } from './worldwide-panic.js';

export const rules: Rules = {
  ...setup,
  ...turn,
  ...actions,
  ...draw,
  ...infection,
  ...ending,
  ...rolesAToL,
  ...rolesMToZ,
  ...eventTiming,
  ...eventsAToL,
  ...eventsMToZ,
  ...crises,
  ...virulentStrain,
  ...mutation,
  ...worldwidePanic,
  ...lab,
  ...solo,
  ...quarantines,
  ...emergencies,
  ...superbug,
  ...houseRules,
};
