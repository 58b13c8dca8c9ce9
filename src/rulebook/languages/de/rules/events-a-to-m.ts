import type { Rules } from '../../../translation.js';

export const eventsAToM: Rules = {
  'event.advance-team': {
    title: 'Vorauskommando',
    text: 'Ein Ausbruch entfällt, wenn er kommt, bevor der Spieler am Zug seinen nächsten Zug beginnt. Die Karte liegt auf dem Tisch, bis sie einen verhindert hat oder abgelaufen ist. Waren mehrere Würfel fällig, wird die Stadt trotzdem auf drei aufgefüllt. Der Rest ist eine Auslegung: Sie verhindert ohne Wahl den ersten Ausbruch, der wirklich stattfände; ein Schutz oder Marker wirkt also vor ihr. Die Zahl der Ausbrüche steigt nicht, nichts breitet sich aus, und verzögerte Notfälle warten weiter, doch die Stadt kann durch dieselbe Infektionskarte keinen weiteren Ausbruch haben.',
    examples: [
      'Es verhindert den ersten Ausbruch, nicht den zweiten',
      'Die Stadt einer Epidemie wird trotzdem auf drei aufgefüllt',
      'Ein Marker wirkt vorher, und ein verzögerter Notfall überdauert es',
      'Ungenutzt läuft es nach einer Runde ab',
    ],
  },
  'event.airlift': {
    title: 'Luftbrücke',
    text: 'Bewege eine beliebige Figur in eine beliebige andere Stadt.',
    keywords: 'Lufttransport',
    examples: ['Die Luftbrücke eines Mitspielers bewegt den Spieler am Zug, ohne Aktion'],
  },
  'event.airlift.hot-zone': {
    title: 'Luftbrücke, in Hot Zone',
    text: 'Als die vier Ereignisse von Hot Zone werden „Luftbrücke“, „Eine ruhige Nacht“, „Geliehene Zeit“ und „Fernbehandlung“ angenommen. Wie in Pandemic bewegt die Luftbrücke eine beliebige Figur in eine beliebige andere Stadt.',
    examples: ['Die Luftbrücke bringt einen Mitspieler quer über das Spielbrett'],
  },
  'event.borrowed-time': {
    title: 'Geliehene Zeit',
    text: 'Der Spieler am Zug erhält zwei Aktionen. Das Ereignis ist bis zum Nachziehen dieses Zuges spielbar, auch nach dem Passen.',
    keywords: 'zusätzliche Aktionen',
    examples: [
      'Die Aktionen erhält der Spieler am Zug, nicht der Besitzer',
      'Nach dem Passen gibt es zwei Aktionen, aber keine der verfallenen',
      'Nach dem Nachziehen muss es bis zum nächsten Zug warten',
    ],
  },
  'event.borrowed-time.on-the-brink': {
    title: 'Geliehene Zeit, in „Auf Messers Schneide“',
    text: 'Ein Ereignis der Aktionsphase. Der Spieler am Zug erhält zwei Aktionen. Das Ziehen der Karte eröffnet den Zug nicht neu.',
    examples: ['Nach dem Passen gibt es zwei Aktionen', 'Wer es eben gezogen hat, kann es nicht spielen'],
  },
  'event.emergency-conference': {
    title: 'Krisensitzung',
    text: 'Ein Spieler wird benannt, und jede andere Figur darf in seine Stadt gehen. Dass sich mindestens eine Figur bewegt und keine, die festgehalten wird oder schon dort steht, ist eine Auslegung. Ebenso, dass sie in Sitzreihenfolge ab dem Spieler am Zug ankommen.',
    examples: ['Zwei Figuren kommen nach Lima, in Sitzreihenfolge ab dem Spieler am Zug'],
  },
  'event.emergency-response': {
    title: 'Noteinsatz',
    text: 'Direkt nach einer Epidemie geht die Figur eines Spielers in deren Stadt, und dieser Spieler behandelt dort ohne Aktion.',
    examples: [
      'Der Sanitäter geht nach Lima und nimmt alle Würfel',
      'In der Labor-Herausforderung liefert diese Behandlung eine Probe',
    ],
  },
  'event.forecast': {
    title: 'Prognose',
    text: 'Sieh dir die obersten sechs Infektionskarten an, oder alle, wenn es weniger sind, und lege sie in beliebiger Reihenfolge zurück.',
    keywords: 'sortieren',
    examples: [
      'Die erste Karte in der Reihenfolge einer Prognose wird zuerst gezogen',
      'Der Tisch merkt sich die Reihenfolge einer Prognose',
      'Ein Stapel aus zwei Karten zeigt zwei',
    ],
  },
  'event.forecast.order': {
    title: 'Eine Prognose ordnen',
    text: 'Wer die Prognose gespielt hat, legt genau die gezeigten Karten zurück. Bis dahin kann nichts anderes gespielt werden, auch kein Ereignis.',
    examples: ['Das Spiel wartet auf die Reihenfolge und geht dann an derselben Stelle weiter'],
  },
  'event.forecast.commit': {
    title: 'Die Prognose wird vor dem Ansehen ausgegeben',
    text: 'Die Prognose wird abgelegt, bevor die Infektionskarten angesehen werden, und bei leerem Infektionsstapel ist sie nicht spielbar.',
    examples: [
      'Die Karte liegt schon im Ablagestapel, wenn die sechs zu sehen sind',
      'Ein leerer Stapel hat nichts zu zeigen',
    ],
  },
  'event.government-grant': {
    title: 'Staatlicher Zuschuss',
    text: 'Stelle eine Forschungsstation in eine beliebige Stadt, die keine hat. Das kostet keine Stadtkarte, und keine Figur muss dort stehen.',
    examples: ['Eine Station entsteht fern von allen Figuren, aber nicht in einer Stadt, die schon eine hat'],
  },
  'event.government-grant.move': {
    title: 'Staatlicher Zuschuss, wenn alle Stationen stehen',
    text: 'Wenn {maxStations, plural, one {die einzige Station des Spiels auf dem Spielbrett steht} other {alle # Stationen des Spiels auf dem Spielbrett stehen}}, und nur dann, verlegt „Staatlicher Zuschuss“ eine.',
    examples: ['Stehen sechs, verlegt der Zuschuss eine', 'Stehen weniger, verlegt er keine'],
  },
  'event.improved-sanitation': {
    title: 'Bessere Hygiene',
    text: 'Eine Runde lang nimmt jede Behandlung einen weiteren Würfel derselben Farbe aus dieser Stadt, sofern einer dort liegt. Kein anderes Entfernen wird verstärkt.',
    examples: [
      'Eine Behandlung nimmt zwei Würfel, die nächste den übrigen',
      'Das Entfernen der Virologin wird nicht verstärkt',
    ],
  },
  'event.infection-rumor': {
    title: 'Gerücht',
    text: 'Direkt vor der Infektionsphase sieht der Besitzer so viele Karten oben vom Infektionsstapel, wie die Infektionsquote angibt, legt eine ohne Wirkung ab und die übrigen zurück. Die Phase hat dann eine Karte weniger. Dass sie ihre Reihenfolge behalten, der ganze Tisch sie erfährt und bis zur Wahl nichts anderes gespielt wird, sind Auslegungen.',
    examples: ['Von Lima und Osaka wird nur Lima infiziert'],
  },
  'event.infection-rumor.details': {
    title: 'Einzelheiten zum Gerücht',
    text: 'Es wird gespielt, sobald die gezogenen Karten abgehandelt sind, auch während ein Abwurf aussteht, und vor der ersten Karte einer Phase, die nicht entfällt. Es gilt nur für diese Phase. Es braucht eine Karte im Stapel, mischt nie neu und zählt eine Mutations- oder Superkeimkarte wie jede andere. Bei einem Reiseverbot zeigt es eine Karte, und die Phase hat keine.',
    examples: [
      'Vor dem Nachziehen ist es zu früh, nach der ersten Karte zu spät',
      'Vor einer ruhigen Nacht ist es nicht spielbar',
      'Ein leerer Stapel wird dafür nicht neu gemischt',
      'Bei einem Reiseverbot wird keine Stadt infiziert',
    ],
  },
  'event.infection-zone-ban': {
    title: 'Sperrzone',
    text: 'Eine Runde lang löst kein Ausbruch einen weiteren aus: Eine Nachbarstadt erhält nur Würfel, bis dort drei liegen.',
    examples: ['Osaka hat einen Ausbruch, das volle Tokio nicht'],
  },
  'event.local-initiative': {
    title: 'Örtliche Initiative',
    text: 'Eine beliebige Stadt ohne Marker wird unter Quarantäne gestellt. Dass ein Marker verlegt wird, wenn alle ausliegen, ist eine Auslegung.',
    examples: ['Liegen alle vier Marker aus, wird einer nach Lima verlegt'],
  },
  'event.mobile-hospital': {
    title: 'Mobiles Krankenhaus',
    text: 'Ein Ereignis der Aktionsphase. Für den Rest des Zuges nimmt jede Fahrt der eigenen Figur des Spielers am Zug einen Würfel aus der erreichten Stadt. Das geschieht nach dem Entfernen durch den Eindämmungsspezialisten. Es ist keine Behandlung, kann aber ausrotten.',
    examples: [
      'Jede Fahrt nimmt einen Würfel, sofern einer da ist, ein Flug keinen',
      'Der Eindämmungsspezialist wirkt zuerst, also verschwinden beide Würfel, und die Farbe ist ausgerottet',
      'Es endet mit dem Zug',
    ],
  },
  'event.mobile-hospital.details': {
    title: 'Einzelheiten zu „Mobiles Krankenhaus“',
    text: 'Das Entfernen ist Pflicht und kommt auch nach dem des Sanitäters. Selbst von einer geheilten Farbe nimmt es nur einen Würfel. Für alle anderen Figuren gilt es nicht.',
    examples: [
      'Der Sanitäter räumt zuerst die geheilte Farbe, dann verschwindet ein anderer Würfel',
      'Die eigene Fahrt des Logistikers nimmt einen geheilten Würfel, keine andere Bewegung nimmt einen',
    ],
  },
  'event.mobile-hospital.choice': {
    title: '„Mobiles Krankenhaus“ bei mehreren Farben',
    text: 'Liegen in der Stadt Würfel mehrerer Farben, wählt der Spieler am Zug einen, bevor etwas anderes gespielt wird.',
    examples: ['Auch nach der letzten Aktion kommt zuerst die Wahl'],
  },
  'event.commercial-travel-ban': {
    title: 'Reiseverbot',
    text: 'Die Infektionsquote gilt als 1, bis der Spieler, der beim Ausspielen am Zug war, seinen nächsten Zug beginnt. Bis dahin liegt die Karte auf dem Tisch: auf keiner Hand, nicht reserviert und in keinem Stapel. Dann kommt sie auf den Spielerablagestapel oder, wenn sie reserviert war, aus dem Spiel.',
    keywords: 'wie lange',
    examples: [
      'Das Verbot eines Mitspielers dauert eine Runde und wird erst dann abgelegt',
      'Ein reserviertes Verbot kommt aus dem Spiel, wenn es endet',
    ],
  },
  'event.commercial-travel-ban.details': {
    title: 'Einzelheiten zum Reiseverbot',
    text: 'Epidemien rücken den Marker der Quote weiterhin vor. Eine Infektionsphase, die schon eine Karte aufgedeckt hat, behält ihre Kartenzahl. Entfällt eine Phase durch „Eine ruhige Nacht“, dauert das Verbot nicht länger. Es endet vor der Vorschau der Problemlöserin.',
    examples: [
      'Eine Epidemie während des Verbots erhöht die Quote, die danach gilt',
      'Nach der ersten von drei Karten gespielt, verkürzt es erst die nächste Phase',
      'Es endet nach einer ruhigen Nacht pünktlich, und bevor die Problemlöserin schaut',
    ],
  },
};
