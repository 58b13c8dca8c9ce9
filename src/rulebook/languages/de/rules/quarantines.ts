import type { Rules } from '../../../translation.js';

export const quarantines: Rules = {
  'quarantine.markers': {
    title: 'Die Quarantänemarker',
    text: 'Es gibt vier Marker, mit dem Oberst sechs. Dass es sechs sind, sobald der Oberst ins Spiel kommt, und sechs bleiben, wenn er es verlässt, ist eine Auslegung.',
    keywords: 'wie viele Quarantänemarker',
    examples: [
      'Ein Spiel mit dem Oberst hat sechs',
      'Ein neuer Oberst bringt zwei weitere',
      'Sie bleiben, wenn der Oberst geht',
    ],
  },
  'quarantine.place': {
    title: 'Eine Quarantäne verhängen',
    text: 'Lege für eine Aktion und ohne Karte einen Marker, der 2 zeigt, in deine Stadt, die noch keinen haben darf. Liegen alle Marker aus, und nur dann, wählt der Spieler einen, der hierher verlegt wird und wieder 2 zeigt.',
    keywords: 'unter Quarantäne stellen, Quarantänemarker legen',
    examples: ['Der letzte Marker wird gelegt, dann wird einer verlegt'],
  },
  'quarantine.protection': {
    title: 'Was ein Marker bewirkt',
    text: 'Immer wenn eine Stadt mit Marker Würfel erhielte oder einen Ausbruch hätte, geschieht nichts davon, und der Marker geht von 2 auf 1 oder von 1 zurück in den Vorrat. Das gilt für Infektionskarten, Epidemien, Ausbrüche, Notfälle, Wirkungen des Stamms und Violett. „Staatliche Einmischung“ hält in einer Stadt mit Marker keine Figur fest.',
    keywords:
      'Quarantänemarker schützt, umdrehen, Quarantäne hält Ausbruch ab, Quarantäne verhindert Würfel, wie lange hält eine Quarantäne',
    examples: [
      'Der Marker hält eine Epidemie und die nächste Karte ab und ist dann fort',
      'Eine Figur verlässt eine Stadt unter Quarantäne trotz der Karte „Staatliche Einmischung“',
    ],
  },
  'quarantine.one-effect': {
    title: 'Eine Stufe des Markers deckt eine Wirkung ab',
    text: 'Eine Stufe des Markers deckt alle Würfel einer Wirkung ab: die drei einer Epidemie, zwei zugleich kommende Farben und alles, was eine Kettenreaktion dorthin schicken würde. Ein eben entfernter Marker deckt noch den Rest dieser Wirkung ab. Dass eine Wirkung eine Karte mit all ihren Kettenreaktionen ist, ist eine Auslegung; ebenso, dass die eigene Wirkung einer Stammkarte und jede Karte von „Die Mutation breitet sich aus“ einzeln zählen.',
    examples: [
      'Zwei Ausbrüche einer Kettenreaktion kosten Lagos eine Stufe',
      'Ein Marker, der entfernt wird, deckt noch die zweite Farbe ab',
      'Eine Epidemie und die Wirkung ihrer Stammkarte kosten je eine Stufe',
    ],
  },
  'quarantine.shields': {
    title: 'Schutz kommt vor Markern',
    text: 'Hält der Schutz der Quarantäne-Spezialistin die Würfel ab, bleibt der Marker unberührt. Der Rest ist eine Auslegung: Dasselbe gilt für den Schutz des Sanitäters und für eine ausgerottete Farbe, wenn kein anderer Würfel fällig ist. Für „Versteckter Herd“ zählt ein Marker als Schutz.',
    examples: [
      'Weder der Schutz der Quarantäne-Spezialistin noch eine ausgerottete Farbe verbraucht einen Marker',
      'Auch nicht der Schutz des Sanitäters',
      'Ein Marker verhindert, dass „Versteckter Herd“ eine Ausrottung beendet',
    ],
  },
};
