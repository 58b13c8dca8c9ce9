import type { AnyCity, AnyRole } from '../../../model/wide.js';
import { capital, listIn } from '../../intl.js';
import type { Actions, Steps } from '../../phrasebook.js';
import { list, the, theCard } from './grammar.js';
import { name } from './names.js';

function fly(flight: string, to: AnyCity, pawn?: AnyRole): string {
  return `${pawn ? `Put ${the(pawn)} on` : 'Take'} a ${flight} flight to ${name(to)}`;
}

function build(city: AnyCity, from?: AnyCity): string {
  return from
    ? `move the research station in ${name(from)} to ${name(city)}`
    : `build a research station in ${name(city)}`;
}

export const actions: Actions = {
  drive: ({ to, pawn }) => (pawn ? `Drive ${the(pawn)} to ${name(to)}` : `Drive to ${name(to)}`),
  'direct-flight': ({ to, pawn }) => fly('direct', to, pawn),
  'charter-flight': ({ to, pawn }) => fly('charter', to, pawn),
  'shuttle-flight': ({ to, pawn }) => fly('shuttle', to, pawn),
  dispatch: ({ pawn, to }) => `Dispatch ${the(pawn)} to ${name(to)}`,
  'operations-flight': ({ to, card }) => `Spend ${theCard(card)} to fly to ${name(to)}`,
  'build-station': ({ from }, { here }) => capital(build(here, from)),
  treat: ({ color }, { here }) => `Treat the ${color} disease in ${name(here)}`,
  'share-knowledge': ({ card, giver, taker }, { current }) =>
    taker === current ? `Take ${theCard(card)} from ${the(giver)}` : `Give ${theCard(card)} to ${the(taker)}`,
  'discover-cure': ({ color, cards }) => `Cure the ${color} disease with ${list(cards)}`,
  'store-event': ({ card }) => `Store ${theCard(card)}`,
  pass: () => 'Pass',
  continue: () => 'Continue',
  discard: ({ card }) => `Discard ${theCard(card)}`,
  'resolve-crisis': ({ card }) => `Resolve ${name(card)} first`,
  airlift: ({ pawn, to }) => `Play Airlift: move ${the(pawn)} to ${name(to)}`,
  'government-grant': ({ city, from }) => `Play Government Grant: ${build(city, from)}`,
  'one-quiet-night': () => 'Play One Quiet Night',
  'resilient-population': ({ city }) => `Play Resilient Population: remove the ${name(city)} infection card`,
  forecast: () => 'Play Forecast',
  'arrange-forecast': ({ order }) => `Put the cards back, from the top: ${list(order)}`,
  'borrowed-time': () => 'Play Borrowed Time',
  'remote-treatment': ({ cubes }) => {
    const removed = cubes.map(({ city, color }) => `a ${color} cube from ${name(city)}`);
    return `Play Remote Treatment: remove ${listIn('en', removed)}`;
  },
};

export const steps: Steps = {
  draw: () => 'Draw two player cards',
  crisis: () => 'Resolve the next crisis',
  epidemic: () => 'Resolve the epidemic',
  intensify: () => 'Intensify the epidemic',
  infect: ({ infection }) => `Reveal infection card ${infection.card} of ${infection.of}`,
  'quiet-night': () => 'Skip the Infect Cities step',
};
