import type { Rules } from '../../../translation.js';

export const superbug: Rules = {
  'superbug.setup': {
    title: 'Aufbau des Superkeims',
    text: 'Der Superkeim braucht Quarantänen und schließt „Mutation“ und „Weltweite Panik“ aus. Violett hat 24 Würfel, und es gibt 24 Dosen Impfstoff und 4 Fabriken. In der ersten, vierten und siebten Stadt des Aufbaus ist einer der Würfel stattdessen violett. Von den zwei Superkeimkarten kommt dann eine oben auf den Infektionsablagestapel und eine oben auf den Infektionsstapel.',
    examples: ['Drei Würfel sind violett, und zuerst kommt eine Superkeimkarte'],
  },
  'superbug.bonus-cards': {
    title: 'Bonuskarten',
    text: 'Es gibt acht Bonuskarten. So viele, wie es Epidemien gibt, werden unbesehen gezogen, und in jeden Teilstapel wird eine gemischt. Eine Bonuskarte zählt bei einem Heilmittel als Stadtkarte ihrer Farbe, ebenso bei „Wissen teilen“ in jeder Stadt dieser Farbe; die Forscherin gibt sie überall weiter. Dass sie zum Handkartenlimit zählt, keine Stadt zeigt und für nichts anderes als Stadtkarte gilt, ist eine Auslegung. Dass es von jeder üblichen Farbe zwei gibt, ist unbestätigt: Die Option bonusCards ersetzt sie.',
    examples: [
      'Eine Bonuskarte wird in einer Stadt ihrer Farbe geteilt und hilft bei einem Heilmittel',
      'Die Forscherin gibt sie überall weiter, und sie zählt zum Limit',
      'Den Flug des Betriebsexperten bezahlt sie nicht',
    ],
  },
  'superbug.untreatable': {
    title: 'Der Superkeim lässt sich nicht behandeln',
    text: 'Eine Behandlung entfernt nie Violett, und der Feldforscher kann es nicht als Probe nehmen. Andere Fähigkeiten und Ereignisse, die Würfel entfernen, können es. Für Schutz, Marker, Ausbrüche und Vorrat gilt dasselbe wie bei jeder Farbe.',
    examples: ['Weder eine Behandlung noch eine Probe nimmt Violett, wohl aber die Fernbehandlung'],
  },
  'superbug.infection': {
    title: 'Der Superkeim wächst, wo er schon ist',
    text: 'Immer wenn die Infektionskarte einer Stadt mit Violett gezogen wird, erhält diese neben der Wirkung der Karte einen violetten Würfel oder hat einen violetten Ausbruch, wenn dort drei liegen. Das gilt auch für Epidemien und Notfälle und für die Karte einer ausgerotteten Farbe. Dass die eigene Farbe der Stadt zuerst kommt und die Karte von „Patient Null“ dies nur einmal tut, beim Beiseitelegen, sind Auslegungen.',
    examples: [
      'Auch eine Epidemie bringt einen violetten Würfel',
      'Die Karte einer ausgerotteten Farbe löst einen violetten Ausbruch aus',
      'Die Karte von „Patient Null“ bringt Violett nur beim Beiseitelegen',
    ],
  },
  'superbug.card': {
    title: 'Superkeimkarten',
    text: 'In der Infektionsphase wird eine Superkeimkarte abgelegt und zählt nicht zur Quote. Hat die Stadt der nächsten Karte kein Violett und ist ihre Farbe nicht ausgerottet, erhält sie einen violetten Würfel statt ihres eigenen. Andernfalls wirkt diese Karte wie üblich. Zwei Superkeimkarten hintereinander wirken wie eine. Ist Violett ausgerottet, kommt jede aus dem Spiel, wenn sie hier gezogen wird. Dass vor der nächsten Karte kein Ereignis kommt, ein abgehaltener violetter Würfel nicht ersetzt wird und die Farbe der Karte weiterhin „Erhöhte Ansteckung“ auslöst, sind Auslegungen.',
    examples: [
      'Seoul erhält Violett statt Rot, und Essen seine beiden Farben',
      'Zwei hintereinander wirken wie eine, und ein vom Marker abgehaltener Würfel wird nicht ersetzt',
      'Die Karte einer ausgerotteten Farbe bringt kein Violett',
      'Ist Violett ausgerottet, kommt die Karte aus dem Spiel',
    ],
  },
  'superbug.card.deck': {
    title: 'Superkeimkarten im Infektionsstapel',
    text: 'Die Prognose und die Problemlöserin zählen eine Superkeimkarte als Karte und sehen keine zusätzliche. „Zähe Bevölkerung“ kann sie nicht nehmen. Wird eine unten angetroffen, wird sie ohne Wirkung abgelegt und die nächste Karte verwendet.',
    examples: [
      'Eine Epidemie übergeht eine unten liegende Superkeimkarte',
      'Die Prognose zeigt sie unter ihren sechs Karten',
    ],
  },
  'superbug.win': {
    title: 'Der Sieg über den Superkeim',
    text: 'Das Team gewinnt in dem Augenblick, in dem jede Krankheit geheilt und Violett ausgerottet ist. Dass auch der Sieg der Labor-Herausforderung durch eine nie aufgetretene Krankheit ausgerottetes Violett verlangt, ist eine Auslegung.',
    keywords: 'Superkeim besiegen',
    examples: [
      'Nicht das letzte Heilmittel gewinnt, sondern die letzte Dosis',
      'Im Labor vereitelt Violett auf dem Spielbrett den Sieg durch den leeren Stapel',
    ],
  },
  'superbug.cure': {
    title: 'Den Superkeim heilen',
    text: 'Das violette Heilmittel kostet {cureCards, number} Stadtkarten beliebiger Farben, von denen mindestens zwei Städte zeigen, die gerade Violett haben. Die Forschungsstation kommt aus dem Spiel, und an ihre Stelle tritt eine Fabrik mit einer Dosis. Dass auch ein billigeres Heilmittel seine zwei violetten Städte braucht, ist eine Auslegung.',
    examples: [
      'Das Heilmittel der Wissenschaftlerin braucht zwei violette Städte und macht die Station zur Fabrik',
    ],
  },
  'superbug.factory': {
    title: 'Eine Fabrik bauen',
    text: 'Ist Violett geheilt, kommt für eine Aktion die Forschungsstation deiner Stadt aus dem Spiel, und an ihre Stelle tritt eine Fabrik mit einer Dosis. Es gibt 4 Fabriken. Für jede so entfernte Station kann eine weniger gebaut werden. Dass eine neue Fabrik aus einem leeren Vorrat keine Dosis erhält, ist eine Auslegung.',
    keywords: 'Impfstofffabrik',
    examples: [
      'Vor dem Heilmittel wird keine Fabrik gebaut',
      'Die vierte Fabrik ist die letzte und lässt zwei Stationen im Spiel',
    ],
  },
  'superbug.hub': {
    title: 'Wozu eine Fabrik dient',
    text: 'Eine Fabrik gilt als Forschungsstation für Shuttleflüge und für die Bewegungen des Betriebsexperten und des Ersthelfers, nicht aber für Heilmittel oder im Labor. Dass ihre Stadt eine neue Station erhalten darf, aber keine zweite Fabrik, ist eine Auslegung.',
    examples: [
      'Ein Shuttleflug erreicht die Fabrik, wo erst eine neue Station ein Heilmittel erlaubt',
      'Der Betriebsexperte fliegt von einer Fabrik ab',
    ],
  },
  'superbug.collect': {
    title: 'Impfstoff abholen',
    text: 'Nimm für eine Aktion eine oder mehrere Dosen aus der Fabrik deiner Stadt.',
    examples: ['Zwei der drei Dosen werden genommen'],
  },
  'superbug.distribute': {
    title: 'Impfstoff verteilen',
    text: 'Lege für eine Aktion eine deiner Dosen in den Vorrat zurück, und alle violetten Würfel verlassen deine Stadt.',
    keywords:
      'impfen, Superkeim entfernen, Würfel des Superkeims loswerden, Superkeim wieder los, Superkeim bekämpfen, Impfstoff benutzen',
    examples: ['Eine Dosis räumt eine Stadt'],
  },
  'superbug.doses': {
    title: 'Der Vorrat an Dosen',
    text: 'Am Ende jedes Zuges, nach den Infektionen, erhält jede Fabrik eine Dosis. Reicht der Vorrat nicht, wählt der Spieler am Zug, welche eine erhalten. Ein Spieler darf Dosen jederzeit in den Vorrat zurücklegen; dass damit jeder Moment gemeint ist, in dem jedes Ereignis spielbar wäre, ist eine Auslegung.',
    keywords: 'Impfstoff herstellen, produzieren',
    examples: [
      'Jede Fabrik erhält am Ende des Zuges eine Dosis',
      'Ein Mitspieler gibt eine Dosis zurück, und der Spieler am Zug wählt ihre Fabrik',
      'Ist keine Dosis im Vorrat, wird niemand gefragt',
      'Zwei Dosen gehen an zwei von drei Fabriken',
    ],
  },
  'superbug.roles': {
    title: 'Rollen und der Impfstoff',
    text: 'Ist Violett geheilt, ist die Stadt des Sanitäters wie üblich davor geschützt. Sein kostenloses Räumen verbraucht eine Dosis und geschieht immer, wenn er in einer Stadt mit Violett eine hat. Der Einsatzleiter darf in einer Nachbarstadt verteilen. Die Apothekerin darf für eine Dosis in der Stadt einer gezeigten Karte verteilen und entfernt einzelne geheilte violette Würfel ohne Dosis. Zeigt sie eine Bonuskarte, nimmt sie einen Würfel dieser Farbe aus einer beliebigen Stadt dieser Farbe; dass dies keine Behandlung ist, ist eine Auslegung.',
    examples: [
      'Der Sanitäter räumt Violett nur mit einer Dosis, sobald er eine hat',
      'Der Einsatzleiter verteilt nebenan',
      'Die Apothekerin nutzt eine gezeigte Karte, das Heilmittel und eine Bonuskarte',
    ],
  },
  'superbug.strain': {
    title: 'Der Superkeim als Stamm',
    text: 'Violett kann zum Stamm werden. „Chronischer Verlauf“ und „Erhöhte Ansteckung“ wirken dann nur, wenn eine Superkeimkarte einen Würfel violett macht. Die zusätzliche Karte für „Komplexe Molekülstruktur“ muss eine weitere Stadt mit Violett zeigen, und „Versteckter Herd“ und „Behandlungsresistent“ bewirken nichts.',
    examples: [
      'Ein violett gewordener Würfel wird verdoppelt und bringt eine zusätzliche Karte',
      'Violett, das nur wächst, tut keines von beidem',
      'Nach „Versteckter Herd“ bleibt Violett ausgerottet',
    ],
  },
  'superbug.lab': {
    title: 'Der Superkeim im Labor',
    text: 'In der Labor-Herausforderung wartet ein violetter Würfel des Vorrats neben dem Labor und darf direkt vor einem Verarbeiten in eine der Probenschalen gelegt werden. Er ist der einzige, den das Labor bekommt. Für Violett brauchen Bestimmen und Testen je die Karte einer Stadt mit Violett, und das Heilmittel kostet Stadtkarten beliebiger Farben. Eine Bonuskarte kann ihre eigene Farbe bestimmen oder testen.',
    examples: [
      'Zu Beginn wird ein violetter Würfel beiseitegelegt',
      'Der eine violette Würfel kommt beim Verarbeiten hinein',
      'Eine Bonuskarte ordnet ihre eigene Farbe zu, und der Test von Violett braucht eine violette Stadt',
    ],
  },
};
