import type { Rules } from '../../../translation.js';

export const draw: Rules = {
  'draw.together': {
    title: 'Die Karten werden zugleich gezogen',
    text: 'Nach seinen Aktionen zieht der Spieler {cardsPerDraw, plural, one {# Spielerkarte} other {# Spielerkarten}} auf einmal. Eine Stadt- oder Ereigniskarte ist also schon auf der Hand, bevor eine mit ihr gezogene Epidemie abgehandelt wird.',
    keywords: 'wie viele Karten nachziehen, nacheinander',
    examples: [
      'Die Karte unter einer Epidemie ist auf der Hand, während die Epidemie abgehandelt wird',
      'Beide Karten werden auf einmal gezogen',
    ],
  },
  'epidemic.increase': {
    title: 'Epidemie: Erhöhung',
    text: 'Eine Epidemie rückt zuerst den Marker der Infektionsquote ein Feld vor. Die neue Quote gilt schon für die Infektionen dieses Zuges.',
    keywords: 'Epidemiekarte gezogen, steigt',
    examples: [
      'Nach der dritten Epidemie werden noch im selben Zug drei Städte infiziert',
      'Die erste Epidemie von Hot Zone rückt den Marker vor, doch die Quote bleibt bei 2',
    ],
  },
  'epidemic.infect': {
    title: 'Epidemie: Infektion',
    text: 'Die Stadt der untersten Infektionskarte wird auf drei Würfel ihrer Farbe aufgefüllt. Lagen dort schon welche, gibt es außerdem genau einen Ausbruch. Ist die Farbe ausgerottet oder die Stadt geschützt, wird nichts gelegt. Die Karte wird in jedem Fall abgelegt.',
    keywords: 'Epidemiekarte gezogen, Karte von unten',
    examples: [
      'Eine Epidemie füllt eine infizierte Stadt auf drei auf und löst einen Ausbruch aus',
      'Auch eine volle Stadt hat einen Ausbruch, nicht drei',
      'Eine Stadt ohne Würfel ihrer Farbe erhält drei und hat keinen Ausbruch',
    ],
  },
  'epidemic.intensify': {
    title: 'Epidemie: Verschärfung',
    text: 'Zuletzt wird der Infektionsablagestapel samt der eben abgelegten Karte für sich gemischt und oben auf den Infektionsstapel gelegt.',
    keywords: 'Ablagestapel mischen, intensivieren',
    examples: [
      'Die abgelegten Städte kommen wieder nach oben, ohne mit dem Rest vermischt zu werden',
      'War der Ablagestapel leer, wird als Nächstes die Stadt der Epidemie infiziert',
    ],
  },
  'epidemic.double': {
    title: 'Zwei Epidemien',
    text: 'Zwei zugleich gezogene Epidemien werden nacheinander vollständig abgehandelt. Eine abgehandelte Epidemie kommt aus dem Spiel, und für sie wird keine Karte nachgezogen.',
    keywords:
      'auf einmal, Ersatzkarte, Doppelepidemie, beide Epidemien, zwei Epidemien hintereinander gezogen, gleichzeitig',
    examples: [
      'Zwei Epidemien werden vollständig abgehandelt, mit einem Ereignis dazwischen',
      'Keine der Epidemien wird ersetzt oder abgelegt',
    ],
  },
  'hand.limit': {
    title: 'Das Handkartenlimit',
    text: 'Eine Hand umfasst höchstens <each>{handLimit, plural, one {# Karte} other {# Karten}}</each>, Ereignisse eingeschlossen. Wer darüber liegt, wirft Karten seiner Wahl ab oder spielt Ereignisse, bis er das Limit einhält. Bis dahin geht das Spiel nicht weiter.',
    keywords: 'wie viele Karten auf der Hand, zu viele Handkarten, Ereigniskarten zählen',
    examples: [
      'Beide Karten kommen vor dem Abwerfen auf die Hand, und zwei sind abzuwerfen',
      'In Hot Zone ist die siebte Karte eine zu viel, und ein Ereignis kann ungespielt abgeworfen werden',
    ],
  },
  'hand.no-voluntary-discard': {
    title: 'Niemand wirft nach Belieben ab',
    text: 'Nur wer über dem Handkartenlimit liegt, wirft ab.',
    keywords: 'freiwillig Karten abwerfen, loswerden',
    examples: [
      'Wer genau am Limit liegt, kann nicht abwerfen',
      'Der Abwurf eines Spielers erlaubt keinem Mitspieler einen eigenen',
    ],
  },
  'hand.after-draw': {
    title: 'Das Limit wartet auf die Epidemien',
    text: 'Nach dem Nachziehen wird das Handkartenlimit eingehalten, sobald die dabei gezogenen Epidemien abgehandelt sind, und bevor eine Stadt infiziert wird.',
    keywords: 'wann abwerfen',
    examples: [
      'Ein Spieler mit acht Karten handelt erst die Epidemie ab und wirft dann ab',
      'Solange ein Abwurf aussteht, wird keine Stadt infiziert',
    ],
  },
  'hand.after-share': {
    title: 'Das Limit nach dem Teilen',
    text: 'Wer durch „Wissen teilen“ über das Limit kommt, hält es sofort wieder ein, vor jeder weiteren Aktion und gleich, wer am Zug ist.',
    keywords: 'Karte bekommen, sofort abwerfen',
    examples: [
      'Der Mitspieler, der eine achte Karte erhalten hat, wirft vor dem Nachziehen ab',
      'Wer eine Karte zu viel nimmt, kann nicht erst heilen',
    ],
  },
  'hand.discard-order': {
    title: 'Mehrere Hände über dem Limit',
    text: 'Liegen mehrere Spieler über dem Limit, halten sie es nacheinander ein, in Sitzreihenfolge ab dem Spieler am Zug. In Pandemic kommt das nur in einer eigens so aufgebauten Stellung vor.',
    examples: ['Der Spieler am Zug wirft zuerst ab'],
  },
  'hand.discard-order.hot-zone': {
    title: 'Das Limit nach einer Krise',
    text: 'Das Handkartenlimit wird eingehalten, sobald beide gezogenen Karten abgehandelt sind. Wer darüber liegt, tut das der Reihe nach, in Sitzreihenfolge ab dem Spieler am Zug.',
    examples: [
      'Abgeworfen wird reihum ab dem Spieler am Zug',
      '„Begrenzte Mittel“ kostet keine Karte, wenn die zweite Krise es sofort beendet',
    ],
  },
  'hand.waits-for-draw': {
    title: 'Auch ein sofort geltendes Limit wartet auf die gezogenen Karten',
    text: 'Sagt eine Karte, dass das Handkartenlimit sofort gilt, so wartet es dennoch, solange eine gezogene Epidemie, ein Mutationsereignis oder ein Notfall nicht abgehandelt ist.',
    examples: [
      'Eine zwischen zwei Epidemien erhaltene achte Karte wird nach beiden abgeworfen',
      'Das Limit wartet auch auf ein zweites Mutationsereignis',
      'Zwischen Infektionskarten wartet es auf nichts',
      'Eine gelieferte Karte wird nach der ausstehenden Epidemie abgeworfen',
    ],
  },
};
