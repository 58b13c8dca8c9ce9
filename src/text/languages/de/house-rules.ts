import type { Entries } from '../../phrasebook/source.js';
import { der, Der } from './grammar.js';

export const houseRules: Entries = {
  'researcher-reaches-neighbors': {
    name: 'Forscherin erreicht Nachbarstädte',
    description: ({ name }) =>
      `Im eigenen Zug kann ${der(name('researcher'))} auch Mitspielern in Nachbarstädten eine beliebige Stadtkarte geben.`,
  },
  'medic-blocks-all-diseases': {
    name: 'Sanitäter hält alle Krankheiten ab',
    description: ({ name }) =>
      `${Der(name('medic'))} schützt die eigene Stadt auch vor nicht geheilten Krankheiten.`,
  },
  'operations-flight-between-stations': {
    name: 'Einsatzflug nur zwischen Stationen',
    description: ({ name }) =>
      `${Der(name('operations-expert'))} muss den Einsatzflug an einer Forschungsstation beenden.`,
  },
  'one-outbreak-per-city-per-turn': {
    name: 'Ein Ausbruch pro Stadt und Zug',
    description: () =>
      'Nach einem Ausbruch ist eine Stadt bis zum Ende des Zuges vor dieser Krankheit sicher.',
  },
  'last-infection-rate-loses': {
    name: 'Niederlage am Ende der Infektionsleiste',
    description: ({ lastEpidemic }) => `Mit der ${lastEpidemic}. Epidemie ist das Spiel verloren.`,
  },
  'one-cube-per-city-per-chain': {
    name: 'Ein Würfel pro Stadt und Kettenreaktion',
    description: () => 'Eine Kettenreaktion erreicht jede Stadt höchstens einmal.',
  },
};
