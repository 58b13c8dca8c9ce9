import type { Rules } from '../../../translation.js';

export const virulentStrain: Rules = {
  'strain.cards': {
    title: 'Stammkarten ersetzen die Epidemien',
    text: 'In der Herausforderung „Virulenter Stamm“ ist jede Epidemie eine andere Karte, zufällig gewählt und unbekannt, bis sie gezogen wird. „Auf Messers Schneide“ hat acht solche Karten. Jede ist eine gewöhnliche Epidemie und hat zusätzlich eine eigene Wirkung.',
    examples: ['Ein legendäres Spiel hat sieben verschiedene und noch keinen Stamm'],
  },
  'strain.color': {
    title: 'Welche Krankheit der Stamm ist',
    text: 'Ist die Infektion der ersten Epidemie abgeschlossen, wird die Farbe mit den meisten Würfeln auf dem Spielbrett endgültig zum Stamm. Violett wird es nie, außer eine Herausforderung erlaubt es. Bei Gleichstand entscheidet das Los, kein Spieler.',
    keywords: 'virulenter Stamm',
    examples: [
      'Mit den Würfeln der Epidemie überholt Rot Blau',
      'Die Würfel ihres Ausbruchs zählen, Violett und Proben nicht',
      'Bei Gleichstand entscheidet das Los',
      'Eine erste Epidemie, mit der das Spiel verloren ist, bestimmt keinen Stamm',
      'Eine spätere Epidemie ändert den Stamm nicht',
    ],
  },
  'strain.order': {
    title: 'Der Ablauf einer virulenten Epidemie',
    text: 'Erhöhung, Infektion, bei der ersten die Bestimmung des Stamms, der Moment für „Zähe Bevölkerung“, die Wirkung der Karte, wenn sie einmalig ist, und Verschärfung. Dass „Zähe Bevölkerung“ vor der Wirkung kommt und zwei Epidemien in der gezogenen Reihenfolge ablaufen, sind Auslegungen.',
    examples: [
      '„Zähe Bevölkerung“ nimmt die einzige Karte, die „Versteckter Herd“ nutzen könnte',
      'Zwei laufen in der gezogenen Reihenfolge ab, also gilt die Wirkung der ersten für die zweite',
    ],
  },
  'strain.effects': {
    title: 'Wie die Wirkungen des Stamms gelten',
    text: 'Jede Wirkung ist zwingend und betrifft nur den Stamm. Eine dauerhafte beginnt nach der Verschärfung ihrer eigenen Epidemie, kommt zu den anderen hinzu und überdauert ein Heilmittel, sofern sie nichts anderes sagt. Dass Schutz gegen sie hilft und Städte in der Reihenfolge ihrer IDs drankommen, sind Auslegungen.',
    examples: [
      'Die Abwärtsspirale zählt den Ausbruch ihrer eigenen Epidemie nicht doppelt',
      '„Chronischer Verlauf“ und „Erhöhte Ansteckung“ wirken zusammen und überdauern das Heilmittel',
      'Eine geschützte Stadt wird übergangen, die anderen kommen nach ihrer ID dran',
    ],
  },
  'strain.chronic-effect': {
    title: 'Chronischer Verlauf',
    text: 'Dauerhaft. In der Infektionsphase legt eine Karte in der Farbe des Stamms 2 Würfel in eine Stadt, die keinen des Stamms hat. Epidemien und Ausbrüche bleiben unverändert.',
    examples: [
      'Nur eine Stadt in der Farbe des Stamms, die nichts davon hat, erhält zwei',
      'Ein Ausbruch bringt jeder Nachbarstadt weiter einen Würfel, und ein Schutz hält beide ab',
      'Eine Epidemie bringt weiterhin drei',
      'Mit dem zweiten Würfel ist das Spiel verloren, wenn nur einer im Vorrat ist',
    ],
  },
  'strain.complex-molecular-structure': {
    title: 'Komplexe Molekülstruktur',
    text: 'Dauerhaft. Das Heilmittel gegen den Stamm kostet eine Karte mehr: {cards, number}, für die Wissenschaftlerin {cureCards, number} und für den Feldforscher mit 3 Proben {withSamples, number}.',
    examples: [
      'Der Stamm kostet sechs Karten',
      'Die Wissenschaftlerin braucht fünf',
      'Der Feldforscher braucht vier, mit drei Proben',
      'Eine andere Krankheit kostet nicht mehr als zuvor',
    ],
  },
  'strain.slippery-slope': {
    title: 'Abwärtsspirale',
    text: 'Dauerhaft. Jeder Ausbruch des Stamms zählt als 2, auch in einer Kettenreaktion. Wird {losingOutbreak, number} erreicht oder überschritten, ist das Spiel verloren, und die Zählung endet bei {losingOutbreak, number}.',
    keywords: 'Ausbruch zählt doppelt, Abwärtsspirale',
    examples: [
      'Eine Kette aus zwei Ausbrüchen zählt vier, der Ausbruch einer anderen Farbe eins',
      'Bei sechs ist das Spiel mit einem weiteren verloren',
      'Bei sieben endet die Zählung bei acht',
    ],
  },
  'strain.government-interference': {
    title: 'Staatliche Einmischung',
    text: 'Dauerhaft. Eine Figur kann eine Stadt mit Würfeln des Stamms erst verlassen, wenn der Spieler am Zug den Stamm dort in diesem Zug behandelt hat. Das gilt für jede Bewegung, auch für die des Logistikers und für die, die ein Ereignis ausführt oder erlaubt. Ein Würfel, den „Mobiles Krankenhaus“ nimmt, gilt als behandelt. Das gilt nicht für einen, der vom Eindämmungsspezialisten, als Probe, durch Fernbehandlung oder durch „Schnelle Impfkampagne“ genommen wird.',
    examples: [
      'Keine Bewegung führt hinaus, bis der Stamm selbst behandelt ist',
      'Der Logistiker kann einen festgehaltenen Mitspieler nicht bewegen, aber zu ihm gehen',
      '„Mobiles Krankenhaus“ befreit die Figur, wenn es einen Würfel des Stamms nimmt',
      'Das Entfernen durch den Eindämmungsspezialisten nicht',
      'Auch keine Probe und keine Fernbehandlung',
      'Auch nicht das Heilmittel oder „Schnelle Impfkampagne“',
    ],
  },
  'strain.government-interference.details': {
    title: 'Einzelheiten zu „Staatliche Einmischung“',
    text: 'Eine Behandlung befreit bis zum Ende des Zuges jede Figur, die in der Stadt steht oder dorthin kommt. Das gilt auch, wenn sie vor der Epidemie oder vor der Bestimmung des Stamms stattfand. Eine Stadt ohne Würfel des Stamms hält niemanden fest.',
    examples: [
      'Eine Behandlung befreit auch eine Figur, die zurückkehrt, aber nicht im nächsten Zug',
      'Eine Behandlung vor der ersten Epidemie befreit die Stadt danach',
      'Eine Figur ist frei, sobald der letzte Würfel auf welchem Weg auch immer fort ist',
    ],
  },
  'strain.rate-effect': {
    title: 'Erhöhte Ansteckung',
    text: 'Dauerhaft. Eine Infektionsphase, die eine Karte in der Farbe des Stamms aufdeckt, deckt eine Karte mehr auf, sofern der Stamm nicht ausgerottet ist. Eine Karte, die eine Mutationskarte von unten nimmt, zählt nicht.',
    examples: [
      'Eine rote Karte ergibt eine Phase mit drei, und die nächste hat wieder zwei',
      'Ein ausgerotteter Stamm bringt keine weitere Karte',
      'Eine rote Karte von unten bringt keine',
    ],
  },
  'strain.rate-effect.details': {
    title: 'Einzelheiten zu „Erhöhte Ansteckung“',
    text: 'Eine Phase hat höchstens eine zusätzliche Karte. Sie kommt zuletzt, und vor ihr sind Ereignisse spielbar wie vor jeder anderen. Auch die Karte einer geschützten Stadt bringt sie, und sie kommt zu der einen Karte eines Reiseverbots hinzu. Die Ausrottung wird beim Aufdecken jeder Karte geprüft; eine einmal fällige Karte kommt also in jedem Fall.',
    examples: [
      'Auch drei rote Karten ergeben eine Phase mit drei',
      'Bei einem Reiseverbot ergibt eine geschützte rote Stadt eine Phase mit zwei',
      'Die fällige Karte kommt, obwohl der Stamm vorher ausgerottet wird',
    ],
  },
  'strain.hidden-pocket': {
    title: 'Versteckter Herd',
    text: 'Einmalig. Ist der Stamm ausgerottet und liegt eine Karte seiner Farbe im Infektionsablagestapel, so ist er wieder nur geheilt, und die Stadt jeder solchen Karte erhält einen Würfel.',
    examples: [
      'Zwei rote Karten im Ablagestapel bringen Rot zurück',
      'Ein nicht ausgerotteter Stamm erhält nichts',
    ],
  },
  'strain.hidden-pocket.details': {
    title: 'Einzelheiten zu „Versteckter Herd“',
    text: 'Die Karte der eigenen Epidemie zählt mit. Hält Schutz jeden Würfel ab, bleibt der Stamm ausgerottet.',
    examples: [
      'Die Stadt der Epidemie erhält einen Würfel, nicht drei',
      'Dank Sanitäter und Quarantäne-Spezialistin bleibt er ausgerottet',
      'Eine Stadt ohne Schutz genügt, um ihn zurückzubringen',
    ],
  },
  'strain.unacceptable-loss': {
    title: 'Schwerer Verlust',
    text: 'Einmalig. Vier Würfel des Stamms verlassen endgültig seinen Vorrat, oder alle, wenn es weniger sind. Dadurch allein ist das Spiel nie verloren.',
    examples: [
      'Vier Würfel kommen aus dem Spiel',
      'Ein Vorrat von drei wird geleert, und das Spiel geht weiter',
      'Ein leerer Vorrat verliert nichts',
    ],
  },
  'strain.uncounted-populations': {
    title: 'Dunkelziffer',
    text: 'Einmalig. Jede Stadt mit genau 1 Würfel des Stamms erhält einen zweiten.',
    examples: [
      'Einzelne rote Würfel verdoppeln sich, in Städten jeder Farbe',
      'Damit kann das Spiel vor der Verschärfung verloren sein',
    ],
  },
  'strain.in-the-lab': {
    title: 'Zwei weitere Stammkarten',
    text: '„Hoch ansteckend“ und „Behandlungsresistent“ können zu den acht Stammkarten von „Auf Messers Schneide“ hinzukommen. Mit „Im Labor“ tun sie es immer.',
    examples: ['„Behandlungsresistent“ wird als Epidemie gezogen'],
  },
  'strain.highly-contagious': {
    title: 'Hoch ansteckend',
    text: 'Dauerhaft. Der erste Ausbruch des Stamms in einer Kettenreaktion schickt 2 Würfel über jede Verbindung. Eine Nachbarstadt, die 2 oder 3 hatte, endet bei 3 und hat einen Ausbruch. Die späteren Ausbrüche der Kette schicken 1.',
    examples: [
      'Osaka schickt zwei Würfel über jede Verbindung, Tokio einen',
      'Eine andere Farbe breitet sich wie üblich aus',
    ],
  },
  'strain.resistant-to-treatment': {
    title: 'Behandlungsresistent',
    text: 'Dauerhaft. Bis der Stamm geheilt ist, kostet seine Behandlung zwei Aktionen, beide im selben Zug. Keine Rolle ist ausgenommen.',
    keywords: 'Behandlungsresistent',
    examples: [
      'Auch der Sanitäter zahlt zwei Aktionen, und eine letzte Aktion genügt nicht',
      'Ist er geheilt, genügt eine Aktion',
    ],
  },
};
