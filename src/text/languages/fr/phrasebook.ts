import type { PartialPhrasebook } from '../../phrasebook/phrasebook.js';
import { layered, sectionsOf } from '../../phrasebook/source.js';
import { actions, notation, steps } from './actions.js';
import { briefing } from './briefing.js';
import { challenges } from './challenges.js';
import { options, parts } from './choices.js';
import { crises } from './crises.js';
import { effects } from './effects.js';
import { events } from './events.js';
import { houseRules } from './house-rules.js';
import { aliases, names } from './names.js';
import { reasons } from './reasons.js';
import { refusals } from './refusals.js';
import { roles } from './roles.js';
import { decisions, table } from './table.js';
import * as tabletop from './tabletop.js';

const entries = { ...actions, ...roles, ...events, ...crises, ...challenges, ...houseRules };

export const phrasebook: PartialPhrasebook = /* @__PURE__ */ layered(/* @__PURE__ */ sectionsOf(entries), {
  tag: 'fr',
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
