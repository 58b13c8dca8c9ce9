import type { Disputes } from '../../translation.js';

export const disputes: Disputes = {
  'give-any-card': {
    question: 'Darf ich einem Mitspieler jede Karte geben?',
    answer:
      'Nein: nur die Karte der Stadt, in der ihr beide steht, außer sie kommt von der Hand der Forscherin. Ereignisse wechseln nie den Besitzer.',
  },
  'researcher-takes': {
    question: 'Darf die Forscherin jede Karte nehmen?',
    answer:
      'Nein. Sie gibt Karten frei ab und erhält sie nach der üblichen Regel. In Hot Zone gibt sie sie nur im eigenen Zug frei ab.',
  },
  'cure-before-discard': {
    question:
      'Ich habe eine Karte über mein Handkartenlimit hinaus genommen. Darf ich vor dem Abwerfen heilen?',
    answer: 'Nein. Vor jeder weiteren Aktion wirfst du ab oder spielst ein Ereignis.',
  },
  'epidemic-before-discard': {
    question:
      'Ich habe eine Epidemie und eine Karte über mein Handkartenlimit hinaus gezogen. Was kommt zuerst?',
    answer: 'Die Epidemie, vollständig. Danach wirfst du ab, bevor eine Stadt infiziert wird.',
  },
  'station-color': {
    question: 'Muss ein Heilmittel an einer Station seiner Farbe entdeckt werden?',
    answer: 'Nein. Jede Forschungsstation genügt.',
  },
  'cure-stops-spread': {
    question: 'Stoppt ein Heilmittel die Ausbreitung einer Krankheit?',
    answer:
      'Nein. Das tut nur die Ausrottung; dazu braucht es das Heilmittel, und kein Würfel dieser Farbe darf auf dem Spielbrett liegen. In Hot Zone gibt es keine Ausrottung.',
  },
  'show-cards': {
    question: 'Dürfen wir einander unsere Karten zeigen?',
    answer:
      'Ihr dürft immer sagen, was ihr auf der Hand habt. <each>{openHands, select, always {Die Handkarten liegen offen.} never {Die Handkarten bleiben verdeckt.} other {Im Einführungsspiel liegen die Handkarten offen, sonst bleiben sie verdeckt.}}</each>',
  },
  'epidemic-on-cubes': {
    question: 'Eine Epidemie trifft eine Stadt mit Würfeln. Wie viele Ausbrüche sind das?',
    answer:
      'Einer, sofern einer der Würfel die Farbe der Stadt hat: Sie wird auf drei aufgefüllt und hat genau einen Ausbruch.',
  },
  'endless-chain': {
    question: 'Können sich zwei volle Städte endlos gegenseitig auslösen?',
    answer:
      'Nein. Jede hat je Infektionskarte einen Ausbruch. Die nächste Karte kann sie erneut auslösen, auch im selben Zug.',
  },
  'two-cubes-from-chain': {
    question: 'Kann eine Stadt durch eine Kettenreaktion zwei Würfel erhalten?',
    answer: 'Ja, einen von jeder Nachbarstadt mit einem Ausbruch.',
  },
  'outbreak-color': {
    question: 'Welche Farbe verbreitet ein Ausbruch?',
    answer:
      'Die Farbe, die ausgebrochen ist, auch in Städte einer anderen. Jede Farbe wird für sich gezählt.',
  },
  'eradicated-epidemic': {
    question: 'Bewirkt eine Epidemie in einer ausgerotteten Farbe etwas?',
    answer:
      'Ja. Sie legt keinen Würfel, doch der Marker der Quote rückt vor, und der Ablagestapel kommt wieder nach oben.',
  },
  'replace-epidemic': {
    question: 'Ziehen wir für eine Epidemie eine andere Karte nach?',
    answer: 'Nein.',
  },
  'medic-cured-cubes': {
    question: 'Braucht der Sanitäter für geheilte Würfel eine Aktion?',
    answer:
      'Nein. Sie verschwinden, sobald er ankommt, gleich wie und in wessen Zug, und neue werden dort nicht gelegt.',
  },
  'quarantine-epidemic': {
    question: 'Verhindert die Quarantäne-Spezialistin eine Epidemie?',
    answer:
      'Deren Würfel und Ausbruch ja, in ihrer Stadt oder einer Nachbarstadt. Erhöhung und Verschärfung finden trotzdem statt. Die Würfel des Aufbaus werden nie verhindert.',
  },
  'dispatcher-pays': {
    question: 'Wessen Karten zahlen, wenn der Logistiker einen Mitspieler fliegen lässt?',
    answer:
      'Die des Logistikers. Ein Charterflug kostet die Karte der Stadt, die der Mitspieler verlässt, ein Shuttleflug keine.',
  },
  'replay-stored-event': {
    question: 'Kann der Krisenmanager dasselbe Ereignis immer wieder spielen?',
    answer: 'Nein. Ein reserviertes Ereignis kommt nach dem Ausspielen aus dem Spiel.',
  },
  'archivist-discards': {
    question: 'Darf der Archivar eine Karte abwerfen, um sie später zurückzuholen?',
    answer: 'Nein. Niemand wirft nach Belieben ab, und der Archivar nur über seinem eigenen Limit.',
  },
  'samples-and-eradication': {
    question: 'Verhindern die Proben des Feldforschers die Ausrottung einer Krankheit?',
    answer: 'Nein. Proben liegen nicht auf dem Spielbrett. Im Vorrat fehlen sie allerdings.',
  },
  'event-after-reveal': {
    question: 'Dürfen wir nach dem Aufdecken einer Infektionskarte ein Ereignis spielen, um sie aufzuhalten?',
    answer:
      'Nein. In Pandemic könnt ihr vor der nächsten Karte eines spielen, in Hot Zone erst nach der Phase.',
  },
  'resilient-epidemic': {
    question: 'Kann „Zähe Bevölkerung“ die Stadt entfernen, die die Epidemie eben getroffen hat?',
    answer:
      'Ja, zwischen Infektion und Verschärfung, auch wenn das Ereignis mit dieser Epidemie gezogen wurde. Die Würfel bleiben.',
  },
  'quiet-epidemic': {
    question: 'Verhindert „Eine ruhige Nacht“ eine Epidemie?',
    answer: 'Nein. Es entfällt nur eine Infektionsphase.',
  },
  'event-for-discard': {
    question: 'Darf ich ein Ereignis spielen, statt abzuwerfen?',
    answer: 'Ja, und für das Limit zählt es wie ein Abwurf.',
  },
  'travel-ban-epidemic': {
    question: 'Verhindert das Reiseverbot, dass die Infektionsquote steigt?',
    answer:
      'Nein. Eine Epidemie rückt den Marker trotzdem vor, und die neue Quote gilt, sobald das Verbot endet.',
  },
  'strain-changes': {
    question: 'Kann später eine andere Farbe zum virulenten Stamm werden?',
    answer: 'Nein. Die erste Epidemie bestimmt den Stamm endgültig.',
  },
  'purple-needs-cure': {
    question: 'Müssen wir Violett heilen, um die Herausforderung „Mutation“ zu gewinnen?',
    answer:
      'Nein. Ist jede andere Krankheit geheilt, genügt es, dass kein violetter Würfel auf dem Spielbrett liegt.',
  },
  'purple-epidemic': {
    question:
      'Bringt eine Epidemie in der Herausforderung „Mutation“ einer Stadt mit Violett weiteres Violett?',
    answer: 'Nein. So wächst Violett nur in der Infektionsphase.',
  },
  'lab-samples': {
    question: 'Kann der Sanitäter mehrere Würfel auf einmal ins Labor schicken?',
    answer: 'Nein. Eine Behandlung liefert höchstens eine Probe, das kostenlose Räumen keine.',
  },
  'test-full-line': {
    question: 'Muss eine Forschungsreihe voll sein, bevor sie getestet wird?',
    answer: 'Nein. Ein Würfel genügt. Voll sein muss sie für das Heilmittel.',
  },
  'marker-and-epidemic': {
    question: 'Verbraucht eine Epidemie einen ganzen Quarantänemarker?',
    answer: 'Nein. Eine Stufe deckt alle ihre Würfel ab.',
  },
  'superbug-cure-wins': {
    question: 'Genügt es, den Superkeim zu heilen?',
    answer: 'Nein. Violett muss auch ausgerottet sein.',
  },
  'clear-the-board': {
    question: 'Müssen wir das Spielbrett räumen, um zu gewinnen?',
    answer: 'Nein. Das letzte Heilmittel gewinnt sofort.',
  },
  'last-cube': {
    question: 'Wir haben den letzten Würfel einer Farbe gelegt. Haben wir verloren?',
    answer: 'Noch nicht. Ihr verliert, wenn ein weiterer gebraucht wird.',
  },
  'last-player-card': {
    question: 'Wir haben die letzte Spielerkarte gezogen. Haben wir verloren?',
    answer:
      'Noch nicht. Der nächste Spieler führt noch seine Aktionen aus und kann gewinnen. Ihr verliert, wenn er nachziehen muss.',
  },
  'last-infection-rate': {
    question: 'Verlieren wir, wenn die Infektionsquote das Ende ihrer Leiste erreicht?',
    answer: 'Nein, außer ihr spielt mit dieser Hausregel.',
  },
};
