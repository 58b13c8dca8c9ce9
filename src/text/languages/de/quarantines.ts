import { capital } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { dem, quarantine } from './grammar.js';

export const quarantines: Entries = {
  quarantines: {
    name: 'Quarantänen',
    description: ({ name }) =>
      `Ein Marker schützt seine Stadt 2-mal: Wann immer sie Würfel erhielte oder einen Ausbruch hätte, zählt stattdessen der Marker herunter. Es gibt 4 Marker, mit ${dem(name('colonel'))} 6.`,
    actions: {
      quarantine: {
        name: 'Quarantäne',
        aliases: ['unter Quarantäne stellen'],
        description: () =>
          'Lege für eine Aktion einen Marker auf deine Stadt. Liegen alle auf dem Spielbrett, nenne einen, der verlegt wird.',
        label: ({ from }, { here }) => (from ? capital(quarantine(here, from)) : quarantine(here)),
      },
    },
    effects: {
      'marker-placed': ({ from, city }) =>
        from
          ? `Der Quarantänemarker wird von ${from} nach ${city} verlegt.`
          : `${city} steht unter Quarantäne.`,
      'marker-turned': ({ shows, city }) =>
        shows > 0
          ? `Der Quarantänemarker in ${city} zeigt jetzt ${shows}.`
          : `Die Quarantäne in ${city} ist vorbei.`,
    },
    refusals: {
      'marker-exists': ({ city }) => `${city} steht bereits unter Quarantäne`,
      'no-marker': ({ city }) => `In ${city} liegt kein Quarantänemarker`,
      'must-move-marker': ({ count }) =>
        `Alle ${count} Quarantänemarker liegen aus: Wähle einen, der verlegt werden soll`,
      'markers-remain': ({ count }) =>
        `Solange noch ${count} Quarantänemarker übrig ${count === 1 ? 'ist' : 'sind'}, wird keiner verlegt`,
    },
    parts: {
      'quarantine.from': 'Welcher Marker wird verlegt?',
    },
  },
};
