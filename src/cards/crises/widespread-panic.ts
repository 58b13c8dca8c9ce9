import type { Card } from '../../rules/card.js';
import { delayed } from './delayed.js';

/** The next outbreak counts one more. */
export const widespreadPanic: Card = delayed('widespread-panic', 'emergency.widespread-panic', (outbreak) => {
  outbreak.weight++;
});
