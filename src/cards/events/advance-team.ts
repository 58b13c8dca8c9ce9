import type { Card } from '../../rules/card.js';
import type { Play } from '../../rules/game.js';
import { endEvent, eventForOneRound } from './lasting-event.js';

const ID = 'advance-team';
const RULE = `event.${ID}`;

const end = (play: Play): void => endEvent(play, ID, 'advanceTeam', RULE);

/** The next outbreak is ignored, if it comes within one round. */
export const advanceTeam: Card = {
  ...eventForOneRound(ID, 'advanceTeam', end),
  stopsOutbreak(play, city, color) {
    if (!play.table.advanceTeam) return false;
    play.log?.push({ type: 'outbreak-stopped', city, color, rule: RULE });
    end(play);
    return true;
  },
};
