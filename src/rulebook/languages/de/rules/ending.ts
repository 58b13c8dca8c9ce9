import type { Rules } from '../../../translation.js';

export const ending: Rules = {
  'ending.win': {
    title: 'Der Sieg',
    text: 'Das Team gewinnt sofort, wenn jede Krankheit geheilt ist; dazu braucht es <each>{colors, plural, one {# Heilmittel} other {# Heilmittel}}</each>. Auf dem Spielbrett dürfen noch Würfel liegen.',
    keywords: 'Ziel des Spiels, alle ausrotten um zu gewinnen, Spielende',
    examples: [
      'Das vierte Heilmittel gewinnt, was auch auf dem Spielbrett liegt',
      'Das dritte Heilmittel gewinnt Hot Zone',
    ],
  },
  'ending.outbreaks': {
    title: 'Niederlage durch Ausbrüche',
    text: 'Mit Ausbruch Nummer <each>{losingOutbreak, number}</each> ist das Spiel verloren, noch bevor er einen Würfel legt.',
    keywords: 'wie viele Ausbrüche, Ausbruchsleiste, Spielende, Schluss, vorbei, zu viele Ausbrüche',
    examples: [
      'Das Spiel endet beim achten Ausbruch, selbst mit drei Heilmitteln',
      'Hot Zone übersteht einen dritten Ausbruch, aber keinen vierten',
    ],
  },
  'ending.cubes': {
    title: 'Niederlage durch fehlende Würfel',
    text: 'Würfel werden einzeln gelegt, und das Team verliert, wenn einer gebraucht wird, der nicht im Vorrat ist. Ein leerer Vorrat allein ist keine Niederlage, ebenso wenig ein verhinderter Würfel.',
    keywords:
      'keine Würfel mehr, Würfel gehen aus, ausgegangen, Spielende, Vorrat leer, nicht genug Würfel, reichen nicht',
    examples: [
      'Der letzte Würfel kann gelegt werden, mit dem nächsten ist das Spiel verloren',
      'Ein verhinderter Würfel wird nicht gebraucht',
      'Eine Epidemie legt die vorhandenen Würfel, dann ist das Spiel verloren',
    ],
  },
  'ending.player-deck': {
    title: 'Niederlage durch den Spielerstapel',
    text: 'Das Team verliert, wenn nachgezogen werden muss und der Spielerstapel {cardsPerDraw, plural, one {leer ist} other {weniger als # Karten hat}}. Die Aktionen davor werden noch gespielt und können den Sieg bringen.',
    keywords:
      'Nachziehstapel leer, keine Spielerkarten mehr, Karten gehen aus, Spielende, Ablagestapel der Spielerkarten neu mischen',
    examples: [
      'Eine Karte ist zu wenig und bleibt liegen',
      'Der Zug nach den letzten zwei Karten kann noch gewinnen',
    ],
  },
  'ending.final': {
    title: 'Das erste Spielende ist endgültig',
    text: 'Das Spiel hält beim ersten Ende an, auch mitten in einer Kettenreaktion, und dieses Ende wird festgehalten. Danach kann nichts mehr gespielt werden, auch kein Ereignis.',
    examples: [
      'Ein achter Ausbruch in einer Kettenreaktion beendet die Kette',
      'Fehlende Würfel beenden das Spiel vor dem noch ausstehenden Ausbruch',
    ],
  },
};
