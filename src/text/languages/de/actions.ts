import type { AnyCity, AnyRole } from '../../../model/wide.js';
import { capital, listIn } from '../../intl.js';
import type { Actions, Steps } from '../../phrasebook.js';
import { colored, dem, den, dieKarte, list, titled, vom } from './grammar.js';
import { name } from './names.js';

function fly(flight: string, to: AnyCity, pawn?: AnyRole): string {
  return pawn
    ? `${capital(den(pawn))} per ${flight} nach ${name(to)} bringen`
    : `Per ${flight} nach ${name(to)} fliegen`;
}

function build(city: AnyCity, from?: AnyCity): string {
  return from
    ? `Forschungsstation von ${name(from)} nach ${name(city)} verlegen`
    : `Forschungsstation in ${name(city)} bauen`;
}

export const actions: Actions = {
  drive: ({ to, pawn }) => `${pawn ? `${capital(den(pawn))} nach` : 'Nach'} ${name(to)} fahren`,
  'direct-flight': ({ type, to, pawn }) => fly(name(type), to, pawn),
  'charter-flight': ({ type, to, pawn }) => fly(name(type), to, pawn),
  'shuttle-flight': ({ type, to, pawn }) => fly(name(type), to, pawn),
  dispatch: ({ pawn, to }) => `${capital(den(pawn))} nach ${name(to)} entsenden`,
  'operations-flight': ({ to, card }) => `${capital(dieKarte(card))} abwerfen und nach ${name(to)} fliegen`,
  'build-station': ({ from }, { here }) => build(here, from),
  treat: ({ color }, { here }) => `Die ${colored(color, 'e')} Krankheit in ${name(here)} behandeln`,
  'share-knowledge': ({ card, giver, taker }, { current }) =>
    taker === current
      ? `${capital(dieKarte(card))} ${vom(giver)} nehmen`
      : `${capital(dem(taker))} ${dieKarte(card)} geben`,
  'discover-cure': ({ color, cards }) => `Die ${colored(color, 'e')} Krankheit mit ${list(cards)} heilen`,
  'store-event': ({ card }) => `${capital(dieKarte(card))} reservieren`,
  pass: ({ type }) => name(type),
  continue: ({ type }) => name(type),
  discard: ({ card }) => `${capital(dieKarte(card))} abwerfen`,
  'resolve-crisis': ({ card }) => `Zuerst ${titled(card)} abhandeln`,
  airlift: ({ type, pawn, to }) => `${titled(type)} spielen: ${den(pawn)} nach ${name(to)} bringen`,
  'government-grant': ({ type, city, from }) => `${titled(type)} spielen: ${build(city, from)}`,
  'one-quiet-night': ({ type }) => `${titled(type)} spielen`,
  'resilient-population': ({ type, city }) =>
    `${titled(type)} spielen: die Infektionskarte ${name(city)} aus dem Spiel nehmen`,
  forecast: ({ type }) => `${titled(type)} spielen`,
  'arrange-forecast': ({ order }) => `Die Karten so zurücklegen, von oben: ${list(order)}`,
  'borrowed-time': ({ type }) => `${titled(type)} spielen`,
  'remote-treatment': ({ type, cubes }) => {
    const removed = cubes.map(({ city, color }) => `einen ${colored(color, 'en')} Würfel aus ${name(city)}`);
    return `${titled(type)} spielen: ${listIn('de', removed)} entfernen`;
  },
};

export const steps: Steps = {
  draw: () => 'Zwei Spielerkarten ziehen',
  crisis: () => 'Die nächste Krise abhandeln',
  epidemic: () => 'Die Epidemie abhandeln',
  intensify: () => 'Die Epidemie verschärfen',
  infect: ({ infection }) => `Infektionskarte ${infection.card} von ${infection.of} aufdecken`,
  'quiet-night': () => 'Die Infektionsphase überspringen',
};
