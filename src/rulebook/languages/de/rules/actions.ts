import type { Rules } from '../../../translation.js';

export const actions: Rules = {
  'move.drive': {
    title: 'Fahren/Fähre',
    text: 'Gehe für eine Aktion über eine Verbindung in eine Nachbarstadt.',
    keywords: 'Auto, Schiff, bewegen, Linie, Rand der Weltkarte',
    examples: [
      'Eine Fahrt folgt einer Verbindung, auch über den Pazifik',
      'Auf dem Spielbrett von Hot Zone ist Chicago zwei Fahrten von Atlanta entfernt',
    ],
  },
  'move.direct-flight': {
    title: 'Direktflug',
    text: 'Wirf für eine Aktion die Karte einer Stadt ab und gehe in diese Stadt.',
    keywords: 'fliegen, Zielstadt, welche Karte zum Fliegen, Karte abgeben',
    examples: [
      'Es zahlt die Karte des Ziels, und sie muss auf der eigenen Hand sein',
      'Die Karte Seattle fliegt eine Figur nach Seattle',
    ],
  },
  'move.charter-flight': {
    title: 'Charterflug',
    text: 'Wirf für eine Aktion die Karte der Stadt ab, in der du stehst, und gehe in eine beliebige andere Stadt.',
    keywords:
      'fliegen, überall hin, welche Karte zum Fliegen, irgendwohin fliegen, Karte abgeben, aktuelle Stadt, Standort',
    examples: [
      'Es zahlt die Karte des Abflugorts; die des Ziels genügt nicht',
      'Die Karte Atlanta fliegt eine Figur von Atlanta überallhin',
    ],
  },
  'move.shuttle-flight': {
    title: 'Shuttleflug',
    text: 'Gehe für eine Aktion von einer Stadt mit Forschungsstation in eine beliebige andere Stadt mit Forschungsstation. Das kostet keine Karte.',
    keywords: 'Zubringerflug, zwischen Stationen fliegen, von Station zu Station',
    examples: ['Ein Shuttleflug braucht an beiden Enden eine Station'],
  },
  'move.elsewhere': {
    title: 'Eine Bewegung führt woandershin',
    text: 'Keine Bewegung endet in der Stadt, in der sie begann. Mit einem Flug wird man also keine Karte los, ohne die Stadt zu verlassen.',
    keywords: 'dieselbe Stadt, stehen bleiben',
    examples: [
      'Kein Flug führt von Atlanta nach Atlanta',
      'Eine Figur wird weder in ihre eigene Stadt gefahren noch dorthin entsandt',
    ],
  },
  'station.build': {
    title: 'Forschungsstation bauen',
    text: 'Wirf für eine Aktion die Karte der Stadt ab, in der du stehst, und stelle dort eine Forschungsstation auf. Eine Stadt hat höchstens eine.',
    keywords: 'Labor bauen',
    examples: ['Zum Bauen braucht es die Karte einer Stadt ohne Station'],
  },
  'station.limit': {
    title: 'Die Zahl der Stationen',
    text: 'Das Spiel hat {maxStations, plural, one {# Forschungsstation} other {# Forschungsstationen}}. Ist keine mehr übrig, und nur dann, wählt der Bauende eine auf dem Spielbrett und verlegt sie in die neue Stadt.',
    keywords: 'wie viele Stationen, alle Stationen gebaut, versetzen, abreißen',
    examples: [
      'Für die siebte Station wird eine der sechs verlegt',
      'Die sechste Station kann keine verlegte sein',
    ],
  },
  'station.fixed': {
    title: '{start} ist die einzige Station von Hot Zone',
    text: 'In Hot Zone gibt es weder das Bauen noch den Shuttleflug. Die einzige Forschungsstation bleibt in {start}.',
    examples: ['Die Karte Miami baut nichts in Miami'],
  },
  'treat.cube': {
    title: 'Krankheit behandeln',
    text: 'Lege für eine Aktion einen Würfel beliebiger Farbe aus deiner Stadt in den Vorrat zurück.',
    keywords:
      'Würfel entfernen, Behandlung, Würfel vom Spielbrett nehmen, Würfel loswerden, Krankheit bekämpfen',
    examples: [
      'Jede Farbe in der Stadt lässt sich behandeln, aber keine, die dort fehlt',
      'Eine Aktion behandelt einen Würfel',
    ],
  },
  'treat.cured': {
    title: 'Eine geheilte Krankheit behandeln',
    text: 'Ist eine Krankheit geheilt, legt jeder Spieler mit einer einzigen Behandlung alle ihre Würfel aus der Stadt zurück.',
    keywords:
      'alle Würfel entfernen, nach dem Heilmittel, was bringt ein Heilmittel, Heilmittel entdeckt, was ändert sich, Vorteil',
    examples: [
      'Jeder behandelt alle Würfel einer geheilten Farbe mit einer Aktion',
      'Ein Heilmittel beschleunigt nur die Behandlung seiner eigenen Farbe',
    ],
  },
  'share.together': {
    title: 'Wissen teilen',
    text: 'Für eine Aktion wechselt eine Karte zwischen dir und einem anderen Spieler in deiner Stadt, in beliebiger Richtung.',
    keywords: 'Karten tauschen, Karte geben, Karte nehmen, Mitspieler, gleiche Stadt',
    examples: [
      'Eine Karte kann gegeben und zurückgenommen werden, für je eine Aktion',
      'Zum Teilen gehören zwei Spieler, und einer davon ist am Zug',
      'Eine Nachbarstadt ist nicht nah genug',
    ],
  },
  'share.matching-card': {
    title: 'Die geteilte Karte passt zur Stadt',
    text: 'Geteilt werden darf nur die Karte der Stadt, in der die beiden Spieler stehen. Nur die Forscherin ist davon befreit.',
    keywords: 'Karten tauschen, Karte geben',
    examples: [
      'In Atlanta wechselt nur die Karte Atlanta, und nur von dem, der sie hat',
      'Die Karte Miami wechselt in Miami den Besitzer',
    ],
  },
  'share.city-cards-only': {
    title: 'Ereignisse wechseln nie den Besitzer',
    text: 'Nur Stadtkarten können geteilt werden. Ein Ereignis bleibt bei dem, der es gezogen hat, selbst bei der Forscherin.',
    keywords: 'Ereigniskarte weitergeben',
    examples: [
      'Nicht einmal die Forscherin gibt ein Ereignis ab',
      'Ein Ereignis kann auch nicht genommen werden',
    ],
  },
  'cure.station': {
    title: 'Heilmittel entdecken',
    text: 'Ein Heilmittel wird für eine Aktion an einer beliebigen Forschungsstation entdeckt. Die Farbe der Stadt spielt keine Rolle.',
    keywords: 'Krankheit heilen, wo heilen, Heilmittel an der Station',
    examples: [
      'Ein Heilmittel braucht eine Station und rottet eine Farbe aus, die nicht auf dem Spielbrett liegt',
      'In Hot Zone werden Heilmittel in Atlanta entdeckt',
    ],
  },
  'cure.cards': {
    title: 'Die Karten für ein Heilmittel',
    text: 'Ein Heilmittel kostet genau <each>{cureCards, number}</each> Stadtkarten seiner Farbe, alle von der eigenen Hand. Wer mehr hat, wählt, welche er abwirft.',
    keywords: 'wie viele Karten brauche ich, Karten zusammenlegen, gleiche Farbe, Karten sammeln',
    examples: [
      'Fünf Karten der Farbe heilen sie: nicht vier, nicht sechs und keine andere Farbe',
      'In Hot Zone heilen vier Karten, und ein Ereignis zählt nicht dazu',
    ],
  },
  'cure.once': {
    title: 'Eine Krankheit wird nur einmal geheilt',
    text: 'Geheilt werden kann nur eine Krankheit, die noch kein Heilmittel hat.',
    examples: [
      'Eine ausgerottete Krankheit kann nicht erneut geheilt werden',
      'Eine geheilte Krankheit kann nicht erneut geheilt werden',
    ],
  },
  'cure.still-spreads': {
    title: 'Eine geheilte Krankheit breitet sich weiter aus',
    text: 'Ein Heilmittel entfernt keine Würfel. Bis eine geheilte Krankheit ausgerottet ist, werden ihre Würfel weiter gelegt, und sie bricht weiter aus.',
    keywords: 'trotz Heilmittel, neue Würfel, ausbreiten, Heilmittel schon entdeckt, weiter infiziert',
    examples: [
      'Eine Krankheit bricht noch im Zug ihrer Heilung aus',
      'Die Infektionskarte einer geheilten Krankheit bringt einen Würfel',
    ],
  },
  'cure.sequence': {
    title: 'Was auf ein Heilmittel folgt',
    text: 'Das letzte Heilmittel gewinnt sofort, bevor irgendetwas anderes geschieht. Nach jedem anderen verlassen die Würfel dieser Farbe die Stadt des Sanitäters, und erst dann wird die Ausrottung geprüft.',
    examples: [
      'Ein Heilmittel rottet eine Krankheit aus, deren letzte Würfel beim Sanitäter liegen',
      'Das letzte Heilmittel gewinnt, bevor der Sanitäter wirkt',
    ],
  },
};
