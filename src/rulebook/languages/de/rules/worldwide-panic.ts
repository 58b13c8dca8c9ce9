import type { Rules } from '../../../translation.js';

export const worldwidePanic: Rules = {
  'panic.setup': {
    title: 'Aufbau von „Weltweite Panik“',
    text: '„Weltweite Panik“ ist eine schwerere Form der Mutation, deren Regeln gelten, soweit die folgenden nicht abweichen. Violett hat 24 Würfel. Die erste, vierte und siebte Stadt des Aufbaus erhalten neben ihren eigenen 1, 2 und 3 violette Würfel.',
    examples: ['Sechs violette Würfel liegen anfangs auf dem Spielbrett'],
  },
  'panic.card': {
    title: 'Mutationskarten bei weltweiter Panik',
    text: 'Eine Mutationskarte bringt ihrer Stadt 2 violette Würfel. Dass eine Stadt, die 2 oder 3 hatte, auf 3 aufgefüllt wird und einen Ausbruch hat, ist eine Auslegung.',
    examples: ['Eine leere Stadt erhält zwei', 'Eine Stadt mit zwei wird aufgefüllt und hat einen Ausbruch'],
  },
  'panic.cure': {
    title: 'Violett heilen bei weltweiter Panik',
    text: 'Mindestens zwei Karten des violetten Heilmittels müssen Städte zeigen, die gerade Violett haben.',
    examples: ['Eine violette Stadt ist zu wenig'],
  },
  'panic.strain': {
    title: 'Violett als Stamm, bei weltweiter Panik',
    text: 'Violett kann zum Stamm werden. Die zusätzliche Karte für „Komplexe Molekülstruktur“ muss dann eine weitere Stadt mit Violett zeigen, „Versteckter Herd“ bewirkt nichts, und eine Mutationskarte löst „Erhöhte Ansteckung“ aus. Dass keine andere Karte das tut und „Chronischer Verlauf“ nichts bewirkt, sind Auslegungen.',
    examples: [
      'Violett hat die meisten Würfel und wird zum Stamm',
      'Eine Mutationskarte bringt die zusätzliche Karte von „Erhöhte Ansteckung“, die Karte einer violetten Stadt nicht',
      'Die zusätzliche Karte des Heilmittels zeigt eine dritte violette Stadt',
      '„Chronischer Verlauf“ verdoppelt nichts',
    ],
  },
};
