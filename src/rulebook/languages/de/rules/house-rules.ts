import type { Rules } from '../../../translation.js';

export const houseRules: Rules = {
  'house.researcher-reaches-neighbors': {
    title: 'Die Forscherin erreicht Nachbarstädte',
    text: 'Im eigenen Zug darf die Forscherin auch einem Spieler in einer Nachbarstadt eine beliebige Stadtkarte geben.',
    keywords: 'Hausregel',
    examples: [
      'Mit der Regel gibt die Forscherin über eine Verbindung hinweg, nimmt aber nichts',
      'Ohne sie ist eine Nachbarstadt zu weit',
      'Auch mit der Regel kann ein Mitspieler nicht über eine Verbindung hinweg nehmen',
    ],
  },
  'house.medic-blocks-all-diseases': {
    title: 'Der Sanitäter hält alle Krankheiten ab',
    text: 'Die Stadt des Sanitäters ist auch vor nicht geheilten Farben geschützt. Deren Würfel, die schon dort liegen, bleiben.',
    keywords: 'Hausregel',
    examples: [
      'Mit der Regel kommt eine nicht geheilte Krankheit nicht am Sanitäter vorbei',
      'Ohne sie wird der Würfel gelegt',
    ],
  },
  'house.operations-flight-between-stations': {
    title: 'Der Betriebsexperte fliegt zwischen Stationen',
    text: 'Der Einsatzflug des Betriebsexperten muss an einer Forschungsstation enden.',
    keywords: 'Hausregel',
    examples: ['Mit der Regel landet der Flug nur an einer Station', 'Ohne sie landet der Flug überall'],
  },
  'house.one-outbreak-per-city-per-turn': {
    title: 'Ein Ausbruch pro Stadt und Zug',
    text: 'Eine Stadt, die einen Ausbruch einer Farbe hatte, erhält bis zum Ende des Zuges keinen Würfel dieser Farbe und hat keinen weiteren Ausbruch in ihr.',
    keywords: 'Hausregel',
    examples: [
      'Mit der Regel hat die Stadt einer Epidemie bei ihrer eigenen Karte keinen weiteren Ausbruch',
      'Ohne sie bricht die Krankheit dort zweimal aus',
      'Auch mit der Regel kann eine Stadt im nächsten Zug wieder einen Ausbruch haben',
    ],
  },
  'house.last-infection-rate-loses': {
    title: 'Niederlage am Ende der Infektionsleiste',
    text: 'Mit der Erhöhung der {epidemic, number}. Epidemie, die den Marker ans Ende seiner Leiste bringt, ist das Spiel verloren.',
    keywords: 'Hausregel',
    examples: [
      'Mit der Regel wird die fünfte Epidemie überstanden, und mit der sechsten ist das Spiel vor ihrer Infektion verloren',
      'Ohne sie ist die sechste eine Epidemie wie die anderen',
    ],
  },
  'house.one-cube-per-city-per-chain': {
    title: 'Ein Würfel pro Stadt und Kettenreaktion',
    text: 'Eine Kettenreaktion erreicht jede Stadt höchstens einmal.',
    keywords: 'Hausregel',
    examples: [
      'Mit der Regel erhält Istanbul von zwei Ausbrüchen einen Würfel',
      'Ohne sie erhält Istanbul zwei',
      'Mit der Regel löst die Kette keine Stadt aus, die sie selbst gefüllt hat',
      'Ohne sie hat auch New York einen Ausbruch',
    ],
  },
};
