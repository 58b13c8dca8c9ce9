import type { PartialPhrasebook } from '../../phrasebook/phrasebook.js';
import { layered, sectionsOf } from '../../phrasebook/source.js';
import { actions, notation, steps } from './actions.js';
import { briefing } from './briefing.js';
import { challenges } from './challenges.js';
import { options, parts } from './choices.js';
import { crises } from './crises.js';
import { effects } from './effects.js';
import { emergencies } from './emergencies.js';
import { events } from './events.js';
import { houseRules } from './house-rules.js';
import { inTheLab } from './in-the-lab.js';
import { lab } from './lab.js';
import { aliases, names } from './names.js';
import { quarantines } from './quarantines.js';
import { reasons } from './reasons.js';
import { refusals } from './refusals.js';
import { roles } from './roles.js';
import { solo } from './solo.js';
import { stateOfEmergency } from './state-of-emergency.js';
import { superbug } from './superbug.js';
import { decisions, table } from './table.js';
import * as tabletop from './tabletop.js';

const entries = {
  ...actions,
  ...roles,
  ...events,
  ...crises,
  ...challenges,
  ...houseRules,
  ...inTheLab,
  ...lab,
  ...solo,
  ...stateOfEmergency,
  ...quarantines,
  ...emergencies,
  ...superbug,
};

export const phrasebook: PartialPhrasebook = /* @__PURE__ */ layered(/* @__PURE__ */ sectionsOf(entries), {
  tag: 'ja',
  direction: 'ltr',
  names,
  aliases,
  steps,
  notation,
  effects,
  refusals,
  decisions,
  table,
  briefing,
  reasons,
  ...tabletop,
  parts,
  options,
});
