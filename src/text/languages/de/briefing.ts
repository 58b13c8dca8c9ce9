import type { BriefingPhrases } from '../../phrasebook/phrasebook.js';
import { actionCount, counted, playerCards } from './grammar.js';

export const briefing: BriefingPhrases = {
  goal: ({ losingOutbreak, cubesPerColor, cardsPerDraw }) =>
    `Alle gewinnen gemeinsam, sobald jede Krankheit geheilt ist. Sie verlieren beim ${losingOutbreak}. Ausbruch, wenn ein Würfel gebraucht wird und alle ${cubesPerColor} seiner Farbe fehlen, oder wenn der Stapel nicht mehr für ${playerCards(cardsPerDraw)} reicht.`,
  turn: ({ actionsPerTurn, handLimit, cardsPerDraw }) =>
    `Wer am Zug ist, hat ${actionCount(actionsPerTurn)}, zieht ${playerCards(cardsPerDraw)} und deckt so viele Infektionskarten auf, wie die Infektionsquote angibt: Jede dieser Städte erhält einen Würfel ihrer Farbe. Das Handkartenlimit liegt bei ${handLimit}.`,
  epidemic: ({ infectionRates }, count) =>
    `Der Spielerstapel enthält, gleichmäßig verteilt, ${counted(count, 'Epidemie', 'Epidemien')}. Jede rückt die Infektionsquote auf ihrer Leiste vor (${infectionRates.join(', ')}) und füllt die Stadt der untersten Infektionskarte auf 3 Würfel auf, mit einem Ausbruch, falls dort schon welche lagen. Dann kommt der Infektionsablagestapel gemischt auf den Infektionsstapel.`,
  outbreak: () =>
    'Statt eines vierten Würfels einer Farbe gibt es in einer Stadt einen Ausbruch: Jede Nachbarstadt erhält einen Würfel dieser Farbe, was weitere Ausbrüche auslösen kann. Pro Karte hat jede Stadt höchstens einen Ausbruch.',
  cured: ({ eradication }) =>
    eradication
      ? 'Eine geheilte Krankheit breitet sich weiter aus, bis ihr letzter Würfel das Spielbrett verlässt und sie ausgerottet ist.'
      : 'Eine geheilte Krankheit breitet sich weiter aus.',
  moves: 'Spielzüge, jeweils mit ihrer Schreibweise:',
  players: 'Spieler:',
  events: ({ eventsBetweenInfections }) =>
    `Ereignisse kosten keine Aktion und sind in jedem Zug spielbar, aber nicht, während ${eventsBetweenInfections ? 'eine Karte' : 'eine Karte oder eine Infektionsphase'} abgehandelt wird:`,
  crises: 'Krisen können im Spielerstapel liegen und werden beim Ziehen abgehandelt:',
  otherCards: 'Karten der Herausforderungen:',
  map: 'Städte und ihre Verbindungen:',
  otherRoles: 'Rollen, zu denen ein Spieler wechseln kann:',
  pickedEvents: (count) => `Nur ${count} davon sind im Spiel, und niemand weiß, welche.`,
};
