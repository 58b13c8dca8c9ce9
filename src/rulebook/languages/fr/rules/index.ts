import type { Rules } from '../../../translation.js';
import { actions } from './actions.js';
import { crises } from './crises.js';
import { draw } from './draw.js';
import { emergencies } from './emergencies.js';
import { ending } from './ending.js';
import { events } from './events.js';
import { eventsAToM } from './events-a-to-m.js';
import { eventsNToZ } from './events-n-to-z.js';
import { houseRules } from './house-rules.js';
import { infection } from './infection.js';
import { lab } from './lab.js';
import { mutation } from './mutation.js';
import { quarantines } from './quarantines.js';
import { rolesAToF } from './roles-a-to-f.js';
import { rolesGToZ } from './roles-g-to-z.js';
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
  ...rolesAToF,
  ...rolesGToZ,
  ...events,
  ...eventsAToM,
  ...eventsNToZ,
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
