import type { Card } from '../../rules/card.js';
import { eventForOneRound } from './lasting-event.js';

/** For one round, each Treat takes one more cube. */
export const improvedSanitation: Card = {
  ...eventForOneRound('improved-sanitation', 'improvedSanitation'),
  extraTreated: (table) => (table.improvedSanitation ? 1 : 0),
};
