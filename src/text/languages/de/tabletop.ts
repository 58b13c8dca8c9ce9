import type { Need } from '../../../model/need.js';
import { capital } from '../../phrasebook/intl.js';
import type { Impossibilities, Needs } from '../../phrasebook/tabletop.js';
import { cards, counted, der, dieKarte } from './grammar.js';

const WANTED: Readonly<Record<Need['kind'], string>> = {
  'player-card': 'keine Spielerkarte dieses Spiels',
  'top-infection-card': 'keine Infektionskarte, die jetzt kommen kann',
  'bottom-infection-card': 'keine Infektionskarte, die jetzt kommen kann',
  strain: 'keine der Farben mit den meisten Würfeln',
};

export const needs: Needs = {
  'player-card': ({ player }) =>
    player ? `Welche Karte hat ${der(player)} bekommen?` : 'Welche Spielerkarte wurde gezogen?',
  'top-infection-card': () => 'Welche Infektionskarte lag oben auf dem Stapel?',
  'bottom-infection-card': () => 'Welche Infektionskarte lag ganz unten im Stapel?',
  strain: () => 'Diese Farben haben gleich viele Würfel. Lose eine aus: Welche wird zum virulenten Stamm?',
};

export const impossible: Impossibilities = {
  'not-in-deck': ({ found, kind }) => `${found} ist ${WANTED[kind]}`,
  'left-over': ({ found }) => `${found} ist zu viel: Es kommt keine weitere Karte`,
  'in-hand': ({ card, player }) => `${capital(dieKarte(card))} hat ${der(player)}`,
  'in-player-discard': ({ card }) => `${capital(dieKarte(card))} liegt im Spielerablagestapel`,
  'in-infection-discard': ({ card }) => `${capital(dieKarte(card))} liegt im Infektionsablagestapel`,
  'out-of-game': ({ card }) => `${capital(dieKarte(card))} ist aus dem Spiel`,
  'already-drawn': ({ card }) => `${capital(dieKarte(card))} wurde bereits gezogen`,
  'not-on-top': ({ card, count }) =>
    `${capital(dieKarte(card))} liegt unter mindestens ${counted(count, 'anderen Infektionskarte', 'anderen Infektionskarten')}`,
  'not-at-bottom': ({ card, count }) =>
    `${capital(dieKarte(card))} liegt über mindestens ${counted(count, 'anderen Infektionskarte', 'anderen Infektionskarten')}`,
  'not-in-this-pile': ({ card, count }) =>
    `${capital(dieKarte(card))} kann noch nicht kommen: Im obersten Teilstapel ist keine solche Karte mehr, und er hat noch ${cards(count)}`,
  'none-left': ({ card }) =>
    `${capital(dieKarte(card))} kann nicht kommen: Alle Karten dieser Art sind schon gezogen`,
  'not-dealt': ({ card }) => `${capital(dieKarte(card))} gehört nie zu den Startkarten`,
};
