import type { CoreRuleId } from '../../model/rule-ids.js';
import type { Entry } from '../rule.js';
import { CONTINGENCY_PLANNER } from './contingency-planner.js';
import { CRISIS } from './crisis.js';
import { CRISIS_CARDS } from './crisis-cards.js';
import { CURE } from './cure.js';
import { DISPATCHER } from './dispatcher.js';
import { ENDING } from './ending.js';
import { EPIDEMIC } from './epidemic.js';
import { ERADICATION } from './eradication.js';
import { EVENT_CARDS } from './event-cards.js';
import { EVENT_TIMING } from './event-timing.js';
import { FIRST_PLAYER } from './first-player.js';
import { FORECAST } from './forecast.js';
import { GAME } from './game.js';
import { HAND } from './hand.js';
import { HOT_ZONE_EVENTS } from './hot-zone-events.js';
import { HOUSE } from './house.js';
import { INFECTION } from './infection.js';
import { MEDIC } from './medic.js';
import { MOVE } from './move.js';
import { ONE_QUIET_NIGHT } from './one-quiet-night.js';
import { OPERATIONS_EXPERT } from './operations-expert.js';
import { OTHER_ROLES } from './other-roles.js';
import { OUTBREAK } from './outbreak.js';
import { PLAYER_DECK } from './player-deck.js';
import { SETUP } from './setup.js';
import { SHARE } from './share.js';
import { STATION } from './station.js';
import { TREAT } from './treat.js';
import { TURN } from './turn.js';

/** An id without an entry fails to compile here. */
export const CORE_ENTRIES: Readonly<Record<CoreRuleId, Entry>> = {
  ...GAME,
  ...SETUP,
  ...PLAYER_DECK,
  ...FIRST_PLAYER,
  ...TURN,
  ...MOVE,
  ...STATION,
  ...TREAT,
  ...SHARE,
  ...CURE,
  ...EPIDEMIC,
  ...HAND,
  ...INFECTION,
  ...OUTBREAK,
  ...ERADICATION,
  ...ENDING,
  ...CONTINGENCY_PLANNER,
  ...DISPATCHER,
  ...MEDIC,
  ...OPERATIONS_EXPERT,
  ...OTHER_ROLES,
  ...EVENT_TIMING,
  ...EVENT_CARDS,
  ...FORECAST,
  ...ONE_QUIET_NIGHT,
  ...HOT_ZONE_EVENTS,
  ...CRISIS,
  ...CRISIS_CARDS,
  ...HOUSE,
};
