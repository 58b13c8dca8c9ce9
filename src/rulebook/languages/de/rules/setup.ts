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
  'setup.start': {
    title: 'Alle beginnen in {start}',
    text: 'In {start} stehen eine Forschungsstation und alle Figuren. Keine zwei Spieler haben dieselbe Rolle, und die Rollen sind allen bekannt.',
    keywords: 'Startstadt, wo starten wir, Rollen verteilen',
    examples: [
      'Die Figuren und die erste Station stehen in Atlanta',
      'Der vierte Spieler erhält die einzige übrige Rolle',
    ],
  },
  'setup.infection': {
    title: 'Die ersten Infektionen',
    text: 'Die ersten Würfel kommen durch Infektionskarten ins Spiel, jeweils in der Farbe der Stadt. Die Karten werden abgelegt, und keine Rolle verhindert diese Würfel. <each>{setupCards, plural, =0 {Es wird keine Karte aufgedeckt.} one {# Karte wird aufgedeckt, und die Zahl ihrer Würfel ist {setupCubes}.} other {# Karten werden aufgedeckt und bringen {setupCubes} Würfel.}}</each>',
    keywords: 'Aufbau, wie viele Würfel am Anfang, Startinfektion',
    examples: [
      'Neun Städte werden infiziert, auch Atlanta, obwohl dort die Quarantäne-Spezialistin steht',
      'Sechs Städte werden infiziert',
    ],
  },
  'setup.hands': {
    title: 'Die Startkarten',
    text: 'Die Stadt- und Ereigniskarten werden gemischt und ausgeteilt. <each>Bei {playerCounts} Spielern erhält jeder {startingHands} Karten.</each>',
    keywords: 'wie viele Karten am Anfang, Starthand, austeilen',
    examples: [
      'Zwei Spieler erhalten je vier Karten',
      'Drei Spieler erhalten je drei Karten',
      'Vier Spieler erhalten je zwei Karten',
      'Zwei Spieler erhalten je drei Karten',
      'Drei Spieler erhalten je zwei Karten',
      'Auch vier Spieler erhalten je zwei Karten',
    ],
  },
  'setup.open-hands': {
    title: 'Was offen liegt',
    text: 'Jeder darf beide Ablagestapel durchsehen, und die Spieler dürfen immer sagen, was sie auf der Hand haben. <each>{openHands, select, always {Die Handkarten liegen offen.} never {Die Handkarten bleiben verdeckt.} other {Im Einführungsspiel liegen die Handkarten offen, sonst bleiben sie verdeckt.}}</each>',
    keywords:
      'Karten zeigen, geheim, Ablagestapel ansehen, reden, den anderen verraten, absprechen, offen spielen',
    examples: [
      'Im Einführungsspiel liegen die Handkarten offen',
      'Im Standardspiel bleiben die Handkarten verdeckt',
      'In Hot Zone liegen die Handkarten selbst im heldenhaften Spiel offen',
    ],
  },
  'setup.table-knowledge': {
    title: 'Das Team kennt jede Hand',
    text: 'Da die Spieler immer sagen dürfen, was sie auf der Hand haben, gehört jede Hand zum Wissen des Teams. Der Tisch, den ein Bot sieht, enthält sie alle; ein Host, der die Handkarten verdeckt hält, zeigt jedem Platz seine eigene Ansicht.',
    examples: ['Der Tisch nennt eine Hand, die in der Ansicht des anderen Platzes verborgen ist'],
  },
  'setup.player-deck': {
    title: 'Den Spielerstapel bilden',
    text: 'Ein Einführungsspiel hat 4 Epidemien, ein Standardspiel 5 und ein heldenhaftes 6. Die nicht ausgeteilten Karten werden in ebenso viele Teilstapel geteilt, deren Größe sich um höchstens eine Karte unterscheidet. In jeden wird eine Epidemie gemischt, dann werden sie aufeinandergelegt, die größeren oben.',
    keywords: 'Schwierigkeit, wie viele Epidemiekarten, einmischen, Anfänger, leicht, schwer, Aufbau',
    examples: [
      'Zwei Spieler haben im Einführungsspiel vier Teilstapel',
      'Vier Spieler haben im Standardspiel fünf gleich große Teilstapel',
      'Zwei Spieler haben im heldenhaften Spiel sechs Teilstapel',
      'Drei Spieler haben im Einführungsspiel vier gleich große Teilstapel',
      'Bei drei Spielern liegt im Standardspiel der kleine Teilstapel unten',
      'Bei drei Spielern liegen im heldenhaften Spiel die zwei großen Teilstapel oben',
    ],
  },
  'setup.player-deck.hot-zone': {
    title: 'Den Spielerstapel von Hot Zone bilden',
    text: 'Es gibt immer drei Teilstapel mit je einer Epidemie, die größeren oben. Im Einführungsspiel kommt keine Krise hinzu, im Standardspiel eine je Teilstapel und im heldenhaften zwei. Sie werden unbesehen aus den sieben gezogen; die übrigen bleiben, ebenfalls unbesehen, aus dem Spiel.',
    keywords: 'Schwierigkeit, wie viele Krisen',
    examples: [
      'Das Einführungsspiel hat keine Krise',
      'Das Standardspiel hat eine Krise je Teilstapel',
      'Das heldenhafte Spiel hat zwei Krisen je Teilstapel',
    ],
  },
  'setup.first-player': {
    title: 'Wer beginnt',
    text: 'Es beginnt, wer die Karte der Stadt mit den meisten Einwohnern hat. Danach geht es in Sitzreihenfolge weiter, und auf den letzten Platz folgt der erste.',
    keywords: 'Startspieler, wer fängt an, Einwohnerzahl, Uhrzeigersinn',
    examples: [
      'New York mit 20,5 Millionen Einwohnern schlägt Mexiko-Stadt mit 19,5',
      'Auf den letzten Platz folgt der erste',
    ],
  },
  'setup.first-player.tie': {
    title: 'Gleichstand um den Beginn',
    text: 'Haben die größten ausgeteilten Städte gleich viele Einwohner, beginnt der frühere Platz.{board, select, custom {} other { Laut den Karten haben Chicago und Lima gleich viele Einwohner.}}',
    examples: ['Chicago beginnt auf dem früheren Platz', 'Lima beginnt auf dem früheren Platz'],
  },
  'setup.first-player.hot-zone': {
    title: 'Die Einwohnerzahlen von Hot Zone',
    text: '{board, select, custom {Wer beginnt, entscheiden die Einwohnerzahlen, die das eigene Spielbrett angibt.} other {Wer beginnt, entscheiden ungefähre Einwohnerzahlen der Ballungsräume, nicht die auf den Karten gedruckten.}} Um einer Partie am Tisch zu folgen, nenne den Startspieler in den Optionen.',
    examples: [
      'New York beginnt mit 20 Millionen',
      'Ein in den Optionen genannter Startspieler beginnt stattdessen',
    ],
  },
  'setup.five-players': {
    title: 'Bis zu fünf Spieler',
    text: 'Ein fünfter Spieler darf mitspielen. Fünf Spieler erhalten je {cards, plural, one {# Karte} other {# Karten}}, und die Rollen werden aus allen <each>{roles, number}</each> gezogen. Der überarbeitete Betriebsexperte aus der ersten Ausgabe von „Auf Messers Schneide“ ist bereits der des Grundspiels.',
    keywords: 'zu fünft',
    examples: ['Fünf Spieler haben je zwei Karten', 'Nach dem fünften Platz ist wieder der erste am Zug'],
  },
  'setup.picked-events': {
    title: 'Zwei Ereignisse je Spieler',
    text: 'Vor dem Austeilen werden je Spieler zwei Ereignisse zufällig aus allen <each>{events, number}</each> gezogen und unter die Stadtkarten gemischt. Niemand erfährt, welche fehlen. Die Option events legt die Ereignisse des Stapels stattdessen fest.',
    keywords: 'wie viele Ereigniskarten, Erweiterung',
    examples: [
      'Zwei Spieler haben vier Ereignisse',
      'Fünf Spieler haben zehn',
      'Die Optionen können die Ereignisse genau festlegen',
      'Drei Spieler haben sechs',
    ],
  },
  'setup.legendary': {
    title: 'Legendär',
    text: 'Ein legendäres Spiel hat 7 Epidemien. Bei jedem Schwierigkeitsgrad wird der Spielerstapel wie im Grundspiel gebildet, doch seine Größe hängt nun von der Spielerzahl ab.',
    keywords: 'schwerste Stufe',
    examples: [
      'Zwei Spieler im legendären Spiel',
      'Drei Spieler im legendären Spiel',
      'Fünf Spieler im legendären Spiel',
      'Zwei Spieler im Einführungsspiel',
      'Drei Spieler im heldenhaften Spiel',
      'Vier Spieler im Standardspiel',
      'Nach der siebten Epidemie bleibt die Quote bei 4',
    ],
  },
  'setup.challenges': {
    title: 'Die Herausforderungen',
    text: 'Virulenter Stamm und Mutation sind optional und lassen sich zusammen spielen. Die dritte Herausforderung von „Auf Messers Schneide“, der Bioterrorist, ist nicht umgesetzt.',
    examples: [
      'Ohne Herausforderung gibt es weder Stammkarten noch Violett',
      'Beide Herausforderungen werden zusammen gespielt',
    ],
  },
  'setup.in-the-lab': {
    title: 'Was „Im Labor“ hinzufügt',
    text: '„Im Labor“ baut auf „Auf Messers Schneide“ auf. Seine vier Rollen und drei Ereignisse kommen zu den übrigen, und es bleibt bei zwei Ereignissen je Spieler. Seine Herausforderungen und das Solospiel sind optional; eine Rolle, die dabei ausgeschlossen ist, kann auch später niemand übernehmen. Das Teamspiel ist nicht umgesetzt.',
    keywords: 'Erweiterung Im Labor',
    examples: [
      'Drei Spieler haben weiterhin sechs Ereignisse',
      'Die Labor-Herausforderung schließt den Feldforscher dauerhaft aus',
    ],
  },
  'setup.state-of-emergency': {
    title: 'Was „Ausnahmezustand“ hinzufügt',
    text: 'Die Rollen und Ereignisse von „Ausnahmezustand“ kommen zu den übrigen verwendeten. Quarantänen, Notfallereignisse und der Superkeim sind optional und kombinierbar. Der Oberst und „Örtliche Initiative“ werden nur mit Quarantänen verwendet. Das Hinterland und seine Tierärztin sind nicht umgesetzt. Dass es kein Solospiel gibt, ist eine Auslegung.',
    examples: [
      'Ohne Quarantänen gibt es keine „Örtliche Initiative“',
      'Alle drei Herausforderungen werden zusammen gespielt',
    ],
  },
  'setup.expansions': {
    title: 'Erweiterungen kombinieren',
    text: '„Ausnahmezustand“ wird mit dem Grundspiel allein gespielt, mit „Auf Messers Schneide“ oder mit „Im Labor“, das „Auf Messers Schneide“ mitbringt. Von jeder hinzukommenden Box gelten alle Rollen, Ereignisse, Herausforderungen und Regeln.',
    examples: ['„Im Labor“ bringt die Rollen und den fünften Spieler von „Auf Messers Schneide“ mit'],
  },
};
