import type { Card } from '../../rules/card.js';
import { eventForOneRound } from './lasting-event.js';

const ID = 'infection-zone-ban';

/** For one round, an outbreak starts no other. */
export const infectionZoneBan: Card = {
  ...eventForOneRound(ID, 'infectionZoneBan'),
  onOutbreak({ table }, outbreak) {
    if (table.infectionZoneBan) outbreak.contained = { by: ID, player: null, rule: `event.${ID}` };
  },
};
