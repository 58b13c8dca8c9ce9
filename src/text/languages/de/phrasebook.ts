import type { Phrasebook } from '../../phrasebook.js';
import { actions, steps } from './actions.js';
import { descriptions } from './descriptions.js';
import { effects } from './effects.js';
import { aliases, name } from './names.js';
import { refusal } from './refusals.js';
import { decisions, table } from './table.js';

export const phrasebook: Phrasebook = {
  tag: 'de',
  direction: 'ltr',
  aliases,
  name,
  descriptions,
  actions,
  steps,
  effects,
  refusal,
  decisions,
  table,
};
