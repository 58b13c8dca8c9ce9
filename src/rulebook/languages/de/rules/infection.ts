import type { Rules } from '../../../translation.js';

export const infection: Rules = {
  'infection.cards': {
    title: 'Die Infektionsphase',
    text: 'Am Ende eines Zuges werden so viele Infektionskarten aufgedeckt, wie die Infektionsquote angibt, jede erst nach Abschluss der vorigen. Die Stadt der Karte erhält einen Würfel ihrer Farbe oder hat einen Ausbruch, wenn dort drei liegen. Ist die Farbe ausgerottet oder die Stadt geschützt, wird nichts gelegt. Die Karte wird in jedem Fall abgelegt und zählt mit.',
    keywords: 'Städte infizieren, wie viele Infektionskarten ziehen',
    examples: [
      'Auch eine Karte, die nichts legt, zählt mit',
      'Der Ausbruch der ersten Karte ist abgeschlossen, bevor die zweite aufgedeckt wird',
    ],
  },
  'infection.empty-deck': {
    title: 'Ein leerer Infektionsstapel',
    text: 'Sobald eine Karte von einem leeren Infektionsstapel gebraucht wird, ob von oben oder von unten, wird der Ablagestapel zu einem neuen Stapel gemischt. Sind beide leer, wird nichts infiziert. In Pandemic, wie es aus der Schachtel kommt, kann das mit 4 bis 6 Epidemien nicht geschehen.',
    examples: [
      'Eine Epidemie bildet einen leeren Stapel neu, um seine unterste Karte zu nehmen',
      'Ist keine Infektionskarte mehr im Spiel, wird nichts infiziert',
      'Der Stapel bleibt leer, bis die nächste Karte gebraucht wird',
    ],
  },
  'infection.no-loss': {
    title: 'Fehlende Infektionskarten sind keine Niederlage',
    text: 'Ist der Infektionsstapel von Hot Zone aufgebraucht, geht das Spiel mit dem neu gemischten Ablagestapel weiter.',
    examples: ['Ein Zug, dessen Infektionen ohne Stapel beginnen, endet wie üblich'],
  },
  'outbreak.spread': {
    title: 'Ein Ausbruch',
    text: 'Müsste eine Stadt einen vierten Würfel einer Farbe erhalten, gibt es dort stattdessen einen Ausbruch. Die Zahl der Ausbrüche steigt um eins, dann erhält jede Nachbarstadt einen Würfel in der Farbe des Ausbruchs, gleich welche Farbe sie selbst hat.',
    keywords: 'schon drei Würfel, noch ein Würfel kommt dazu, vierter Würfel, Stadt ist voll',
    examples: [
      'Ein Ausbruch verbreitet seine eigene Farbe',
      'Der Ausbruch in Seattle erreicht die zwei Nachbarstädte',
    ],
  },
  'outbreak.chain': {
    title: 'Kettenreaktionen',
    text: 'Eine Nachbarstadt, in der schon drei Würfel in der Farbe des Ausbruchs liegen, hat ebenfalls einen Ausbruch, sobald der laufende abgeschlossen ist.',
    keywords: 'Kettenausbruch, Folgeausbruch',
    examples: [
      'Die Kette aus der Anleitung: Algier löst Kairo aus',
      'Eine Stadt hat einen Ausbruch in einer fremden Farbe',
    ],
  },
  'outbreak.once-per-card': {
    title: 'Einmal je Infektionskarte',
    text: 'Eine Stadt hat je Infektionskarte, auch der einer Epidemie, höchstens einen Ausbruch und erhält danach durch diese Karte keinen Würfel mehr. Jede andere Stadt kann von mehreren Ausbrüchen der Kettenreaktion je einen Würfel erhalten.',
    keywords: 'zweimal ausbrechen, mehrmals, hin und her, Endlosschleife',
    examples: [
      'Drei volle Städte in einem Ring haben je einen Ausbruch',
      'Bei der nächsten Karte desselben Zuges kann eine Stadt erneut einen Ausbruch haben',
      'Eine Stadt, die ein Ausbruch füllt, wird vom nächsten derselben Kette ausgelöst',
    ],
  },
  'outbreak.once-per-card.hot-zone': {
    title: 'Einmal je Infektionskarte, in Hot Zone',
    text: 'Wie in Pandemic hat eine Stadt je Karte höchstens einen Ausbruch, und jede andere Stadt kann von mehreren Ausbrüchen der Kettenreaktion je einen Würfel erhalten. Drei andere Umsetzungen halten es ebenso. Die veröffentlichte Zusammenfassung sagt, wörtlich genommen, etwas anderes; das wird als Hausregel angeboten.',
    examples: ['Boston hat einen Ausbruch, und New York erhält von beiden Ausbrüchen einen Würfel'],
  },
  'outbreak.order': {
    title: 'Die Reihenfolge einer Kettenreaktion',
    text: 'Die Ausbrüche einer Kettenreaktion werden in der Reihenfolge abgehandelt, in der sie ausgelöst wurden, und jeder erreicht seine Nachbarstädte in der alphabetischen Folge ihrer IDs. Das wirkt sich nur auf das Protokoll aus und darauf, wo ein verlorenes Spiel anhält.',
    examples: [
      'Beide Nachbarstädte von Osaka brechen vor der Stadt aus, die von der ersten ausgelöst wird',
      'Die Nachbarstädte von Miami werden in alphabetischer Folge erreicht',
    ],
  },
  'outbreak.shield': {
    title: 'Geschützte Städte',
    text: 'Eine Stadt, die vor einer Farbe geschützt ist, erhält keinen Würfel dieser Farbe und hat keinen Ausbruch in ihr. Die Quarantäne-Spezialistin schützt ihre Stadt und alle Nachbarstädte vor jeder Farbe, der Sanitäter seine Stadt vor den geheilten.',
    examples: ['Eine volle, geschützte Stadt hält eine Kettenreaktion auf'],
  },
  'eradication.moment': {
    title: 'Ausrottung',
    text: 'Eine Krankheit ist ausgerottet, sobald sie sowohl geheilt als auch vom Spielbrett verschwunden ist, gleich in welcher Reihenfolge, und sie bleibt es.',
    keywords: 'Unterschied geheilt und ausgerottet',
    examples: [
      'Ein leeres Spielbrett rottet vor dem Heilmittel nichts aus',
      'Ein Heilmittel rottet nichts aus, bis der letzte Würfel fort ist',
    ],
  },
  'eradication.no-cubes': {
    title: 'Eine ausgerottete Krankheit kehrt nie zurück',
    text: 'Von einer ausgerotteten Farbe wird kein Würfel mehr gelegt. Ihre Infektionskarten werden weiter gezogen und abgelegt, und eine Epidemie in einer ihrer Städte bringt weiterhin Erhöhung und Verschärfung.',
    keywords: 'wiederkommen, Karte einer ausgerotteten Krankheit gezogen',
    examples: ['Eine Epidemie in einer ausgerotteten Farbe tut alles, außer Würfel zu legen'],
  },
  'eradication.none': {
    title: 'In Hot Zone gibt es keine Ausrottung',
    text: 'In Hot Zone werden weiter Würfel einer geheilten Krankheit gelegt, auch nachdem ihr letzter Würfel das Spielbrett verlassen hat.',
    examples: ['Eine geheilte Krankheit ohne Würfel kehrt zurück'],
  },
};
