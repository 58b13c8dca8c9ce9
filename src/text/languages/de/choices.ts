import type { OptionPhrases, Phrasebook } from '../../phrasebook/phrasebook.js';

export const parts: Partial<Phrasebook['parts']> = {
  type: 'Was tust du?',
  pawn: 'Wessen Figur?',
  giver: 'Wer gibt die Karte?',
  taker: 'Wer erhält die Karte?',
  player: 'Welcher Spieler?',
  color: 'Welche Krankheit?',
  role: 'Welche Rolle?',
  samples: 'Proben einsetzen?',
  to: 'Wohin?',
  city: 'Welche Stadt?',
  from: 'Von wo?',
  'build-station.from': 'Welche Forschungsstation wird verlegt?',
  'government-grant.from': 'Welche Forschungsstation wird verlegt?',
  card: 'Welche Karte?',
  cards: 'Welche Karte für das Heilmittel?',
  order: 'Welche Karte wird als Nächstes gezogen?',
  cubes: 'Welcher Würfel?',
};

export const options: Partial<OptionPhrases> = {
  withSamples: 'Mit 3 Proben',
  withoutSamples: 'Nur mit Karten',
  newStation: 'Aus dem Vorrat',
  noMoreCards: 'Keine weiteren Karten',
  none: 'Keine Angabe',
  enough: 'Keine weiteren Würfel',
};
