import { capital } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { cards, colored, der, Der, dieKarte, into, list, outOf, titled } from './grammar.js';

export const lab: Entries = {
  lab: {
    name: 'Labor',
    description: ({ name, labCureCards }) =>
      `Heilmittel entstehen im Labor. Eine Behandlung kann einen Würfel in eine Probenschale legen. An einer Forschungsstation ordnen Aktionen eine Reihe einer Krankheit zu, bringen Würfel darauf und testen sie. Ist sie getestet und voll, heilen ${cards(labCureCards)} der Farbe die Krankheit. Für Violett sind es beliebige Stadtkarten. Eine neue Station bringt eine kostenlose Laboraktion. Einmal im eigenen Zug haben auch drei Rollen eine: ${Der(name('researcher'))} sequenziert, ${der(name('epidemiologist'))} verarbeitet, und ${der(name('local-liaison'))} bestimmt oder testet.`,
    actions: {
      characterize: {
        name: 'Krankheit bestimmen',
        aliases: ['bestimmen', 'zuordnen'],
        description: () =>
          'Lege für eine Aktion an einer Forschungsstation eine Karte in der Farbe einer Krankheit auf eine offene Reihe, deren Sequenzkarte sie erlaubt. Violett verlangt die Karte einer Stadt mit violetten Würfeln.',
        label: ({ card, line, color }) =>
          `${capital(dieKarte(card))} ${into(line)} legen und die ${colored(color, 'e', 'Krankheit')} bestimmen`,
      },
      process: {
        name: 'Probe verarbeiten',
        aliases: ['verarbeiten'],
        description: () =>
          'Leere für eine Aktion an einer Forschungsstation eine Schale: eine Probenschale in die Zentrifuge, die eine Farbe behält, oder in die Trennschale, die je Farbe einen Würfel behält; eine dieser beiden in die Wachstumsschale, die sie verdoppelt; oder eine dieser drei auf eine zugeordnete Reihe. Übrige Würfel gehen in den Vorrat.',
        label: ({ purple, from, to, color }) =>
          `${purple ? `Den wartenden Würfel ${into(purple)} legen und die` : 'Die'} Würfel ${outOf(from)} ${into(to)} bringen${color ? `, nur ${color}` : ''}`,
      },
      test: {
        name: 'Heilmittel testen',
        aliases: ['testen'],
        description: () =>
          'Lege für eine Aktion an einer Forschungsstation auf eine zugeordnete Reihe mit mindestens einem Würfel eine Karte in der Farbe ihrer Krankheit, und entferne einen Würfel dieser Krankheit aus einer beliebigen Stadt.',
        label: ({ card, line, city }) =>
          `${capital(dieKarte(card))} zum Testen ${into(line)} legen${city ? ` und einen Würfel aus ${city} entfernen` : ''}`,
      },
      sequence: {
        name: 'Krankheit sequenzieren',
        aliases: ['sequenzieren'],
        description: () => 'Ziehe für eine Aktion an einer Forschungsstation eine Sequenzkarte.',
        label: () => 'Eine Sequenzkarte ziehen',
      },
      'place-sequence': {
        name: 'Sequenzkarte legen',
        description: () =>
          'Lege die gezogene Sequenzkarte auf eine Reihe, oder nenne keine und wirf sie ab. Eine Reihe behält ihre Krankheit nur, wenn die neue Karte sie erlaubt, und eine geschlossene öffnet erst bei 2 Forschungsstationen.',
        label: ({ line }) => (line ? `Die Sequenzkarte ${into(line)} legen` : 'Die Sequenzkarte abwerfen'),
      },
      decline: {
        name: 'Verzichten',
        description: () => 'Verzichte auf die kostenlose Laboraktion für eine neue Forschungsstation.',
        label: () => 'Auf die kostenlose Laboraktion verzichten',
      },
    },
    effects: {
      'lab-cubes-moved': ({ from, color, to, count }) =>
        from.id === 'beside'
          ? `Der wartende ${colored(color, 'e', 'Würfel')} kommt ${into(to)}.`
          : `${count} ${count === 1 ? `${colored(color, 'er', 'Würfel')} kommt` : `${colored(color, 'e', 'Würfel')} kommen`} ${outOf(from)} ${into(to)}.`,
      'line-tied': ({ player, card, line, color }) =>
        `${Der(player)} legt ${dieKarte(card)} ${into(line)} und ordnet ihr die ${colored(color, 'e', 'Krankheit')} zu.`,
      'line-tested': ({ player, card, line }) =>
        `${Der(player)} legt ${dieKarte(card)} ${into(line)} und testet sie.`,
      'line-cleared': ({ line, cards }) =>
        `Die ${line} wird geräumt${cards.length > 0 ? `, und ihre Karten werden abgelegt: ${list(cards)}` : ''}.`,
      'sequence-card-drawn': ({ card }) => `Gezogen wird die Sequenzkarte ${titled(card)}.`,
      'sequence-card-placed': ({ card, replaced, line }) =>
        `Die Sequenzkarte ${titled(card)} ${replaced ? `ersetzt ${titled(replaced)} auf der` : 'öffnet die'} ${line}.`,
      'sequence-card-discarded': ({ card, line }) =>
        `Die Sequenzkarte ${titled(card)} ${line ? `verlässt die ${line}` : 'wird abgelegt'}.`,
      'sequence-deck-reshuffled': ({ count }) =>
        `Der Sequenzstapel ist leer und wird aus dem Ablagestapel (${cards(count)}) neu gemischt.`,
      'lab-action-free': ({ player, by }) =>
        `${Der(player)} führt ${by === 'station' ? 'für die neue Forschungsstation ' : ''}eine kostenlose Laboraktion aus.`,
      'lab-action-declined': ({ player }) => `${Der(player)} verzichtet auf die kostenlose Laboraktion.`,
    },
    decisions: {
      sequence: ({ player, card }) =>
        `${Der(player)} muss die Sequenzkarte ${titled(card)} auslegen oder abwerfen.`,
      'free-lab-action': ({ player }) =>
        `${Der(player)} darf für die neue Forschungsstation eine kostenlose Laboraktion ausführen.`,
    },
    refusals: {
      'line-closed': ({ line }) => `Die ${line} ist geschlossen`,
      'line-already-tied': ({ line }) => `Der ${line} ist bereits eine Krankheit zugeordnet`,
      'line-untied': ({ line }) => `Der ${line} ist noch keine Krankheit zugeordnet`,
      'line-already-tested': ({ line }) => `Die ${line} ist bereits getestet`,
      'line-untested': ({ line }) => `Die ${line} ist noch nicht getestet`,
      'line-empty': ({ line }) => `Zum Testen muss auf der ${line} ein Würfel liegen`,
      'line-not-full': ({ line, count }) =>
        `Auf der ${line} ${count === 1 ? 'fehlt' : 'fehlen'} noch ${count} Würfel`,
      'no-line-for-disease': ({ color }) =>
        `Die ${colored(color, 'e', 'Krankheit')} ist keiner Forschungsreihe zugeordnet`,
      'disease-not-allowed': ({ line, color }) =>
        `Die Sequenzkarte der ${line} erlaubt die ${colored(color, 'e', 'Krankheit')} nicht`,
      'dish-empty': ({ dish }) => `Die ${dish} ist leer`,
      'dish-lacks-color': ({ dish, color }) => `In der ${dish} liegt kein ${colored(color, 'er', 'Würfel')}`,
      'no-such-route': ({ dish, target }) =>
        `Würfel können nicht ${outOf(dish)} ${into(target)} gebracht werden`,
      'purple-cube-used': () => 'Neben dem Labor wartet kein violetter Würfel',
      'too-few-stations': ({ count }) =>
        `Eine geschlossene Reihe öffnet erst bei ${count} Forschungsstationen`,
      'must-place-sequence': ({ player }) =>
        `${Der(player)} muss zuerst die Sequenzkarte auslegen oder abwerfen`,
      'no-sequence-card': () => 'Es ist gerade keine Sequenzkarte auszulegen',
      'must-take-lab-action': ({ player }) =>
        `${Der(player)} muss zuerst die kostenlose Laboraktion ausführen oder darauf verzichten`,
      'no-free-lab-action': () => 'Es steht gerade keine kostenlose Laboraktion an',
    },
    parts: {
      line: 'Welche Forschungsreihe?',
      dish: 'Wohin kommt einer der Würfel?',
      purple: 'Kommt zuerst der wartende violette Würfel in eine Schale?',
      'process.from': 'Welche Schale wird geleert?',
      'process.color': 'Welche Farbe bleibt?',
    },
    options: {
      noDish: 'Zurück in den Vorrat',
      noPurple: 'Weiter warten lassen',
      noLine: 'Keine: die Karte abwerfen',
    },
    table: {
      closed: 'geschlossen',
      untied: 'nicht zugeordnet',
      tiedTo: (color) => `für ${color}`,
      tested: 'getestet',
      untested: 'nicht getestet',
      allows: 'Geeignet für',
      onLine: 'Darauf',
      needs: 'Es fehlen',
      full: 'keine Würfel',
      graySpots: (count) => `${count} Würfel ihrer Krankheit`,
      anySpots: (count) => `${count} Würfel beliebiger Farbe`,
      neverPlaced: 'Noch nie auf dem Spielbrett',
    },
  },
};
