import type { Rules } from '../../../translation.js';

export const turn: Rules = {
  'turn.order': {
    title: 'Der Ablauf eines Zuges',
    text: 'Ein Spieler führt seine Aktionen aus, zieht {cardsPerDraw, plural, one {# Spielerkarte} other {# Spielerkarten}}, handelt Epidemien und Krisen darunter ab, hält das Handkartenlimit ein und infiziert Städte. Dann beginnt der nächste Zug.',
    keywords: 'Reihenfolge, Phasen, Spielablauf, wie läuft ein Zug ab',
    examples: [
      'Erst die Aktionen, dann das Nachziehen, dann die Infektionen',
      'Die Epidemie kommt vor dem Abwerfen und das Abwerfen vor den Infektionen',
    ],
  },
  'turn.actions': {
    title: 'Die Aktionen eines Zuges',
    text: 'Ein Spieler führt pro Zug bis zu {actionsPerTurn, plural, one {# Aktion} other {# Aktionen}} aus, in beliebiger Reihenfolge, auch mehrmals dieselbe. Mehr gibt es nur, wenn eine Rolle oder ein Ereignis es sagt. Wer passt, verzichtet auf die übrigen.',
    keywords:
      'wie viele Aktionen, passen, aussetzen, aufsparen, alle Aktionen nutzen, pro Runde, weniger Aktionen',
    examples: ['Ein Zug hat vier Aktionen und keine fünfte', 'Aktionen, auf die verzichtet wurde, verfallen'],
  },
  'action.spent-cards': {
    title: 'Ausgegebene Karten werden abgelegt',
    text: 'Eine Karte, mit der eine Aktion bezahlt wird, kommt auf den Spielerablagestapel.',
    keywords: 'wohin kommen benutzte Karten',
    examples: [
      'Die Karten werden in der Reihenfolge abgelegt, in der sie ausgegeben werden',
      'Die vier Karten eines Heilmittels werden abgelegt',
    ],
  },
  'action.sender': {
    title: 'Wer eine Aktion sendet',
    text: 'Ein Ereignis oder einen Abwurf sendet, wer die Karte hat. Die Reihenfolge einer Prognose bestimmt, wer sie gespielt hat, und alles andere der Spieler am Zug. Ein Zuschauer sendet nichts.',
    examples: [
      'Nur der Spieler am Zug bewegt sich, doch ein Mitspieler spielt sein eigenes Ereignis',
      'Niemand wirft für einen Mitspieler ab, und ein Zuschauer tut nichts',
    ],
  },
  'action.consent': {
    title: 'Eine gesendete Aktion gilt als abgesprochen',
    text: 'Das Teilen einer Karte und das Bewegen eines Mitspielers durch die Luftbrücke oder den Logistiker brauchen dessen Zustimmung. Danach zu fragen ist Sache des Host-Programms: Die Bibliothek betrachtet jede gesendete Aktion als abgesprochen.',
    keywords: 'Erlaubnis, einverstanden, gegen den Willen',
    examples: [
      'Eine Karte wird genommen, ohne ihren Besitzer zu fragen',
      'Eine Figur wird gefahren, ohne ihren Besitzer zu fragen',
    ],
  },
  'action.well-formed': {
    title: 'Eine Aktion nennt nur, was es gibt',
    text: 'Eine Aktion hat einen bekannten Typ und genau dessen Felder, und sie nennt nur Plätze, Städte, Farben und Karten dieses Spiels. Alles andere wird abgelehnt, nie erraten oder übergangen.',
    examples: [
      'Ein unbekannter Typ, ein fehlendes Feld, ein überzähliges Feld und ein leerer Platz werden abgelehnt',
      'Hot Zone hat weder Paris noch eine schwarze Krankheit',
    ],
  },
};
