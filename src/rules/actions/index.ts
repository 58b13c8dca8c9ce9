import type { ActionRules } from '../action-rule.js';
import { buildStation } from './build-station.js';
import { discoverCure } from './discover-cure.js';
import { chooseCrisis, discard, pass, proceed } from './flow.js';
import { charterFlight, directFlight, drive, shuttleFlight } from './movement.js';
import { shareKnowledge } from './share-knowledge.js';
import { treat } from './treat.js';

/** The actions that no card brings. */
export const SHARED_ACTIONS: ActionRules = {
  drive,
  'direct-flight': directFlight,
  'charter-flight': charterFlight,
  'shuttle-flight': shuttleFlight,
  'build-station': buildStation,
  treat,
  'share-knowledge': shareKnowledge,
  'discover-cure': discoverCure,
  pass,
  continue: proceed,
  discard,
  'resolve-crisis': chooseCrisis,
};
