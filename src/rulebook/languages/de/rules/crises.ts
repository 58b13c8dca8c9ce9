import type { Rules } from '../../../translation.js';

export const crises: Rules = {
  'crisis.draw': {
    title: 'Eine Krise ziehen',
    text: 'Eine gezogene Krise wird abgehandelt. Für sie wird keine Karte nachgezogen, und sie kommt nie auf eine Hand oder den Spielerablagestapel.',
    examples: ['Wird eine Krise mitgezogen, kommt eine Karte auf die Hand'],
  },
  'crisis.order': {
    title: 'Die Reihenfolge von Krisen und Epidemien',
    text: 'Eine Krise wird vor einer mit ihr gezogenen Epidemie abgehandelt. Bei zwei verschiedenen Krisen wählen die Spieler, welche zuerst kommt, und bis dahin wird nichts anderes gespielt.',
    examples: [
      'Eine Krise kommt zuerst, obwohl die Epidemie oben lag',
      'Die Spieler wählen zwischen zwei Krisen',
      'Bei zwei gleichen Krisen gibt es nichts zu wählen',
    ],
  },
  'crisis.events': {
    title: 'Ereignisse nach einer Krise',
    text: 'Zwischen einer Krise und der mit ihr gezogenen anderen Krise oder Epidemie können Ereignisse gespielt werden.',
    examples: [
      'Eine Luftbrücke zwischen zwei Krisen verlagert die Kontamination',
      'Ein Ereignis kommt zwischen eine Krise und eine Epidemie',
    ],
  },
  'crisis.ongoing': {
    title: 'Andauernde Krisen',
    text: 'Eine andauernde Krise bleibt in Kraft, bis das Abhandeln der nächsten Krise gleich welcher Art beginnt.',
    keywords: 'wie lange gilt',
    examples: [
      'Eine sofortige Krise beendet eine andauernde',
      'Eine neue andauernde Krise ersetzt die alte und überdauert den Zug',
    ],
  },
  'crisis.set': {
    title: 'Die sieben Krisenkarten',
    text: 'Sechs verschiedene Krisen sind bekannt. Als siebte Karte wird ein zweiter Brennpunkt angenommen. Die Option crises ersetzt den Satz dieser sieben.',
    examples: [
      'Der Satz enthält jede Krise einmal und den Brennpunkt zweimal',
      'Die Optionen können einen anderen Satz nennen',
    ],
  },
  'crisis.planes-grounded': {
    title: 'Flugverbot',
    text: 'Andauernd. Niemand kann einen Direktflug oder Charterflug nehmen.',
    examples: ['Ab dem nächsten Zug kann ein Spieler fahren, aber nicht fliegen'],
  },
  'crisis.planes-grounded.exceptions': {
    title: 'Was das Flugverbot nicht betrifft',
    text: 'Die Luftbrücke und die Fähigkeiten des Logistikers wirken auch während des Flugverbots. Die entsprechende Karte eines anderen Spiels, „Ausnahmezustand“, verbietet die Luftbrücke dagegen.',
    examples: ['Eine Figur nimmt die Luftbrücke, und eine andere wird zu ihr entsandt'],
  },
  'crisis.limited-options': {
    title: 'Begrenzte Mittel',
    text: 'Andauernd. Das Handkartenlimit liegt für jeden Spieler bei {limit, number}. Die Zahl ist unbestätigt, und laut einer Quelle werfen die Spieler schon beim Abhandeln der Karte ab, nicht erst nach Abschluss des Nachziehens.',
    examples: ['Ein Mitspieler mit sechs Karten wirft eine ab'],
  },
  'crisis.hot-spot': {
    title: 'Brennpunkt',
    text: 'Sofort. Führe nur den Schritt Infektion einer Epidemie aus, ohne Erhöhung und ohne Verschärfung.',
    examples: [
      'Die unterste Stadt wird aufgefüllt und hat einen Ausbruch, und ihre Karte bleibt im Ablagestapel',
    ],
  },
  'crisis.logistics-failure': {
    title: 'Logistikausfall',
    text: 'Sofort. Dieser Zug hat eine weitere Infektionsphase. Zwei solche Krisen summieren sich, und „Eine ruhige Nacht“ lässt nur eine Phase entfallen.',
    examples: [
      'Bei einer Quote von 2 infiziert der Zug vier Städte',
      'Zwei ergeben drei Phasen, von denen in einer ruhigen Nacht eine entfällt',
    ],
  },
  'crisis.contamination': {
    title: 'Kontamination',
    text: 'Sofort. Jede Nachbarstadt der Stadt des Spielers am Zug erhält einen Würfel in der Farbe seiner Stadt. Diese Würfel werden zuerst gelegt; mit den Ausbrüchen, die sie auslösen, zählen sie als eine Karte und eine Kettenreaktion.',
    examples: [
      'Die vier Nachbarstädte von Atlanta erhalten Blau, Atlanta nichts',
      'Jede Nachbarstadt erhält ihren Würfel, bevor eine volle einen Ausbruch hat',
      'Zwei volle, miteinander verbundene Nachbarstädte haben je einen Ausbruch',
    ],
  },
  'crisis.unacceptable-losses': {
    title: 'Untragbare Verluste',
    text: 'Sofort. Die unterste Infektionskarte wird abgelegt, und drei Würfel ihrer Farbe kommen vom Vorrat aus dem Spiel. Sind weniger als drei im Vorrat, verliert das Team durch fehlende Würfel.',
    examples: [
      'Die letzten drei Würfel verlassen den Vorrat, und keiner wird gelegt',
      'Mit zwei im Vorrat ist das Spiel verloren',
    ],
  },
};
