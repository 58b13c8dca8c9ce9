import type { Rules } from '../../../translation.js';

export const rolesAToF: Rules = {
  'role.archivist.hand': {
    title: 'Archivar: mehr Handkarten',
    text: 'Der Archivar hält bis zu {limit, number} Karten. Wie jeder andere wirft er nur ab, wenn er über seinem Limit liegt.',
    examples: ['Von neun Karten wirft der Archivar eine ab, nicht mehr'],
  },
  'role.archivist.recover': {
    title: 'Archivar: eine Karte zurückholen',
    text: 'Einmal pro Zug nimmt der Archivar für eine Aktion die Karte der Stadt, in der er steht, aus dem Spielerablagestapel. Kommt er damit über sein Handkartenlimit, hält er es sofort wieder ein.',
    examples: [
      'Die Karte eines Direktflugs kommt zurück, aber nur eine Karte pro Zug',
      'Eine neunte Karte erzwingt einen Abwurf vor der nächsten Aktion',
      'Niemand sonst holt eine Karte zurück, und der Archivar kann es in seinem nächsten Zug wieder',
    ],
  },
  'role.colonel.arrival': {
    title: 'Oberst: einen Marker erneuern',
    text: 'Betritt der Oberst eine Stadt, deren Marker 1 zeigt, wird dieser auf 2 gedreht. Dass dies zwingend und kostenlos geschieht, gleich wer die Figur bewegt hat, ist eine Auslegung.',
    examples: [
      'Der Logistiker fährt den Oberst auf einen angebrochenen Marker',
      'Ein frischer Marker bleibt, wie er ist',
    ],
  },
  'role.colonel.quarantine': {
    title: 'Oberst: Quarantäne in jeder Stadt',
    text: 'Für eine Aktion wirft der Oberst eine beliebige Stadtkarte ab und stellt eine beliebige Stadt unter Quarantäne. Dass dabei die übliche Regel zum Legen eines Markers gilt, ist eine Auslegung.',
    keywords: 'Fernquarantäne, Oberst',
    examples: ['Die Karte Paris stellt Lima unter Quarantäne, aber keine Stadt mit Marker'],
  },
  'role.containment-specialist.arrival': {
    title: 'Eindämmungsspezialist',
    text: 'Immer wenn der Eindämmungsspezialist eine Stadt betritt, verliert jede Farbe mit 2 oder 3 Würfeln dort einen. Das geschieht zwingend und kostenlos, gleich wer die Figur bewegt hat. Würfel, die hinzukommen, während die Figur dort steht, bleiben liegen.',
    examples: [
      'Jede Farbe mit zwei oder drei Würfeln verliert einen, bei jedem Betreten',
      'Es wirkt beim Entsenden und bei der Luftbrücke, aber nicht für eine andere Figur',
      'Ein später gelegter Würfel bleibt',
    ],
  },
  'role.contingency-planner.store': {
    title: 'Krisenmanager: ein Ereignis reservieren',
    text: 'Für eine Aktion nimmt der Krisenmanager ein Ereignis aus dem Spielerablagestapel und reserviert es. Es gehört nicht zur Hand und zählt nicht zum Handkartenlimit.',
    keywords: 'Ereigniskarte zurückholen',
    examples: [
      'Ein abgelegtes Ereignis wird neben einer vollen Hand reserviert',
      'Keine andere Rolle reserviert ein Ereignis',
    ],
  },
  'role.contingency-planner.one-event': {
    title: 'Krisenmanager: immer nur ein Ereignis',
    text: 'Der Krisenmanager kann ein Ereignis nur reservieren, solange keines reserviert ist.',
    examples: ['Ein zweites Ereignis wird reserviert, sobald das erste gespielt ist'],
  },
  'role.contingency-planner.kept': {
    title: 'Krisenmanager: Reserviertes bleibt bis zum Ausspielen',
    text: 'Ein reserviertes Ereignis kann weder gegen ein anderes getauscht noch abgeworfen werden.',
    examples: ['Ein reserviertes Ereignis ersetzt oder verringert keinen Abwurf'],
  },
  'role.contingency-planner.play': {
    title: 'Krisenmanager: ein reserviertes Ereignis spielen',
    text: 'Ein reserviertes Ereignis wird wie jedes andere gespielt, in einem beliebigen Zug. Danach kommt es aus dem Spiel, statt abgelegt zu werden.',
    examples: ['Ein Ereignis wird zweimal gespielt, aber nie ein drittes Mal'],
  },
  'role.dispatcher.gather': {
    title: 'Logistiker: Figuren zusammenführen',
    text: 'Für eine Aktion entsendet der Logistiker eine beliebige Figur, auch die eigene, in eine Stadt, in der eine andere Figur steht.',
    examples: [
      'Ein Mitspieler kommt zu einem anderen, und der Logistiker folgt',
      'Nur der Logistiker entsendet, und nur im eigenen Zug',
    ],
  },
  'role.dispatcher.move': {
    title: 'Logistiker: einen Mitspieler bewegen',
    text: 'Für eine Aktion bewegt der Logistiker die Figur eines Mitspielers per Fahrt, Direktflug, Charterflug oder Shuttleflug. Er zahlt mit seinen Handkarten, und ein Charterflug kostet die Karte der Stadt, die die bewegte Figur verlässt. Der Einsatzflug des Betriebsexperten lässt sich so nicht nutzen.',
    keywords: 'andere Figuren bewegen, fremde Figur',
    examples: [
      'Der Logistiker zahlt den Charterflug eines Mitspielers mit der Karte der Stadt jener Figur',
      'Ein Mitspieler fährt und nimmt den Shuttleflug umsonst und fliegt direkt mit der Karte des Logistikers',
      'Der Logistiker kann sich den Flug des Betriebsexperten nicht leihen',
      'Keine andere Rolle bewegt einen Mitspieler',
    ],
  },
  'role.dispatcher.drive-only': {
    title: 'Logistiker: einen Mitspieler fahren, in Hot Zone',
    text: 'Für eine Aktion fährt der Logistiker von Hot Zone die Figur eines Mitspielers über eine Verbindung. Fliegen lassen kann er sie nicht.',
    examples: [
      'Ein Mitspieler kann gefahren, aber nicht geflogen werden; der Logistiker selbst fliegt weiterhin',
    ],
  },
  'role.epidemiologist.collect': {
    title: 'Epidemiologin',
    text: 'Einmal im eigenen Zug darf die Epidemiologin ohne Aktion eine beliebige Stadtkarte von einem Mitspieler in derselben Stadt nehmen. Sie gibt auf diese Weise nie eine Karte ab.',
    examples: [
      'Eine Stadtkarte gibt es umsonst, eine zweite nicht',
      'Die Karte kommt von einem Mitspieler in derselben Stadt',
      'Im Zug eines Mitspielers geht es nicht',
    ],
  },
  'role.epidemiologist.moment': {
    title: 'Epidemiologin: wann sie eine Karte nehmen kann',
    text: 'Die Karte kann bis zum Nachziehen genommen werden, auch nach der letzten Aktion oder dem Passen, aber nicht, solange ein Abwurf oder eine andere Wahl aussteht. Das Handkartenlimit gilt sofort.',
    examples: [
      'Nach dem Passen wird eine achte Karte genommen und vor dem Nachziehen eine abgeworfen',
      'Nach dem Nachziehen ist es zu spät',
      'Einem Mitspieler erspart es keinen Abwurf',
    ],
  },
  'role.field-director.treat': {
    title: 'Einsatzleiter: nebenan behandeln',
    text: 'Der Einsatzleiter darf außer in seiner Stadt auch in einer Nachbarstadt behandeln. Dass dies die behandelte Stadt von der Karte „Staatliche Einmischung“ befreit und nicht seine eigene, ist eine Auslegung.',
    examples: [
      'Eine Nachbarstadt ist in Reichweite, die dahinter nicht',
      'Die Behandlung befreit den Mitspieler nebenan, nicht den Einsatzleiter',
    ],
  },
  'role.field-director.drive': {
    title: 'Einsatzleiter: einen Mitspieler fahren',
    text: 'Einmal im eigenen Zug darf der Einsatzleiter ohne Aktion einen Mitspieler fahren, dessen Figur in seiner Stadt oder einer Nachbarstadt steht, aber nie den Piloten. Dass die Figur jede ihrer Verbindungen nehmen darf und ihre Fähigkeiten beim Betreten wirken, sind Auslegungen.',
    keywords: 'Einsatzfahrt',
    examples: [
      'Der Sanitäter nebenan wird weiter weg gefahren, aber nur einmal',
      'Weder ein ferner Mitspieler noch der Pilot noch die eigene Figur des Einsatzleiters',
    ],
  },
  'role.field-operative.sample': {
    title: 'Feldforscher: eine Probe nehmen',
    text: 'Einmal pro Zug nimmt der Feldforscher für eine Aktion einen Würfel seiner Stadt als Probe. Eine Probe liegt weder auf dem Spielbrett noch im Vorrat.',
    examples: [
      'Ein Würfel pro Zug verlässt das Spielbrett, und der Vorrat wächst nicht',
      'Keine andere Rolle nimmt eine Probe',
    ],
  },
  'role.field-operative.cure': {
    title: 'Feldforscher: mit Proben heilen',
    text: 'Bei einem Heilmittel des Feldforschers können 3 Proben der passenden Farbe genau 2 der Karten ersetzen. Sie gehen dann in den Vorrat.',
    examples: [
      'Drei Karten und drei Proben heilen, zwei Proben nicht',
      'Fünf Karten heilen weiterhin, und die Proben bleiben erhalten',
      'Ein Mitspieler kann die Proben nicht nutzen',
    ],
  },
  'role.field-operative.return': {
    title: 'Feldforscher: Proben zurücklegen',
    text: 'In einem beliebigen Zug darf der Feldforscher ohne Aktion beliebig viele Proben in den Vorrat zurücklegen.',
    examples: [
      'Eine Probe geht im Zug eines Mitspielers zurück, kurz bevor der Vorrat gebraucht wird',
      'Es kostet keine Aktion',
      'Ohne Feldforscher gibt es nichts zurückzulegen',
    ],
  },
  'role.field-operative.details': {
    title: 'Feldforscher: Einzelheiten zu Proben',
    text: 'Proben können immer dann zurückgelegt werden, wenn jedes Ereignis spielbar wäre, also nicht während einer Epidemie. Sie liegen nicht auf dem Spielbrett und verzögern daher weder Ausrottung noch Sieg. Auch eine geheilte Farbe liefert nur einen Würfel als Probe. Ein Heilmittel nutzt Proben höchstens einmal.',
    examples: [
      'Eine Probe wird zwischen zwei Epidemien zurückgelegt, nicht während einer',
      'Sie wird zurückgelegt, während ein Abwurf aussteht, aber nicht bei offener Prognose',
      'Eine geheilte Farbe liefert einen Würfel',
      'Wird der letzte Würfel einer geheilten Farbe genommen, ist sie ausgerottet',
      'Sechs Proben ersetzen keine vier Karten',
    ],
  },
  'role.first-responder.station': {
    title: 'Ersthelfer: zu einer Station ausrücken',
    text: 'Für eine Aktion geht der Ersthelfer in eine beliebige Stadt mit Forschungsstation.',
    examples: ['Die Bewegung braucht eine Station am Ziel, aber keine am Start'],
  },
  'role.first-responder.epidemic': {
    title: 'Ersthelfer: auf eine Epidemie reagieren',
    text: 'Direkt nach einer Epidemie darf der Ersthelfer, in einem beliebigen Zug und ohne Aktion, in deren Stadt gehen und dort behandeln.',
    keywords: 'Erste Hilfe',
    examples: [
      'Im Zug eines Mitspielers geht der Ersthelfer nach Lima und behandelt',
      'Keine andere Rolle kann das',
    ],
  },
};
