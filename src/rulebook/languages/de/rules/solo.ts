import type { Rules } from '../../../translation.js';

export const solo: Rules = {
  'cdc.setup': {
    title: 'Aufbau des Solospiels',
    text: 'Einem Spieler hilft die CDC, die offene Handkarten hat, aber weder Figur noch Rolle. Beide erhalten je {cards, plural, one {# Karte} other {# Karten}}, und der Spieler beginnt. Logistiker, Forscherin, Epidemiologin und Verbindungsfrau spielen nicht mit. Die vier Ereignisse werden aus allen außer dem Sonderbefehl gezogen.',
    keywords: 'allein spielen, solo',
    examples: ['Der Spieler hat vier Karten und beginnt'],
  },
  'cdc.discards': {
    title: 'Die Karten, die das Solospiel ablegt',
    text: 'Bevor die Ereignisse hinzukommen, werden zufällige Stadtkarten abgelegt: 8, 12, 14 oder 16 bei 4, 5, 6 oder 7 Epidemien{board, select, custom {, von 48 Städten auf die dieses Spielbretts umgerechnet} other {}}. Haben mehr als sechs dieselbe Farbe, werden die Karten neu ausgelost. Dass eine kleinere Zahl von Epidemien wie 4 zählt, ist eine Auslegung, und dass die Karten im Spielerablagestapel liegen, ist unbestätigt.',
    examples: [
      'Die Teilstapel im Einführungsspiel',
      'Die Teilstapel im Standardspiel',
      'Die Teilstapel im heldenhaften Spiel',
      'Die Teilstapel im legendären Spiel',
    ],
  },
  'cdc.turn': {
    title: 'Die Aktion der CDC',
    text: 'Nach jedem Zug des Spielers samt Infektionsphase darf die CDC eine Aktion ausführen. Sie hat kein eigenes Nachziehen und keine eigene Infektionsphase. Der Rest ist eine Auslegung: Sie handelt auch nach einer entfallenen Phase. Ein Ereignis darf vorausgehen, und es ist noch der Zug des Spielers, doch dessen Behandlungen befreien jetzt keine Figur mehr, und „Mobiles Krankenhaus“ ist vorbei. Nach der letzten Aktion der CDC beginnt sofort der nächste Zug.',
    keywords: 'Solospiel',
    examples: [
      'Die CDC handelt nach der letzten Infektionskarte und darf passen',
      'Sie handelt auch nach einer ruhigen Nacht',
      'Die Behandlung des Zuges befreit die Figur nicht mehr',
      '„Mobiles Krankenhaus“ nimmt bei der Fahrt der CDC keinen Würfel',
    ],
  },
  'cdc.hand': {
    title: 'Die Hand der CDC',
    text: 'Die CDC hält bis zu {handLimit, plural, one {# Karte} other {# Karten}}, und ihre Ereignisse sind immer dann spielbar, wenn es die des Spielers wären. „Wissen teilen“ erreicht sie nicht. Dass keine Rolle ihr Limit ändert und sie es erst nach einer von ihr gezogenen Epidemie einhält, sind Auslegungen.',
    examples: [
      'Die CDC wirft eine achte Karte ab, auch neben dem Archivar',
      'Ihr Ereignis wird im Zug des Spielers gespielt',
    ],
  },
  'cdc.events': {
    title: 'Ereignisse im Solospiel',
    text: 'Eine durch „Neue Aufgabe“ abgegebene Rolle kommt nicht aus dem Spiel, und „Überprüfte Forschung“ und „Geliehene Zeit“ können der CDC dienen: All das ist unbestätigt. Dass „Geliehene Zeit“, direkt vor der Aktion der CDC gespielt, ihr zwei weitere Aktionen gibt, ist eine Auslegung. Ebenso, dass eine Gelegenheit für „Schnelle Impfkampagne“ bis in den nächsten Zug reicht.',
    examples: [
      'Die CDC holt eine Karte zurück und hat drei Aktionen',
      'Die CDC gibt die Rolle zurück, die durch „Neue Aufgabe“ ersetzt wurde',
      '„Schnelle Impfkampagne“ folgt auf das Heilmittel der CDC',
    ],
  },
  'cdc.move': {
    title: 'CDC: die Figur bewegen',
    text: 'Die Figur fährt oder nimmt einen Direkt-, Charter- oder Shuttleflug, und die CDC zahlt mit ihren Karten. Dass keine Rolle diese Bewegungen oder ihre Kosten ändert und die Fähigkeiten der Figur beim Betreten wirken, sind Auslegungen.',
    keywords: 'CDC-Transport',
    examples: [
      'Die Karte der CDC zahlt, auch für die Problemlöserin',
      'Sie fährt den Piloten',
      'Der Eindämmungsspezialist nimmt beim Betreten einen Würfel',
    ],
  },
  'cdc.reassign': {
    title: 'CDC: die Rolle wechseln',
    text: 'Steht die Figur an einer Forschungsstation, wechselt der Spieler zu einer ungenutzten Rolle, und die alte kommt aus dem Spiel. Dass der Wechsel sonst wie bei „Neue Aufgabe“ abläuft, ist eine Auslegung.',
    keywords: 'CDC-Versetzung, Solospiel',
    examples: ['Die alte Rolle kann nicht zurückkehren', 'Es braucht eine Station'],
  },
  'cdc.exchange': {
    title: 'CDC: Karten tauschen',
    text: 'Steht die Figur an einer Forschungsstation, wechselt zwischen Spieler und CDC in jeder Richtung eine Stadtkarte. Die des Spielers muss die Farbe der Stadt der Figur haben. Das ist unbestätigt: Ein Bericht verlangt es stattdessen von der Karte der CDC.',
    keywords: 'Solospiel',
    examples: ['In Atlanta gibt der Spieler eine blaue Karte für eine beliebige andere'],
  },
  'cdc.draw': {
    title: 'CDC: eine Karte ziehen',
    text: 'Die CDC zieht eine Spielerkarte. Eine Epidemie oder ein Mutationsereignis wird wie üblich abgehandelt. Dass der Stapel eine Karte haben muss, ist eine Auslegung.',
    examples: [
      'Ihre Epidemie wird vollständig abgehandelt, und danach wird keine Stadt infiziert',
      'Von einem leeren Stapel kann sie nicht ziehen',
    ],
  },
  'cdc.cure': {
    title: 'CDC: heilen',
    text: 'Die CDC wirft {cureCards, number} Stadtkarten einer Farbe von ihrer eigenen Hand ab, und diese Krankheit ist geheilt. Sie braucht keine Station. Dass keine Rolle die Kosten ändert, dass Karten, die ein Heilmittel ändern, auch das der CDC ändern, und dass sie Violett wie ein Spieler heilen kann, sind Auslegungen.',
    examples: [
      'Sie zahlt fünf Karten, auch neben der Wissenschaftlerin und fern von einer Station',
      'Mit „Durchbruch bei der Sequenzierung“ heilt sie Violett mit vier',
    ],
  },
  'cdc.lab': {
    title: 'Die CDC im Labor',
    text: 'In der Labor-Herausforderung hat die CDC statt ihres Heilmittels eine Laboraktion; das ist unbestätigt. Dass sie keine Station braucht, mit ihren Karten zahlt und durch „Staatlicher Zuschuss“ von ihrer Hand die kostenlose Laboraktion erhält, sind Auslegungen.',
    examples: [
      'Sie ordnet von überall eine Reihe zu und kann nicht heilen',
      'Ihr „Staatlicher Zuschuss“ gibt ihr die kostenlose Aktion',
    ],
  },
};
