import type { Rules } from '../../../translation.js';

export const rolesGToZ: Rules = {
  'role.generalist.actions': {
    title: 'Generalistin',
    text: 'Die Generalistin führt bis zu {actions, number} Aktionen pro Zug aus.',
    examples: ['Die Generalistin hat eine fünfte Aktion und keine sechste'],
  },
  'role.generalist.actions.on-the-brink': {
    title: 'Generalistin, in „Auf Messers Schneide“',
    text: 'Wie in Hot Zone führt die Generalistin bis zu {actions, number} Aktionen pro Zug aus.',
    examples: ['Der Zug der Generalistin beginnt mit fünf Aktionen'],
  },
  'role.gene-splicer.cure': {
    title: 'Gentechnikerin',
    text: 'An einer Forschungsstation in einer Stadt in der Farbe der Krankheit darf die Gentechnikerin mit {own, plural, one {# Karte} other {# Karten}} dieser Farbe und je 1 jeder anderen Farbe heilen, oder aber wie üblich. Violett lässt sich so nie heilen. „Komplexe Molekülstruktur“ verlangt eine weitere Karte in der Farbe der Krankheit. In der Labor-Herausforderung kostet es zwei Karten dieser Farbe weniger. Dass „Durchbruch bei der Sequenzierung“ eine beliebige Karte erspart, ist eine Auslegung.',
    examples: [
      'Zwei blaue Karten und je eine der anderen Farben heilen Blau, aber nur in einer blauen Stadt',
      '„Durchbruch bei der Sequenzierung“ erspart die schwarze Karte',
      '„Komplexe Molekülstruktur“ verlangt eine dritte blaue Karte',
      'Im Labor genügt je eine Karte der anderen Farben',
    ],
  },
  'role.local-liaison.send': {
    title: 'Verbindungsfrau',
    text: 'Einmal pro Zug gibt die Verbindungsfrau für eine Aktion einem Mitspieler eine Stadtkarte, wenn diese Karte und die Städte beider Figuren dieselbe Farbe haben. Die Figuren müssen sich nicht treffen, und die Verbindungsfrau nimmt auf diese Weise nie eine Karte. Dass das Handkartenlimit sofort gilt, ist eine Auslegung.',
    examples: [
      'Die Karte und beide Städte müssen blau sein, und nur eine Karte wird geschickt',
      'Bei voller Hand wird sofort abgeworfen',
    ],
  },
  'role.medic.treat': {
    title: 'Sanitäter: behandeln',
    text: 'Behandelt der Sanitäter, entfernt er alle Würfel der gewählten Farbe aus der Stadt, ob sie geheilt ist oder nicht.',
    examples: [
      'Behandelte Würfel gehen in den Vorrat: einer bei einem Mitspieler, alle beim Sanitäter',
      'Der Sanitäter behandelt jeweils eine Farbe',
    ],
  },
  'role.medic.clear': {
    title: 'Sanitäter: geheilte Krankheiten räumen',
    text: 'Würfel geheilter Farben verlassen die Stadt des Sanitäters kostenlos und in jedem Zug: wenn er sie auf welchem Weg auch immer betritt, und wenn jemand dieses Heilmittel entdeckt.',
    keywords: 'automatisch entfernen, ohne Aktion, durchlaufen',
    examples: [
      'Per Luftbrücke räumt der Sanitäter eine geheilte Farbe und rottet sie aus',
      'Das Heilmittel eines Mitspielers räumt die Stadt des Sanitäters, die dann frei bleibt',
      'Vom Logistiker gefahren, räumt der Sanitäter zwei geheilte Farben, der Logistiker aber keine',
    ],
  },
  'role.medic.shield': {
    title: 'Sanitäter: geheilte Krankheiten fernhalten',
    text: 'Die Stadt des Sanitäters ist vor jeder geheilten Farbe geschützt: Sie erhält keinen Würfel dieser Farbe und hat keinen Ausbruch in ihr.',
    examples: ['Der Sanitäter hält eine geheilte Farbe von einer Stadt fern, nicht von ihren Nachbarstädten'],
  },
  'role.medic.shield.hot-zone': {
    title: 'Sanitäter: geheilte Krankheiten fernhalten, in Hot Zone',
    text: 'Wie in Pandemic erhält die Stadt des Sanitäters keinen Würfel einer geheilten Farbe und hat keinen Ausbruch in ihr.',
    examples: ['Eine Epidemie in einer geheilten Farbe legt beim Sanitäter nichts'],
  },
  'role.operations-expert.build': {
    title: 'Betriebsexperte: bauen',
    text: 'Der Betriebsexperte baut eine Forschungsstation, ohne eine Karte abzuwerfen. Eine Aktion kostet es trotzdem.',
    examples: ['Der Betriebsexperte behält die Karte der Stadt und kann auch ohne sie bauen'],
  },
  'role.operations-expert.flight': {
    title: 'Betriebsexperte: fliegen',
    text: 'Einmal pro Zug geht der Betriebsexperte für eine Aktion von einer Forschungsstation in eine beliebige Stadt, indem er eine beliebige Stadtkarte abwirft.',
    keywords: 'Einsatzflug',
    examples: [
      'Der Flug beginnt an einer Station und kostet eine Stadtkarte von der Hand',
      'Ein zweiter Flug muss bis zum nächsten Zug warten',
    ],
  },
  'role.pharmacist.treat': {
    title: 'Apothekerin: aus der Ferne behandeln',
    text: 'Für eine Aktion zeigt die Apothekerin eine Stadtkarte, behält sie und behandelt in dieser Stadt, so oft sie möchte.',
    examples: ['Die Karte Lima behandelt Lima zweimal und bleibt auf der Hand'],
  },
  'role.pharmacist.dispense': {
    title: 'Apothekerin: einen geheilten Würfel entfernen',
    text: 'Für eine Aktion legt die Apothekerin einen Würfel einer geheilten Farbe aus einer beliebigen Stadt in den Vorrat zurück, so oft sie möchte. Das ist keine Behandlung.',
    keywords: 'Arznei ausgeben',
    examples: ['Ein geheilter Würfel wird entfernt, aber kein ungeheilter'],
  },
  'role.pilot.flight': {
    title: 'Pilot: fliegen',
    text: 'Für eine Aktion geht der Pilot in eine höchstens drei Verbindungen entfernte Stadt und darf eine Figur aus der Stadt mitnehmen, die er verlässt. Dass beide Figuren nur das Ziel betreten, ist eine Auslegung.',
    keywords: 'wie weit, Pilotenflug',
    examples: [
      'Tokio ist drei Verbindungen entfernt, Osaka vier',
      'Der Sanitäter räumt als Passagier nur das Ziel',
      'Der Pilot darf allein fliegen',
    ],
  },
  'role.pilot.limits': {
    title: 'Pilot: keine anderen Bewegungen, kein Bauen',
    text: 'Der Pilot kann weder fahren noch einen Direkt-, Charter- oder Shuttleflug nehmen noch bauen. Der Rest ist eine Auslegung: Wer einen Mitspieler bewegen darf, bewegt die Figur des Piloten auf die üblichen Arten und nie per Pilotenflug. Die Luftbrücke wirkt, ebenso ein Ereignis, mit dem der Pilot einen Mitspieler bewegen darf.',
    examples: [
      'Die üblichen Bewegungen und das Bauen werden abgelehnt, doch die Luftbrücke wirkt',
      'Der Logistiker fährt den Piloten und kann den Pilotenflug nicht nutzen',
    ],
  },
  'role.quarantine-specialist.shield': {
    title: 'Quarantäne-Spezialistin',
    text: 'Die Stadt der Quarantäne-Spezialistin und alle ihre Nachbarstädte erhalten keine Würfel und haben keine Ausbrüche. Der Schutz wandert mit der Figur, wirkt in jedem Zug und auch gegen Epidemien, und er entfernt keine Würfel.',
    keywords: 'Quarantänespezialistin, verhindert Würfel, Reichweite',
    examples: [
      'Der Schutz umfasst die Stadt der Figur und ihre Nachbarstädte und reicht nicht weiter',
      'Eine Fahrt bringt die Stadt einer Epidemie unter den Schutz',
    ],
  },
  'role.researcher.any-card': {
    title: 'Forscherin',
    text: 'Eine Karte, die durch „Wissen teilen“ die Hand der Forscherin verlässt, darf eine beliebige Stadtkarte sein, ob sie im Zug der Forscherin gegeben oder im Zug des Mitspielers genommen wird. Die beiden müssen trotzdem in derselben Stadt stehen.',
    examples: [
      'Nur Stadtkarten verlassen die Forscherin frei, und keine kommt frei zu ihr',
      'Im eigenen Zug gibt die Forscherin jede Karte, nimmt aber nur die passende',
    ],
  },
  'role.researcher.own-turn': {
    title: 'Forscherin, in Hot Zone',
    text: 'Im eigenen Zug darf die Forscherin von Hot Zone einem Spieler in derselben Stadt eine beliebige Stadtkarte geben. Ein Mitspieler kann nur die Karte dieser Stadt nehmen.',
    examples: [
      'Die Forscherin gibt eine beliebige Stadtkarte',
      'Ein Mitspieler nimmt nur die passende Karte',
    ],
  },
  'role.scientist.cure': {
    title: 'Wissenschaftlerin',
    text: 'Die Wissenschaftlerin entdeckt ein Heilmittel mit {cards, plural, one {# Stadtkarte} other {# Stadtkarten}} seiner Farbe. So weit die veröffentlichte Regel; dass sie keine weiteren Karten dafür abwerfen darf, ist eine Auslegung.',
    keywords: 'wie viele Karten braucht',
    examples: ['Die Wissenschaftlerin heilt mit vier Karten und kann keine fünfte abwerfen'],
  },
  'role.troubleshooter.look': {
    title: 'Problemlöserin: vorausschauen',
    text: 'Zu Beginn ihres Zuges sieht die Problemlöserin so viele Karten oben vom Infektionsstapel, wie die Infektionsquote angibt. Ihre Reihenfolge ändert sich nicht. Weder „Erhöhte Ansteckung“ noch eine Mutationskarte zeigt weitere.',
    keywords: 'Infektionskarten ansehen',
    examples: [
      'Bei einer Quote von 3 sieht sie drei Karten',
      'Eine Karte des Stamms und eine Mutationskarte zeigen nichts Weiteres',
    ],
  },
  'role.troubleshooter.look.details': {
    title: 'Problemlöserin: Einzelheiten zur Vorschau',
    text: 'Die Vorschau geschieht automatisch, auch im ersten Zug des Spiels, und der ganze Tisch erfährt, was sie zeigt. Bei einem Reiseverbot ist es eine Karte. Ein zu kleiner Stapel wird dafür nicht neu gemischt.',
    examples: [
      'Eine Problemlöserin, die das Spiel beginnt, schaut sofort',
      'Beginnt sie nicht, hat sie noch nicht geschaut',
      'Bei einem Reiseverbot sieht sie eine Karte',
      'Ein Stapel aus einer Karte zeigt eine',
      'Ein leerer Stapel bleibt leer',
    ],
  },
  'role.troubleshooter.flight': {
    title: 'Problemlöserin: umsonst fliegen',
    text: 'Für einen Direktflug zeigt die Problemlöserin die Karte und behält sie, so oft sie möchte. Das gilt auch, wenn sie dank eines Ereignisses einen Mitspieler fliegen lässt. Ein Mitspieler, der ihre Figur fliegen lässt, zahlt wie üblich.',
    examples: [
      'Bei Direktflügen bleiben die Karten, ein Charterflug kostet eine',
      'Der Logistiker zahlt, um die Problemlöserin fliegen zu lassen',
    ],
  },
  'role.virologist.cure': {
    title: 'Virologin: Paare beim Heilmittel',
    text: 'Bei einem Heilmittel der Virologin können zwei Stadtkarten einer beliebigen gemeinsamen Farbe eine benötigte Karte ersetzen. Mehrere Paare sind erlaubt, auch in verschiedenen Farben. Dass kein Paar die Farbe des Heilmittels haben darf und das violette Heilmittel keine Paare zulässt, sind Auslegungen.',
    examples: [
      'Drei rote Karten, ein gelbes und ein blaues Paar heilen Rot',
      'Weder zwei Farben noch die Farbe des Heilmittels bilden ein Paar',
    ],
  },
  'role.virologist.suppress': {
    title: 'Virologin: irgendwo einen Würfel entfernen',
    text: 'Für eine Aktion wirft die Virologin eine Stadtkarte ab, und ein Würfel dieser Farbe geht aus einer beliebigen Stadt in den Vorrat. Das ist keine Behandlung. Dass es einen solchen Würfel geben muss, ist eine Auslegung.',
    keywords: 'eindämmen',
    examples: ['Die Karte Tokio nimmt einen roten Würfel aus Paris'],
  },
  'role.free-power': {
    title: 'Wann die kostenlose Fähigkeit einer Rolle nutzbar ist',
    text: 'Eine Fähigkeit, die eine Rolle einmal im eigenen Zug kostenlos hat, kann bis zum Nachziehen genutzt werden, auch nach der letzten Aktion oder dem Passen, aber nicht, solange ein Abwurf oder eine andere Wahl aussteht. Jede solche Fähigkeit zählt für sich.',
    examples: [
      'Der Einsatzleiter fährt einen Mitspieler nach der letzten Aktion',
      'Nach dem Nachziehen ist es zu spät',
    ],
  },
};
