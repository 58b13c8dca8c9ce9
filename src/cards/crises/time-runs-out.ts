import { playerActor } from '../../rules/actor.js';
import type { Card } from '../../rules/card.js';
import { drawCards } from '../../rules/turn/draw.js';

const ID = 'time-runs-out';

/** Ongoing: the current player draws one more card now, and so does every later draw. */
export const timeRunsOut: Card = {
  crisis: {
    rule: `emergency.${ID}`,
    lasts: 'ongoing',
    resolve: (play) => void drawCards(play, playerActor(play), 1),
  },
  extraDraws: ({ crisis }) => Number(crisis === ID),
  allows: ({ table }) => ({ draws: table.settings.crises.filter((card) => card === ID).length }),
};
