import type { Rules } from '../../../translation.js';

export const emergencies: Rules = {
  'emergency.setup': {
    title: 'Aufbau der Notfallereignisse',
    text: 'So viele Notfälle, wie es Epidemien gibt, werden unbesehen aus den zehn gezogen, und in jeden Teilstapel des Spielerstapels wird einer gemischt.',
    keywords: 'wie viele Notfälle',
    examples: ['Jeder der fünf Teilstapel enthält einen Notfall'],
  },
  'emergency.draw': {
    title: 'Einen Notfall ziehen',
    text: 'Ein Notfall ist zwingend und wird beim Ziehen abgehandelt. Für ihn wird keine Karte nachgezogen. Er ist kein Ereignis und kommt nie auf eine Hand.',
    keywords: 'Notfall gezogen',
    examples: ['Wird ein Notfall mitgezogen, kommt eine Karte auf die Hand'],
  },
  'emergency.order': {
    title: 'Die Reihenfolge der Notfälle',
    text: 'Ein Notfall kommt vor einer Epidemie oder einem Mutationsereignis, die mit ihm gezogen wurden. Bei mehreren wählt der Spieler am Zug jeweils den nächsten. Dass zwischen den Karten Ereignisse spielbar sind und das übliche Handkartenlimit auf sie alle wartet, sind Auslegungen.',
    examples: [
      'Der Notfall kommt zuerst, und ein Ereignis kann ihm folgen',
      'Der Spieler am Zug wählt den ersten von zweien',
      'Er kommt vor einem Mutationsereignis, ohne Wahl',
    ],
  },
  'emergency.ongoing': {
    title: 'Andauernde und verzögerte Notfälle',
    text: 'Ein andauernder Notfall endet, wenn der nächste Notfall gleich welcher Art abgehandelt ist. Ein verzögerter endet mit dem nächsten Ausbruch, und kein Notfall beendet ihn. Dass ein Mutationsereignis keinen von beiden beendet, dass Schutz und Marker gegen Notfälle helfen und dass diese eine unterste Karte übergehen, die keine Stadt zeigt, sind Auslegungen.',
    keywords: 'wie lange gilt',
    examples: [
      'Der nächste Notfall beendet den andauernden, nicht den verzögerten',
      'Ein Mutationsereignis beendet ihn nicht',
    ],
  },
  'emergency.cdc-planes-grounded': {
    title: 'CDC-Flugverbot',
    text: 'Andauernd. Es gibt weder Direkt-, Charter- oder Shuttleflüge noch die Luftbrücke. Der Logistiker entsendet weiterhin eine Figur zu einer anderen, und Betriebsexperte und Pilot behalten ihre eigenen Flüge. Dass auch die Bewegungen des Ersthelfers und anderer Ereignisse erlaubt sind, ist eine Auslegung.',
    examples: [
      'Drei Flüge und die Luftbrücke werden abgelehnt, doch der Betriebsexperte fliegt',
      'Der Ersthelfer und die Krisensitzung bewegen weiterhin Figuren',
    ],
  },
  'emergency.limited-options': {
    title: 'Begrenzte Mittel, in „Ausnahmezustand“',
    text: 'Andauernd. Das Handkartenlimit liegt bei {limit, number}, das des Archivars bei {handLimit, number}. Wer darüber liegt, wirft jetzt ab oder spielt Ereignisse, in beliebiger Reihenfolge. Dass dies auch zwischen gezogenen Karten geschieht, in Sitzreihenfolge ab dem Spieler am Zug, ist eine Auslegung.',
    examples: ['Ein Mitspieler wirft vor der mitgezogenen Epidemie ab', 'Der Archivar behält sieben Karten'],
  },
  'emergency.time-runs-out': {
    title: 'Die Zeit läuft ab',
    text: 'Andauernd. Der Spieler am Zug zieht jetzt eine weitere Spielerkarte, und in späteren Zügen werden {cards, number} gezogen. Dass sich die zusätzliche Karte in der üblichen Reihenfolge unter die noch wartenden einreiht, ist eine Auslegung. Ebenso, dass das Team verliert, wenn sie nicht gezogen werden kann oder weniger Karten übrig sind, als ein späterer Zug ziehen muss.',
    examples: [
      'Jetzt kommt eine weitere Karte, und der nächste Zug zieht drei',
      'Ein Notfall, den sie bringt, kommt vor der wartenden Epidemie',
      'Die zusätzliche Karte fehlt',
      'Zwei Karten sind für einen späteren Zug zu wenig',
    ],
  },
  'emergency.containment-failure': {
    title: 'Gescheiterte Eindämmung',
    text: 'Verzögert. Der nächste Ausbruch schickt 2 Würfel über jede Verbindung, und eine Nachbarstadt, die 2 hatte, geht auf 3 und hat einen Ausbruch. Mit „Hoch ansteckend“ summiert sich das nicht. Der Rest ist eine Auslegung: Die späteren Ausbrüche der Kette schicken 1, eine Nachbarstadt, die 3 hatte, hat einen einzigen Ausbruch, und bei einer Sperrzone werden Nachbarstädte nur aufgefüllt.',
    examples: [
      'Osaka schickt zwei Würfel über jede Verbindung, Tokio einen',
      '„Hoch ansteckend“ fügt nichts hinzu, und bei der Sperrzone wird Tokio nur aufgefüllt',
    ],
  },
  'emergency.widespread-panic': {
    title: 'Massenpanik',
    text: 'Verzögert. Der nächste Ausbruch zählt um eins mehr. Mit der Abwärtsspirale zählt er 3.',
    examples: [
      'Beide verzögerten Karten wirken auf einen Ausbruch und enden',
      'Mit der Abwärtsspirale zählt er drei',
    ],
  },
  'emergency.disease-hot-spot': {
    title: 'Krankheitsherd',
    text: 'Einmalig. Die Stadt der untersten Infektionskarte erhält 3 Würfel, sofern ihre Farbe nicht ausgerottet ist. Hatte sie schon welche, wird sie auf 3 aufgefüllt und hat einen Ausbruch. Die Karte wird abgelegt, und es gibt keine Verschärfung. Dass dies keine Epidemie ist, weder für eine Hausregel noch für jemanden, der auf eine reagiert, ist eine Auslegung.',
    examples: ['Santiago wird aufgefüllt und hat einen Ausbruch, und der Ersthelfer kann nicht reagieren'],
  },
  'emergency.disease-zones-expand': {
    title: 'Wachsende Seuchengebiete',
    text: 'Einmalig. Jede Stadt erhält einen Würfel jeder Farbe, die dort liegt, außer ihrer eigenen und Violett, und ein vierter Würfel ist ein Ausbruch. Der Rest ist eine Auslegung: Welche Städte und Farben wachsen, wird zuerst festgelegt, und alles gilt als eine Karte. Farbe für Farbe werden die Würfel in der Reihenfolge der Städte-IDs gelegt, dann laufen ihre Ausbrüche als eine Kettenreaktion ab.',
    examples: [
      'Nur der schwarze Würfel in Madrid vermehrt sich',
      'Lima erhält seinen eigenen Würfel vor dem Ausbruch in Santiago, und eine davon erreichte Stadt erhält keinen weiteren',
    ],
  },
  'emergency.logistics-failure': {
    title: 'Logistikausfall, in „Ausnahmezustand“',
    text: 'Einmalig. Dieser Zug hat zwei Infektionsphasen, und „Eine ruhige Nacht“ lässt eine davon entfallen. Der Rest ist eine Auslegung: Es entfällt die nächste noch nicht begonnene Phase. Jede Phase hat ihre eigene Karte für „Erhöhte Ansteckung“, und ein während der ersten gespieltes Reiseverbot gilt für die zweite.',
    examples: [
      '„Eine ruhige Nacht“, während der ersten Phase gespielt, lässt die zweite entfallen',
      'Ein Reiseverbot lässt der zweiten Phase eine Karte',
    ],
  },
  'emergency.patient-zero': {
    title: 'Patient Null',
    text: 'Andauernd. Die unterste Infektionskarte wird beiseitegelegt und am Ende dieses Notfalls abgelegt. In jedem Zug erhält ihre Stadt vor der Infektionsphase einen Würfel, auch von einer ausgerotteten Farbe. Der Rest ist eine Auslegung: Der Notfall beginnt in dem Zug, in dem er gezogen wird, und wirkt einmal pro Zug, nach dem Handkartenlimit, auch wenn der Zug keine oder zwei Infektionsphasen hat. Davor und danach sind Ereignisse spielbar. Eine ausgerottete Krankheit bleibt es, doch diese Würfel lassen sich behandeln, und ihre Ausbrüche zählen und breiten sich aus.',
    keywords: 'Patient Null, Patient Zero',
    examples: [
      'Lima erhält noch im selben Zug einen Würfel, auch in einer ruhigen Nacht',
      'Eine ausgerottete Farbe bricht aus, breitet sich aus und bleibt ausgerottet',
      'Der nächste Notfall bringt die Karte auf den Ablagestapel',
    ],
  },
  'emergency.sanitation-breakdown': {
    title: 'Hygienenotstand',
    text: 'Einmalig. Der Marker der Infektionsquote rückt ein Feld vor, sofern er nicht auf dem letzten steht. Von da an folgt die Quote dem Marker und nicht mehr der Zahl der Epidemien. Dass dies keine Epidemie ist, weder für eine Hausregel noch für jemanden, der auf eine reagiert, ist eine Auslegung.',
    examples: [
      'Nach zwei Epidemien erhöht er die Quote auf 3',
      'Wird so das letzte Feld erreicht, ist das mit der Hausregel keine Niederlage',
    ],
  },
};
