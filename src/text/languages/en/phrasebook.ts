import type { AnyActionType } from '../../../model/wide.js';
import type { Describable } from '../../language.js';
import type { Decisions, Effects, Phrasebook } from '../../phrasebook/phrasebook.js';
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

// English lacks nothing: each `satisfies` below makes a missing entry a compile error.
const cards = {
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
} satisfies Record<Describable, unknown>;

type Card = (typeof cards)[keyof typeof cards];
/** The keys that the cards' entries add to a section. */
type FromCards<Section extends string, C = Card> =
  C extends Record<Section, infer Words> ? keyof Words : never;

actions satisfies Record<Exclude<AnyActionType, keyof typeof cards | FromCards<'actions'>>, unknown>;
effects satisfies Omit<Effects, FromCards<'effects'>>;
decisions satisfies Omit<Decisions, FromCards<'decisions'>>;

export const phrasebook = /* @__PURE__ */ layered(/* @__PURE__ */ sectionsOf({ ...actions, ...cards }), {
  tag: 'en',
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
}) as Phrasebook;
