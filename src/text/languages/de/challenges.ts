import type { Entries } from '../../phrasebook/source.js';
import { cards, colored, den, titled } from './grammar.js';

const mutationCard = (): string =>
  'Die Stadt der untersten Infektionskarte erhält einen violetten Würfel, bei weltweiter Panik zwei.';

export const challenges: Entries = {
  'virulent-strain': {
    name: 'Virulenter Stamm',
    description: () =>
      'Bei der ersten Epidemie wird die Krankheit mit den meisten Würfeln auf dem Spielbrett zum Stamm, und jede Epidemie macht ihn auf andere Weise gefährlicher.',
    effects: {
      'strain-fixed': ({ color, tie }) =>
        `${tie ? 'Das Los entscheidet: ' : ''}Die ${colored(color, 'e', 'Krankheit')} ist der virulente Stamm!`,
      'strain-card-began': ({ card, lasting }) =>
        `${titled(card)} ${lasting ? 'gilt bis zum Ende des Spiels' : 'tritt ein'}!`,
    },
  },
  'chronic-effect': {
    name: 'Chronischer Verlauf',
    description: () =>
      'Ab jetzt bringt eine Karte in der Farbe des Stamms in der Infektionsphase 2 Würfel, wenn ihre Stadt noch keinen davon hat.',
  },
  'complex-molecular-structure': {
    name: 'Komplexe Molekülstruktur',
    description: () => 'Ab jetzt kostet das Heilmittel gegen den Stamm eine Karte mehr.',
  },
  'government-interference': {
    name: 'Staatliche Einmischung',
    description: () =>
      'Ab jetzt verlässt keine Figur eine Stadt mit Würfeln des Stamms, bevor er dort im selben Zug behandelt wurde.',
    refusals: {
      'pawn-held': ({ player, city, color }, { name }) =>
        `${titled(name('government-interference'))} hält ${den(player)} in ${city} fest, bis dort die ${colored(color, 'e', 'Krankheit')} behandelt wird`,
    },
  },
  'hidden-pocket': {
    name: 'Versteckter Herd',
    description: () =>
      'Ist der Stamm ausgerottet, bringt jede Karte seiner Farbe im Infektionsablagestapel einen Würfel in ihre Stadt zurück.',
    effects: {
      'disease-returned': ({ color }) =>
        `Die ${colored(color, 'e', 'Krankheit')} ist zurück: Sie ist geheilt, aber nicht mehr ausgerottet!`,
    },
  },
  'rate-effect': {
    name: 'Erhöhte Ansteckung',
    description: () =>
      'Ab jetzt hat eine Infektionsphase mit einer Karte in der Farbe des Stamms eine Karte mehr, solange er nicht ausgerottet ist.',
    effects: {
      'infection-card-added': () => 'In dieser Infektionsphase wird eine Karte mehr aufgedeckt.',
    },
  },
  'slippery-slope': {
    name: 'Abwärtsspirale',
    description: () => 'Ab jetzt zählt jeder Ausbruch des Stamms doppelt.',
  },
  'unacceptable-loss': {
    name: 'Schwerer Verlust',
    description: () => 'Bis zu 4 Würfel des Stamms kommen vom Vorrat aus dem Spiel.',
  },
  'uncounted-populations': {
    name: 'Dunkelziffer',
    description: () => 'Jede Stadt mit genau 1 Würfel des Stamms erhält einen weiteren.',
  },
  mutation: {
    name: 'Mutation',
    description: ({ cureCards }) =>
      `Eine fünfte, violette Krankheit mit 12 Würfeln entsteht durch Mutationskarten. Wird eine Stadt infiziert, die sie hat, kommt ein Würfel dazu. Ihr Heilmittel kostet ${cards(cureCards)} beliebiger Farben, darunter die einer Stadt mit violetten Würfeln. Zum Sieg muss sie geheilt oder vom Spielbrett verschwunden sein.`,
    refusals: {
      'no-infected-city': ({ color }) =>
        `Mindestens eine der Karten muss eine Stadt mit ${colored(color, 'en', 'Würfeln')} zeigen`,
    },
  },
  'mutation-1': {
    name: 'Mutation 1',
    description: mutationCard,
  },
  'mutation-2': {
    name: 'Mutation 2',
    description: mutationCard,
  },
  'mutation-intensifies': {
    name: 'Die Mutation verstärkt sich',
    description: () => 'Jede Stadt mit genau 2 violetten Würfeln erhält einen dritten.',
  },
  'mutation-spreads': {
    name: 'Die Mutation breitet sich aus',
    description: () => 'Die Städte der untersten 3 Infektionskarten erhalten je einen violetten Würfel.',
  },
  'mutation-threatens': {
    name: 'Die Mutation droht',
    description: () =>
      'Die Stadt der untersten Infektionskarte wird wie bei einer Epidemie mit 3 violetten Würfeln infiziert.',
  },
};
