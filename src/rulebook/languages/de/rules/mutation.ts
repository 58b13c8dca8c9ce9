import type { Rules } from '../../../translation.js';

export const mutation: Rules = {
  'mutation.purple': {
    title: 'Die violette Krankheit',
    text: 'Die Herausforderung „Mutation“ bringt eine weitere Krankheit, die violette, mit 12 Würfeln und ohne Städte. Für Vorrat, Ausbrüche, Schutz, Behandlung und Ausrottung gilt dasselbe wie bei jeder Farbe. Solange sie nicht geheilt ist, ist sie nicht ausgerottet, auch ohne Würfel auf dem Spielbrett.',
    keywords: 'fünfte Krankheit, wie viele violette Würfel',
    examples: [
      'Ungeheiltes Violett ist mit seinem letzten Würfel nicht ausgerottet',
      'Der Sanitäter räumt geheiltes Violett und rottet es damit aus',
      'Mit dem dreizehnten violetten Würfel ist das Spiel verloren',
    ],
  },
  'mutation.setup': {
    title: 'Aufbau der Herausforderung „Mutation“',
    text: 'Zwei Mutationskarten liegen anfangs im Infektionsablagestapel, unter den Städten der ersten Infektionen, sodass die erste Verschärfung sie ins Spiel bringt. Drei Mutationsereignisse werden unter die nicht ausgeteilten Spielerkarten gemischt, bevor die Teilstapel gebildet werden.',
    examples: [
      'Der Spielerstapel ist drei Karten größer',
      'Die erste Verschärfung legt die Mutationskarten auf den Stapel',
    ],
  },
  'mutation.infection': {
    title: 'Violett wächst, wo es schon ist',
    text: 'In der Infektionsphase erhält eine Stadt, die schon Violett hat, neben dem Würfel ihrer eigenen Farbe einen violetten, auch wenn ihre eigene Farbe ausgerottet ist. Eine Epidemie bringt kein Violett.',
    examples: [
      'Eine Stadt mit Violett erhält beide Farben, eine ohne nur ihre eigene',
      'Die Stadt einer ausgerotteten Farbe erhält nur Violett, eine geschützte nichts',
      'Eine Epidemie bringt kein Violett',
      '„Chronischer Verlauf“ verdoppelt den Würfel des Stamms, nicht den violetten',
    ],
  },
  'mutation.infection.order': {
    title: 'Zwei Farben durch eine Karte',
    text: 'Die eigene Farbe der Stadt kommt zuerst. Dass eine Stadt je Karte nur einen Ausbruch hat, gilt für jede Farbe einzeln.',
    examples: [
      'Eine Karte löst in einer Stadt Ausbrüche beider Farben aus',
      'Ist das Spiel durch die eigene Farbe verloren, wird kein Violett gelegt',
    ],
  },
  'mutation.card': {
    title: 'Mutationskarten',
    text: 'Deckt die Infektionsphase eine Mutationskarte auf, erhält die Stadt der untersten Infektionskarte einen violetten Würfel und keinen ihrer eigenen Farbe. Beide Karten werden abgelegt, die Mutationskarte zuerst, und zusammen zählen sie als eine Karte der Phase.',
    keywords: 'Mutationskarte gezogen, Mutationskarte beim Infizieren, wie kommt Violett aufs Spielbrett',
    examples: [
      'Lima erhält Violett von unten, und Santiago ist die zweite und letzte Karte',
      'Eine Stadt mit drei violetten Würfeln hat einen Ausbruch',
    ],
  },
  'mutation.bottom': {
    title: 'Mutationskarten im Infektionsstapel',
    text: '„Zähe Bevölkerung“ kann keine Mutationskarte nehmen. Die Prognose ordnet sie wie jede andere und zeigt nichts von unten. Wird eine unten angetroffen, auch von einer Epidemie, wird sie ohne Wirkung abgelegt und die nächste Karte verwendet. Jede Karte liegt im Ablagestapel, bevor die nächste genommen wird; bei leerem Stapel kann sie also wieder eingemischt werden.',
    examples: [
      '„Zähe Bevölkerung“ kann keine nehmen, und die Prognose ordnet sie',
      'Eine Epidemie übergeht beide und trifft die nächste Stadt',
      'Eine Mutationskarte übergeht die andere',
      'Sind die Karten aller Städte aus dem Spiel, legt sie nichts',
      'Als letzte Karte des Stapels wird sie mit den übrigen wieder eingemischt',
    ],
  },
  'mutation.placing': {
    title: 'Wie Mutationen Würfel legen',
    text: 'Mutationskarten und Mutationsereignisse legen nur Violett. Ist Violett ausgerottet, bewirken sie nichts und nehmen keine Karte von unten; eine Mutationskarte zählt in ihrer Phase aber weiter mit. Dass Schutz gegen sie hilft und Städte in der Reihenfolge ihrer IDs drankommen, sind Auslegungen.',
    examples: [
      'Ist Violett ausgerottet, bleibt die unterste Karte liegen',
      'Die Quarantäne-Spezialistin und, sobald Violett geheilt ist, der Sanitäter halten es fern',
    ],
  },
  'mutation.events': {
    title: 'Mutationsereignisse',
    text: 'Ein Mutationsereignis ist zwingend. Es wird beim Ziehen abgehandelt und kommt aus dem Spiel, und dafür wird keine Karte nachgezogen. Es kommt vor einer mit ihm gezogenen Epidemie, deren Verschärfung also die von ihm abgelegten Karten erfasst. Bei zweien wählt der Spieler am Zug, welches zuerst kommt, auch wenn es keinen Unterschied macht.',
    examples: [
      'Es wird abgehandelt und kommt aus dem Spiel',
      'Es kommt vor einer Epidemie, die über ihm lag',
    ],
  },
  'mutation.order': {
    title: 'Ereignisse rund um Mutationsereignisse',
    text: 'Sind zwei Karten abzuhandeln, können Ereignisse zwischen ihnen gespielt werden, aber weder vor der ersten noch während ihrer Wahl noch innerhalb einer Karte. Das Handkartenlimit wartet auf beide. Der Krisenmanager kann kein Mutationsereignis reservieren.',
    examples: [
      'Der Spieler wählt das erste, und eine Luftbrücke schützt vor dem zweiten',
      'Der Abwurf kommt danach, und es kann nicht reserviert werden',
    ],
  },
  'mutation.threatens': {
    title: 'Die Mutation droht',
    text: 'Die Stadt der untersten Infektionskarte erhält 3 violette Würfel, und die Karte wird abgelegt. Hatte die Stadt schon Violett, wird sie auf 3 aufgefüllt und hat einen Ausbruch.',
    examples: [
      'Die unterste Stadt erhält drei violette Würfel, und die Quote bleibt',
      'Eine Stadt mit zwei violetten Würfeln wird aufgefüllt und hat einen Ausbruch',
    ],
  },
  'mutation.spreads': {
    title: 'Die Mutation breitet sich aus',
    text: 'Die Städte der drei untersten Infektionskarten erhalten je einen violetten Würfel, und die Karten werden abgelegt. Dass jede eine eigene Infektionskarte ist und abgeschlossen wird, bevor die nächste kommt, ist eine Auslegung.',
    examples: [
      'Drei Städte erhalten je einen violetten Würfel, und eine Mutationskarte wird übergangen',
      'Zwei volle Nachbarstädte haben beide bei jeder ihrer Karten einen Ausbruch',
      'Ist das Spiel mit der ersten Karte verloren, wird keine weitere genommen',
    ],
  },
  'mutation.intensifies': {
    title: 'Die Mutation verstärkt sich',
    text: 'Jede Stadt mit genau 2 violetten Würfeln erhält einen dritten.',
    examples: ['Nur die Städte mit zwei violetten Würfeln erhalten einen'],
  },
  'mutation.cure': {
    title: 'Violett heilen',
    text: 'Das violette Heilmittel kostet {cureCards, number} Stadtkarten beliebiger Farben, und mindestens eine muss eine Stadt zeigen, die gerade Violett hat. Eine solche Karte muss auch unter den {scientist, number} der Wissenschaftlerin sein, ebenso unter den {withSamples, number} des Feldforschers, neben 3 violetten Proben.',
    keywords: 'violette Krankheit heilen',
    examples: [
      'Fünf Karten gemischter Farben heilen es, wenn eine davon eine violette Stadt zeigt',
      'Die Wissenschaftlerin braucht vier',
      'Der Feldforscher braucht drei, und Proben ersetzen die violette Stadt nicht',
    ],
  },
  'mutation.win': {
    title: 'Der Sieg in der Herausforderung „Mutation“',
    text: 'Das Team gewinnt in dem Augenblick, in dem jede andere Krankheit geheilt und Violett entweder geheilt oder vom Spielbrett verschwunden ist. Das wird nach jedem Heilmittel und jedem Entfernen geprüft, auch wenn Violett nie aufgetreten ist.',
    examples: [
      'Vier Heilmittel gewinnen, wenn Violett nie aufgetreten ist',
      'Liegt Violett auf dem Spielbrett, wird das vierte Heilmittel wie jedes andere abgeschlossen, und der letzte violette Würfel bringt den Sieg',
      'Das fünfte Heilmittel gewinnt, auch wenn Violett noch auf dem Spielbrett liegt',
      'Vier Heilmittel, unter denen das violette ist, gewinnen nicht',
      '„Mobiles Krankenhaus“ kann den entscheidenden Würfel nehmen',
    ],
  },
  'mutation.win.removals': {
    title: 'Entfernen, das den Sieg bringt',
    text: 'Eine Probe zu nehmen gilt als Entfernen. Die Würfel eines Ereignisses verschwinden zugleich, sodass beim Sieg alle fort sind.',
    examples: [
      'Der letzte violette Würfel bringt als Probe den Sieg',
      'Die Fernbehandlung nimmt auch ihren zweiten Würfel',
    ],
  },
};
