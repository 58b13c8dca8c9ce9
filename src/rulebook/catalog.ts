import { freeze } from 'immer';
import type { RuleId } from '../model/rule-ids.js';
import type { Entry, Rule } from './rule.js';
import { CONTINGENCY_PLANNER } from './topics/contingency-planner.js';
import { CRISIS } from './topics/crisis.js';
import { CRISIS_CARDS } from './topics/crisis-cards.js';
import { CURE } from './topics/cure.js';
import { DISPATCHER } from './topics/dispatcher.js';
import { ENDING } from './topics/ending.js';
import { EPIDEMIC } from './topics/epidemic.js';
import { ERADICATION } from './topics/eradication.js';
import { EVENT_CARDS } from './topics/event-cards.js';
import { EVENT_TIMING } from './topics/event-timing.js';
import { FIRST_PLAYER } from './topics/first-player.js';
import { FORECAST } from './topics/forecast.js';
import { GAME } from './topics/game.js';
import { HAND } from './topics/hand.js';
import { HOT_ZONE_EVENTS } from './topics/hot-zone-events.js';
import { HOUSE } from './topics/house.js';
import { INFECTION } from './topics/infection.js';
import { MEDIC } from './topics/medic.js';
import { MOVE } from './topics/move.js';
import { ONE_QUIET_NIGHT } from './topics/one-quiet-night.js';
import { OPERATIONS_EXPERT } from './topics/operations-expert.js';
import { OTHER_ROLES } from './topics/other-roles.js';
import { OUTBREAK } from './topics/outbreak.js';
import { PLAYER_DECK } from './topics/player-deck.js';
import { SETUP } from './topics/setup.js';
import { SHARE } from './topics/share.js';
import { STATION } from './topics/station.js';
import { TREAT } from './topics/treat.js';
import { TURN } from './topics/turn.js';

/** An id without an entry fails to compile here. */
const ENTRIES: Readonly<Record<RuleId, Entry>> = {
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

function ruleOf(id: RuleId): Rule {
  const { title, text, rulesets, basis, related = [], examples } = ENTRIES[id];
  return { id, title, text, rulesets, basis, related, examples };
}

/** Every rule, ruling and house rule of both games, in the order of a rulebook. Later releases may add some. */
export const rules: readonly Rule[] = freeze((Object.keys(ENTRIES) as RuleId[]).map(ruleOf), true);

/** The rule that a refusal or an effect cites. */
export function ruleById(id: RuleId): Rule;
/** The rule with this id, if there is one: for an id from a link, or from a later release. */
export function ruleById(id: string): Rule | undefined;
export function ruleById(id: string): Rule | undefined {
  return rules.find((rule) => rule.id === id);
}
