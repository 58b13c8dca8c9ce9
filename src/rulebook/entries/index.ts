import type { CoreRuleId } from '../../model/rule-ids.js';
import type { Entry } from '../rule.js';
import { CONTINGENCY_PLANNER } from './roles/contingency-planner.js';
import { CRISIS } from './crises/crisis.js';
import { CRISIS_CARDS } from './crises/crisis-cards.js';
import { CURE } from './actions/cure.js';
import { DISPATCHER } from './roles/dispatcher.js';
import { ENDING } from './ending/ending.js';
import { EPIDEMIC } from './draw/epidemic.js';
import { ERADICATION } from './infection/eradication.js';
import { EVENT_CARDS } from './events/event-cards.js';
import { EVENT_TIMING } from './events/timing.js';
import { FIRST_PLAYER } from './setup/first-player.js';
import { FORECAST } from './events/forecast.js';
import { GAME } from './setup/game.js';
import { HAND } from './draw/hand.js';
import { HOT_ZONE_EVENTS } from './events/hot-zone-events.js';
import { HOUSE } from './house-rules/house.js';
import { INFECTION } from './infection/infection.js';
import { MEDIC } from './roles/medic.js';
import { MOVE } from './actions/move.js';
import { ONE_QUIET_NIGHT } from './events/one-quiet-night.js';
import { OPERATIONS_EXPERT } from './roles/operations-expert.js';
import { OTHER_ROLES } from './roles/other-roles.js';
import { OUTBREAK } from './infection/outbreak.js';
import { PLAYER_DECK } from './setup/player-deck.js';
import { SETUP } from './setup/setup.js';
import { SHARE } from './actions/share.js';
import { STATION } from './actions/station.js';
import { TREAT } from './actions/treat.js';
import { TURN } from './turn/turn.js';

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
