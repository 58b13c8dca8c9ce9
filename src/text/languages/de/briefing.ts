import type { BriefingPhrases } from '../../phrasebook.js';
import { actionCount, counted } from './grammar.js';

export const briefing: BriefingPhrases = {
  goal: ({ losingOutbreak, cubesPerColor }) =>
    `Alle gewinnen gemeinsam, sobald jede Krankheit geheilt ist. Sie verlieren beim ${losingOutbreak}. Ausbruch, wenn ein Würfel gebraucht wird und alle ${cubesPerColor} seiner Farbe fehlen, oder wenn keine zwei Spielerkarten mehr gezogen werden können.`,
  turn: ({ actionsPerTurn, handLimit }) =>
    `Wer am Zug ist, hat ${actionCount(actionsPerTurn)}, zieht zwei Spielerkarten und deckt so viele Infektionskarten auf, wie die Infektionsquote angibt: Jede dieser Städte erhält einen Würfel ihrer Farbe. Das Handkartenlimit liegt bei ${handLimit}.`,
  epidemic: ({ infectionRates }, count) =>
    `Der Spielerstapel enthält, gleichmäßig verteilt, ${counted(count, 'Epidemie', 'Epidemien')}. Jede rückt die Infektionsquote auf ihrer Leiste vor (${infectionRates.join(', ')}) und füllt die Stadt der untersten Infektionskarte auf 3 Würfel auf, mit einem Ausbruch, falls dort schon welche lagen. Dann kommt der Infektionsablagestapel gemischt auf den Infektionsstapel.`,
  outbreak: () =>
    'Statt eines vierten Würfels einer Farbe gibt es in einer Stadt einen Ausbruch: Jede Nachbarstadt erhält einen Würfel dieser Farbe, was weitere Ausbrüche auslösen kann. Pro Karte hat jede Stadt höchstens einen Ausbruch.',
  cured: ({ eradication }) =>
    eradication
      ? 'Eine geheilte Krankheit breitet sich weiter aus, bis ihr letzter Würfel das Spielbrett verlässt und sie ausgerottet ist.'
      : 'Eine geheilte Krankheit breitet sich weiter aus.',
  moves: 'Spielzüge, jeweils mit ihrer Schreibweise:',
  drive: () => 'Gehe für eine Aktion in eine Nachbarstadt.',
  'direct-flight': () => 'Wirf für eine Aktion eine Stadtkarte ab und fliege in deren Stadt.',
  'charter-flight': () => 'Wirf für eine Aktion die Karte deiner Stadt ab und fliege, wohin du willst.',
  'shuttle-flight': () => 'Fliege für eine Aktion von einer Forschungsstation zu einer anderen.',
  'build-station': ({ maxStations }) =>
    `Wirf für eine Aktion die Karte deiner Stadt ab und baue dort. Ist die Höchstzahl von ${maxStations} erreicht, nenne eine Station, die verlegt wird.`,
  treat: () =>
    'Entferne für eine Aktion einen Würfel aus deiner Stadt, bei einer geheilten Krankheit alle ihrer Farbe.',
  'share-knowledge': () =>
    'Gib oder nimm für eine Aktion die Karte der Stadt, in der du mit einem Mitspieler stehst.',
  'discover-cure': ({ cureCards }) =>
    `Wirf für eine Aktion an einer Forschungsstation ${counted(cureCards, 'Stadtkarte', 'Stadtkarten')} einer Farbe ab und heile deren Krankheit.`,
  pass: () => 'Verzichte auf die übrigen Aktionen des Zuges.',
  continue: () => 'Lass das Spiel nach den Aktionen seinen nächsten Schritt machen.',
  discard: () => 'Nur über dem Handkartenlimit, dann aber sofort. Ein Ereignis zu spielen genügt auch.',
  'resolve-crisis': () => 'Wähle, welche von zwei zugleich gezogenen Karten zuerst kommt.',
  players: 'Spieler:',
  events: ({ eventsBetweenInfections }) =>
    `Ereignisse kosten keine Aktion und sind in jedem Zug spielbar, aber nicht, während ${eventsBetweenInfections ? 'eine Karte' : 'eine Karte oder eine Infektionsphase'} abgehandelt wird:`,
  crises: 'Krisen können im Spielerstapel liegen und werden beim Ziehen abgehandelt:',
  map: 'Städte und ihre Verbindungen:',
};
