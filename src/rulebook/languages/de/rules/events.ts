import type { Rules } from '../../../translation.js';

export const events: Rules = {
  'event.play': {
    title: 'Ein Ereignis spielen',
    text: 'Ein Ereignis kostet keine Aktion. Wer es hat, spielt es in einem beliebigen Zug, und es kommt auf den Spielerablagestapel.',
    keywords: 'nicht dran, fremder Zug, Ereignis benutzen, anderer Spieler ist dran',
    examples: [
      'Das Ereignis eines Mitspielers ändert weder die übrigen Aktionen noch die Zugfolge',
      'Ein Ereignis wird einmal gespielt',
    ],
  },
  'event.timing': {
    title: 'Wann Ereignisse spielbar sind',
    text: 'Ereignisse können vor, zwischen und nach den Aktionen eines Zuges gespielt werden, zwischen zwei zugleich gezogenen Epidemien und vor der Infektionsphase. Keines ist zwischen dem Ziehen und dem Abhandeln einer Karte spielbar, auch nicht während einer Kettenreaktion.',
    keywords: 'jederzeit, wann Ereigniskarte spielen',
    examples: [
      'Ein Ereignis wird nach der letzten Aktion gespielt, aber keines zwischen einer Epidemie und ihren Würfeln',
      'Ein eben gezogenes Ereignis kann vor den Infektionen gespielt werden',
    ],
  },
  'event.inside-epidemic': {
    title: 'Ereignisse während einer Epidemie',
    text: 'Zwischen Infektion und Verschärfung einer Epidemie kann nur „Zähe Bevölkerung“ gespielt werden. Ein Spiel ohne diese Karte, etwa Hot Zone, erlaubt dort kein Ereignis.',
    examples: [
      '„Zähe Bevölkerung“ ist vor der Verschärfung spielbar, die Prognose erst danach',
      'Die Luftbrücke wartet auf die Verschärfung',
    ],
  },
  'event.between-infections': {
    title: 'Ereignisse zwischen Infektionskarten',
    text: 'Vor jeder Infektionskarte kann jedes Ereignis gespielt werden. Ist eine Karte aufgedeckt, ist es für diese Karte zu spät.',
    examples: ['Die Luftbrücke kann den Ausbruch der ersten Karte nicht verhindern, aber den der zweiten'],
  },
  'event.inside-infect-step': {
    title: 'Keine Ereignisse zwischen den Infektionskarten von Hot Zone',
    text: 'In Hot Zone kann zwischen den Karten einer Infektionsphase kein Ereignis gespielt werden. Zwischen zwei Phasen sind Ereignisse spielbar.',
    examples: ['Ein Ereignis wird während einer Phase abgelehnt und vor der zusätzlichen erlaubt'],
  },
  'event.during-discard': {
    title: 'Ereignisse, während ein Abwurf aussteht',
    text: 'Solange jemand abwerfen muss, darf jeder ein Ereignis spielen. Kommt es von der Hand, die über dem Limit liegt, zählt es als einer ihrer Abwürfe.',
    keywords: 'Ereignis statt abwerfen',
    examples: [
      'Nach dem Ereignis eines Mitspielers steht der Abwurf noch aus, das eigene erledigt ihn',
      'Ein als siebte Karte gezogenes Ereignis wird gespielt, statt abzuwerfen',
    ],
  },
  'event.action-phase': {
    title: 'Ereignisse der Aktionsphase',
    text: 'Die Aktionsphase dauert bis zum Nachziehen und umfasst also auch den Moment nach der letzten Aktion oder dem Passen. Ein Ereignis der Aktionsphase ist nur dann spielbar. Wer es hat, spielt es für den Spieler am Zug, auch wenn keine Aktion mehr übrig ist.',
    examples: [
      'Ein Mitspieler spielt zwei davon nach der letzten Aktion',
      'Nach dem Nachziehen ist es zu spät',
    ],
  },
  'event.needs-target': {
    title: 'Ein Ereignis muss etwas bewirken können',
    text: 'Wer die Karte spielt, trifft dabei jede Wahl. Ein Ereignis ohne zulässiges Ziel kann nicht gespielt werden, auch nicht, um es loszuwerden. Ein Ereignis, das für den Rest des Zuges gilt, kann nicht erneut gespielt werden, solange es in Kraft ist.',
    keywords: 'ohne Wirkung',
    examples: [
      'Ohne abgelegte Stadtkarte und ohne Würfel auf dem Spielbrett bleiben zwei Ereignisse auf der Hand',
      'Der Krisenmanager kann „Mobiles Krankenhaus“ nicht im selben Zug wiederholen',
      'Stehen alle Figuren in einer Stadt, bleibt die Krisensitzung auf der Hand',
    ],
  },
  'event.one-round': {
    title: 'Ereignisse, die eine Runde dauern',
    text: 'Ein Ereignis, das eine Runde dauert, liegt auf dem Tisch: auf keiner Hand, nicht reserviert und in keinem Stapel. Es endet, wenn der Spieler, der beim Ausspielen am Zug war, seinen nächsten Zug beginnt. Dann kommt es auf den Spielerablagestapel oder, wenn es reserviert war, aus dem Spiel. Die Karten nennen nur „den Spieler“, und manche verstehen darunter den Besitzer.',
    keywords: 'wie lange',
    examples: ['Die Karte eines Mitspielers überdauert den Beginn seines Zuges'],
  },
  'event.after-epidemic': {
    title: 'Der Moment nach einer Epidemie',
    text: '„Nach einer Epidemie“ heißt: nach ihrer Verschärfung und vor der Infektionsphase. Der Rest ist eine Auslegung. Jede Epidemie gibt dem Ersthelfer und dem Noteinsatz je eine Gelegenheit, die Abwürfe und andere Ereignisse überdauert und endet, wenn die nächste Karte oder Phase beginnt. Die Figur darf schon dort stehen, wenn sie behandeln kann; eine festgehaltene Figur kann nicht kommen. Fähigkeiten beim Betreten wirken zuerst. Die Behandlung ist die dieses Spielers, gilt einer beliebigen Farbe dort, ist wenn möglich Pflicht und wirkt auch bei „Behandlungsresistent“ vollständig.',
    examples: [
      'Die Rolle und das Ereignis reagieren je einmal, nach einem anderen Ereignis',
      'Die erste Infektionskarte beendet die Gelegenheit',
      'Nach der Ankunft des Sanitäters bleibt nichts zu behandeln',
      'Eine festgehaltene Figur kann nicht kommen, und „Behandlungsresistent“ hält keine andere auf',
    ],
  },
};
