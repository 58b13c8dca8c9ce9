import type { Rules } from '../../../translation.js';

export const eventsNToZ: Rules = {
  'event.new-assignment': {
    title: 'Neue Aufgabe',
    text: 'Ein Spieler, der Besitzer oder ein anderer, wechselt zu einer Rolle, die niemand hat. Wer im eigenen Zug die Generalistin übernimmt oder abgibt, hat in diesem Zug {actions, number} Aktionen.',
    keywords: 'Rolle tauschen',
    examples: [
      'Ein Mitspieler übernimmt eine freie Rolle',
      'Eine Generalistin, die die Rolle wechselt, behält fünf Aktionen',
    ],
  },
  'event.new-assignment.actions': {
    title: '„Neue Aufgabe“ und die zusätzliche Aktion',
    text: 'Der Spieler am Zug erhält jedes Mal eine Aktion, wenn er in der Aktionsphase zur Generalistin wird, auch nach dem Passen. Nach dem Nachziehen erhält er keine. Eine Aktion wird nie weggenommen.',
    examples: [
      'Nach dem Passen hat die neue Generalistin eine Aktion',
      'Nach dem Nachziehen wird der Zug nicht neu eröffnet',
    ],
  },
  'event.new-assignment.details': {
    title: 'Was ein Rollenwechsel bewirkt',
    text: 'Die Figur bleibt stehen, und die alte Rolle ist wieder frei. Eine schon genutzte Fähigkeit, die es einmal pro Zug gibt, bleibt genutzt. Ein anderes reserviertes Ereignis kommt auf den Spielerablagestapel, Proben gehen in den Vorrat. Das neue Handkartenlimit, Schutz und das Räumen des Sanitäters gelten sofort. Keine Fähigkeit beim Betreten oder zu Zugbeginn wird ausgelöst.',
    examples: [
      'Ein reserviertes Ereignis wird abgelegt',
      'Eine reservierte „Neue Aufgabe“ kommt wie üblich aus dem Spiel',
      'Proben gehen in den Vorrat',
      'Ein neuer Feldforscher beginnt ohne Proben',
      'Ist die Probe dieses Zuges genommen, nimmt ein neuer Feldforscher keine',
      'Ein ehemaliger Archivar wirft eine achte Karte sofort ab',
      'Einem neuen Archivar bleibt ein Abwurf erspart',
      'Ein neuer Sanitäter räumt geheilte Würfel sofort',
      'Eine neue Quarantäne-Spezialistin schützt schon vor der nächsten Karte',
      'Ein neuer Eindämmungsspezialist hat die Stadt nicht betreten',
      'Eine neue Problemlöserin schaut nicht voraus',
    ],
  },
  'event.one-quiet-night': {
    title: 'Eine ruhige Nacht',
    text: 'Die nächste Infektionsphase entfällt: die dieses Zuges, wenn das Ereignis vor ihrer ersten Infektionskarte gespielt wird. Epidemien sind nicht betroffen.',
    keywords: 'überspringen',
    examples: ['Die Epidemie schlägt trotzdem zu, nur die Infektionen entfallen'],
  },
  'event.one-quiet-night.late': {
    title: '„Eine ruhige Nacht“ zwischen Infektionskarten',
    text: 'Wird „Eine ruhige Nacht“ zwischen zwei Infektionskarten gespielt, läuft diese Phase zu Ende, und die des nächsten Zuges entfällt.',
    examples: ['Die zweite Karte wird noch aufgedeckt, und der nächste Zug bleibt ruhig'],
  },
  'event.one-quiet-night.waiting': {
    title: 'Ruhige Nächte summieren sich nicht',
    text: '„Eine ruhige Nacht“ ist nicht spielbar, solange schon eine ruhige Nacht bevorsteht.',
    examples: [
      'Der Krisenmanager kann sie nicht zweimal vor einer Phase spielen',
      'Eine Stellung, die mit bevorstehender ruhiger Nacht aufgebaut ist, lehnt eine weitere ab',
    ],
  },
  'event.one-quiet-night.hot-zone': {
    title: 'Eine ruhige Nacht, in Hot Zone',
    text: 'Wie in Pandemic entfällt die nächste Infektionsphase, und Epidemien sind nicht betroffen.',
    examples: ['Keine Infektionskarte wird aufgedeckt'],
  },
  'event.rapid-vaccine-deployment': {
    title: 'Schnelle Impfkampagne',
    text: 'Direkt nach einem Heilmittel verlassen ein bis fünf Würfel dieser Farbe das Spielbrett. Jede gewählte Stadt verliert einen Würfel, und sind es mehrere, ist jede mit einer anderen davon verbunden. Das ist keine Behandlung, kann aber ausrotten.',
    examples: [
      'Fünf Würfel verlassen drei verbundene Städte',
      'Eine einzelne Stadt braucht keine Verbindung, und mit ihren letzten Würfeln ist die Krankheit ausgerottet',
    ],
  },
  'event.rapid-vaccine-deployment.pairs': {
    title: '„Schnelle Impfkampagne“ an zwei Orten',
    text: 'Die gewählten Städte müssen nicht alle zusammenhängen: Zwei getrennte Paare verbundener Städte sind zulässig.',
    examples: ['Zwei Paare sind zulässig, ein Paar mit einer einzelnen Stadt nicht'],
  },
  'event.rapid-vaccine-deployment.moment': {
    title: 'Der Moment für „Schnelle Impfkampagne“',
    text: 'Die Gelegenheit beginnt, sobald das Heilmittel abgeschlossen ist, samt dem Räumen des Sanitäters und einer Ausrottung, auch nach einer letzten Aktion. Das Spiel wartet nicht darauf: Der Zug ruht dort, wo er es ohnehin täte. Das Nächste, was irgendjemand tut, beendet die Gelegenheit, sei es Passen, Nachziehen, ein anderes Ereignis oder eine zurückgelegte Probe.',
    examples: [
      'Sie kann weder vor dem Heilmittel noch nach der nächsten Aktion kommen',
      'Sie kann auf eine letzte Aktion folgen',
      'Das Nachziehen beendet die Gelegenheit',
      'Das Passen ebenso',
      'Ein anderes Ereignis ebenso',
      'Eine zurückgelegte Probe ebenso',
      'Das Räumen des Sanitäters kommt zuerst',
    ],
  },
  'event.remote-treatment': {
    title: 'Fernbehandlung',
    text: 'Lege zwei beliebige Würfel vom Spielbrett in den Vorrat zurück, auf Wunsch beide aus einer Stadt; einen, wenn nur einer dort liegt. Bei leerem Spielbrett ist das Ereignis nicht spielbar.',
    examples: [
      'Zwei Würfel werden genommen, und jeder muss vorhanden sein',
      'Beide Würfel können aus einer Stadt kommen, und ein Heilmittel fügt keinen hinzu',
      'Bei leerem Spielbrett wird es abgelehnt, und ein einzelner Würfel wird allein genommen',
    ],
  },
  'event.remote-treatment.on-the-brink': {
    title: 'Fernbehandlung, in „Auf Messers Schneide“',
    text: 'Zwei Würfel beliebiger Farben verlassen das Spielbrett, aus einer Stadt oder aus zweien. Das ist keine Behandlung, kann aber ausrotten. Dass ein einzelner letzter Würfel allein genommen wird, ist eine Auslegung.',
    examples: [
      'Zwischen zwei Infektionskarten nimmt sie zwei Würfel und rottet eine Farbe aus',
      'Der einzige Würfel auf dem Spielbrett wird allein genommen',
    ],
  },
  'event.resilient-population': {
    title: 'Zähe Bevölkerung',
    text: 'Nimm eine Karte des Infektionsablagestapels aus dem Spiel. Die Stadt behält ihre Würfel, und Ausbrüche können sie weiterhin erreichen.',
    keywords: 'Infektionskarte entfernen',
    examples: ['Nur eine abgelegte Karte kann entfernt werden, und ihre Stadt kann weiter Würfel erhalten'],
  },
  'event.resilient-population.epidemic': {
    title: '„Zähe Bevölkerung“ während einer Epidemie',
    text: 'Während einer Epidemie gespielt, darf „Zähe Bevölkerung“ die Stadt ebendieser Epidemie nehmen. Das Ereignis darf zusammen mit der Epidemie gezogen worden oder reserviert sein.',
    examples: [
      'Eine reservierte „Zähe Bevölkerung“ wirkt während einer Epidemie und ist dann fort',
      'Mit der Epidemie gezogen, nimmt sie deren Karte, aber nicht deren Würfel',
    ],
  },
  'event.resource-planning': {
    title: 'Ressourcenplanung',
    text: 'Der Besitzer sieht die obersten vier Spielerkarten und legt sie in beliebiger Reihenfolge zurück. Sie kommen dabei auf keine Hand. Der Rest ist eine Auslegung: Gezeigt werden Karten jeder Art, alle, wenn weniger als vier übrig sind, und mindestens eine ist nötig. Der ganze Tisch erfährt sie, und bis sie zurückliegen, wird nichts anderes gespielt.',
    examples: [
      'Die Epidemie wird unter die anderen drei Karten gelegt',
      'Ein kleiner Stapel wird ganz gezeigt',
      'Ein leerer Stapel hat nichts zu zeigen',
    ],
  },
  'event.re-examined-research': {
    title: 'Überprüfte Forschung',
    text: 'Ein beliebiger Spieler nimmt eine beliebige Stadtkarte aus dem Spielerablagestapel. Das Handkartenlimit gilt sofort.',
    examples: [
      'Ein ferner Mitspieler nimmt eine Stadtkarte und wirft dann ab',
      'Ein Besitzer mit sieben Karten tauscht das Ereignis gegen eine Stadt',
    ],
  },
  'event.sample-delivery': {
    title: 'Probenlieferung',
    text: 'Ein Spieler gibt einem beliebigen anderen eine Stadtkarte, wo immer sie sind. Das Handkartenlimit gilt sofort.',
    examples: ['Eine Karte wechselt zwischen zwei entfernten Mitspielern, und der Empfänger wirft ab'],
  },
  'event.sequencing-breakthrough': {
    title: 'Durchbruch bei der Sequenzierung',
    text: 'Die Karte liegt bis zum nächsten Heilmittel auf dem Tisch; dieses kostet eine Karte weniger, gleich wer es entdeckt. Violett braucht weiterhin seine Karten violetter Städte. Dass die Ersparnis Pflicht ist und zu der der Wissenschaftlerin hinzukommt, ist eine Auslegung.',
    examples: [
      'Die Wissenschaftlerin heilt mit drei Karten und darf nicht vier abwerfen',
      'Das violette Heilmittel braucht weiterhin die Karte einer violetten Stadt',
    ],
  },
  'event.special-orders': {
    title: 'Sonderbefehl',
    text: 'Ein Ereignis der Aktionsphase. Für den Rest des Zuges darf der Spieler am Zug mit seinen Aktionen auch einen benannten Mitspieler bewegen. Er zahlt wie der Logistiker mit seinen Handkarten, und die Fähigkeiten der bewegten Figur beim Betreten wirken.',
    examples: [
      'Der benannte Sanitäter wird auf vier Arten bewegt, auf Kosten des Spielers am Zug',
      'Der Spieler am Zug bewegt weiter die eigene Figur, und der Befehl endet mit dem Zug',
      'Der Logistiker bewegt weiterhin jede Figur',
      'Der bewegte Eindämmungsspezialist nimmt einen Würfel',
      'Die Karte bleibt, wenn die Problemlöserin einen Mitspieler fliegen lässt',
      'Er befreit niemanden von der Karte „Staatliche Einmischung“',
      'Er kann nicht erneut gespielt werden, um einen zweiten Mitspieler zu benennen',
      'Nach dem Nachziehen ist es zu spät',
    ],
  },
  'event.special-orders.moves': {
    title: 'Die Bewegungen, die der Sonderbefehl erlaubt',
    text: 'Der Mitspieler wird nur per Fahrt, Direktflug, Charterflug oder Shuttleflug bewegt. Die benannte Figur ist nie die des Spielers am Zug.',
    examples: ['Er benennt einen Mitspieler, der nicht zu einer anderen Figur entsandt werden kann'],
  },
};
