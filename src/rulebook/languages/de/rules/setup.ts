import type { Rules } from '../../../translation.js';

export const setup: Rules = {
  'game.team': {
    title: 'Ein Team',
    text: 'Die Spieler gewinnen oder verlieren gemeinsam. Es sind <each>{fewestPlayers, number} bis {mostPlayers, number}</each> Spieler.',
    keywords: 'wie viele Spieler, Spielerzahl, zu fünft, kooperativ, solo, allein',
    examples: [
      'Das letzte Heilmittel eines Spielers beendet das Spiel für alle vier',
      'Kann ein Spieler nicht ziehen, verliert das ganze Team',
    ],
  },
  'game.board': {
    title: 'Städte und ihre Karten',
    text: 'Zu jeder Stadt gibt es eine Spielerkarte und eine Infektionskarte. <each>Das Spielbrett hat {cities, plural, one {# Stadt} other {# Städte}}: {citiesByColor}.</each>',
    keywords: 'wie viele Städte, Spielplan, Weltkarte, Regionen',
    examples: [
      'Ohne Ereignisse enthält jeder Stapel eine Karte für jede der 48 Städte',
      'Ohne Ereignisse enthält jeder Stapel eine Karte für jede der 24 Städte',
    ],
  },
  'game.board.hot-zone': {
    title: 'Drei Verbindungen auf dem Spielbrett von Hot Zone',
    text: '{board, select, custom {Ein eigenes Spielbrett hat eigene Verbindungen. Auf dem aus der Schachtel beruhen drei auf einer einzigen Quelle.} other {New Orleans ist mit Dallas und mit Monterrey verbunden, Havanna mit Mexiko-Stadt. Bei den übrigen 35 Verbindungen stimmen zwei Quellen überein; diese drei nennt nur eine.}}',
    examples: ['Eine Figur kann über jede der drei Verbindungen fahren'],
  },
  'game.components': {
    title: 'Was zum Spiel gehört',
    text: 'Eine Karte oder Fähigkeit gibt es nur in einem Spiel, das sie enthält. <each>Das Spiel hat {cubesPerColor, number} Würfel jeder Farbe, {maxStations, plural, one {# Forschungsstation} other {# Forschungsstationen}}, {roles, number} Rollen und {events, number} Ereignisse.</each>',
    keywords: 'wie viele Würfel gibt es, Spielmaterial, Inhalt der Schachtel',
    examples: [
      'Pandemic hat 24 Würfel je Farbe und fünf Ereignisse, aber keine Geliehene Zeit',
      'Hot Zone hat 16 Würfel je Farbe und vier Ereignisse, aber keine Prognose',
    ],
  },
  'game.infection-rate': {
    title: 'Die Infektionsquote',
    text: 'Die Infektionsquote folgt einer Leiste, mit jeder Epidemie um ein Feld, und ab dem letzten Feld bleibt sie gleich. <each>Die Leiste zeigt {infectionRates}.</each>',
    keywords: 'Infektionsrate, Marker, wie viele Infektionskarten, höchste Quote',
    examples: [
      'Nach den ersten zwei Epidemien bleibt die Quote bei 2',
      'Die dritte Epidemie erhöht die Quote auf 3',
      'Ab der fünften Epidemie liegt die Quote bei 4',
      'Die zweite Epidemie erhöht die Quote auf 3, die dritte auf 4',
    ],
  },
  'game.cubes-per-city': {
    title: 'Drei Würfel jeder Farbe',
    text: 'In einer Stadt liegen bis zu drei Würfel jeder Farbe. Die Farben werden getrennt gezählt.',
    keywords: 'höchstens in einer Stadt, verschiedene Farben, mehrere Krankheiten, gemischt',
    examples: [
      'Drei schwarze Würfel halten einen dritten blauen nicht aus Paris fern',
      'Drei blaue Würfel halten einen gelben nicht aus Miami fern',
    ],
  },
};
