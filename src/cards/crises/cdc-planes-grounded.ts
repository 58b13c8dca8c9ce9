import type { Card } from '../../rules/card.js';
import { grounding } from './planes-grounded.js';

const ID = 'cdc-planes-grounded';

/** Ongoing: there are no Direct, Charter or Shuttle Flights, and no Airlift. */
export const cdcPlanesGrounded: Card = {
  ...grounding(
    ID,
    ['direct-flight', 'charter-flight', 'shuttle-flight', 'airlift'],
    'all-flights-grounded',
    `emergency.${ID}`,
  ),
  messages: {
    'all-flights-grounded': (_, { name }) =>
      `Planes are grounded: there are no Direct, Charter or Shuttle Flights, and no ${name('airlift')}, until the next emergency`,
  },
};
