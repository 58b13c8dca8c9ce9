import type { Rules } from '../../../translation.js';

export const lab: Rules = {
  'lab.setup': {
    title: 'Aufbau des Labors',
    text: 'Das Labor hat fünf Schalen, alle leer: zwei Probenschalen, die Zentrifuge, die Trennschale und die Wachstumsschale. Es hat zwei Forschungsreihen, die jeweils offen sind, solange eine Sequenzkarte darauf liegt. Die 14 Sequenzkarten werden gemischt, und die oberste öffnet die obere Reihe; die untere ist anfangs geschlossen. Der Feldforscher spielt nicht mit.',
    examples: ['Die obere Reihe ist offen und nicht zugeordnet, die untere geschlossen'],
  },
  'lab.sequence-cards': {
    title: 'Die Sequenzkarten',
    text: 'Von den 14 Sequenzkarten erlauben vier eine Krankheit und haben 4 Felder ihrer Farbe. Sechs erlauben eine von zweien und haben 3 Felder der einen Farbe, 1 der anderen und 2 graue. Vier erlauben jede Krankheit und haben 4 Felder einer Farbe, je 1 von zwei anderen und 2 graue. Die Felder beruhen auf einer einzigen Auswertung von Fotos der Karten.',
    examples: ['Eine Karte für zwei Krankheiten braucht sechs Würfel, eine für beliebige acht'],
  },
  'lab.sample': {
    title: 'Ein behandelter Würfel als Probe',
    text: 'Entfernt eine Behandlung Würfel, darf der Spieler einen davon, nie mehr, statt in den Vorrat in eine der Probenschalen legen. Kein anderes Entfernen liefert einen Würfel für das Labor: weder ein Ereignis noch das kostenlose Räumen des Sanitäters noch die Fähigkeit einer anderen Rolle.',
    keywords: 'wie kommen Würfel ins Labor',
    examples: ['Von den drei Würfeln des Sanitäters kommt einer in die Schale'],
  },
  'lab.cubes': {
    title: 'Würfel im Labor',
    text: 'Würfel im Labor gehören nicht zum Vorrat, und Karten auf einer Reihe liegen in keinem Stapel. Die Würfel liegen nicht auf dem Spielbrett, verzögern also die Ausrottung nicht und bleiben auch danach verwendbar.',
    examples: [
      'Eine geheilte Farbe ist ausgerottet, sobald ihr letzter Würfel in die Schale geht, und er wird trotzdem verarbeitet',
    ],
  },
  'lab.actions': {
    title: 'Laboraktionen',
    text: 'Bestimmen, Verarbeiten, Testen und Sequenzieren kosten je eine Aktion, und die Figur muss an einer beliebigen Forschungsstation stehen. Die Reihen und Schalen gehören allen.',
    keywords: 'was kann man im Labor tun',
    examples: ['Eine Laboraktion braucht eine Station und eine Aktion'],
  },
  'lab.free-action': {
    title: 'Eine neue Station bringt eine Laboraktion',
    text: 'Wer eine Forschungsstation baut, darf sofort eine kostenlose Laboraktion ausführen. „Staatlicher Zuschuss“ gibt sie dem, der ihn gespielt hat, auch wenn die neue Station anderswo steht. Der Rest ist eine Auslegung: Eine verlegte Station zählt, die Figur braucht keine Station, und es ist gleich, wer am Zug ist. Die Aktion wird vor jedem Ereignis oder Abwurf ausgeführt oder ausgeschlagen und verbraucht die kostenlose Laboraktion einer Rolle nicht.',
    examples: [
      'Der Bauende ordnet kostenlos eine Reihe zu, vor jedem Ereignis',
      'Der Zuschuss eines Mitspielers gibt sie diesem Mitspieler, fern von jeder Station',
      'Eine verlegte Station zählt, und auf die Aktion kann verzichtet werden',
    ],
  },
  'lab.roles': {
    title: 'Rollen im Labor',
    text: 'Drei Rollen erhalten einmal im eigenen Zug an einer Station eine kostenlose Laboraktion: Die Forscherin sequenziert, die Epidemiologin verarbeitet, und die Verbindungsfrau bestimmt oder testet. Ihre übrigen Fähigkeiten bleiben. Dass die kostenlose Aktion vor einer bezahlten genutzt wird, ist eine Auslegung.',
    examples: [
      'Das erste Sequenzieren der Forscherin ist kostenlos, das zweite nicht',
      'Die Epidemiologin verarbeitet nach der letzten Aktion und nimmt trotzdem eine Karte',
      'Für die Verbindungsfrau ist eine der beiden kostenlos',
    ],
  },
  'lab.process': {
    title: 'Probe verarbeiten',
    text: 'Das Verarbeiten leert eine Schale. Aus einer Probenschale gehen alle Würfel einer gewählten Farbe in die Zentrifuge, oder ein Würfel jeder Farbe geht in die Trennschale. Aus einer dieser beiden gehen alle Würfel in die Wachstumsschale. Aus jeder dieser drei gehen die passenden Würfel auf eine zugeordnete Reihe. Würfel, die nicht ankommen, gehen in den Vorrat, und die schon am Ziel liegenden bleiben. Dass die Schale einen Würfel enthalten muss, gegebenenfalls in der gewählten Farbe, und dass keiner auf die Reihe passen muss, sind Auslegungen.',
    examples: [
      'Die Zentrifuge behält alle Würfel einer Farbe',
      'Die Trennschale behält einen Würfel jeder Farbe, neben denen, die sie schon hat',
      'Würfel, die auf kein Feld passen, gehen alle in den Vorrat',
    ],
  },
  'lab.growth': {
    title: 'Die Wachstumsschale',
    text: 'Jeder Würfel, der in der Wachstumsschale ankommt, bringt einen zweiten seiner Farbe aus dem Vorrat mit. Reicht der Vorrat dafür nicht, verliert das Team, durch die erste Farbe, die fehlt.',
    keywords: 'Würfel vermehren, verdoppeln',
    examples: [
      'Nur die ankommenden Würfel werden verdoppelt',
      'Reicht der Vorrat nicht, ist das Spiel verloren',
    ],
  },
  'lab.spots': {
    title: 'Die Felder einer Reihe',
    text: 'Ein Feld nimmt einen Würfel seiner Farbe auf, ein graues einen der Krankheit der Reihe und ein Feld, dessen Farbe ausgerottet ist, einen beliebigen. Felder haben keine Reihenfolge. Der Rest ist eine Auslegung: Niemand wählt Felder. Jeder Würfel belegt zuerst ein Feld seiner Farbe oder ein passendes graues. Die Felder ausgerotteter Farben nehmen dann den Rest auf, in der Reihenfolge der Farben. Ein gelegter Würfel wird nie verdrängt, auch wenn „Versteckter Herd“ eine Ausrottung beendet.',
    examples: [
      'Rot füllt die grauen Felder, und ein gelber Würfel bleibt übrig',
      'Ist Gelb ausgerottet, nimmt sein Feld die erste übrige Farbe auf',
      'Ein Würfel behält das Feld einer Farbe, die „Versteckter Herd“ zurückgebracht hat',
    ],
  },
  'lab.characterize': {
    title: 'Krankheit bestimmen',
    text: 'Das Bestimmen ordnet einer offenen Reihe eine Krankheit zu, die ihre Karte erlaubt. Der Spieler legt eine Stadtkarte dieser Farbe auf die Reihe; für Violett die Karte einer Stadt, die gerade Violett hat. Ist der anderen Reihe dieselbe Krankheit zugeordnet, wird jene andere Reihe geschlossen: Ihre Sequenzkarte und Stadtkarten werden abgelegt, und ihre Würfel gehen in den Vorrat. Dass die Reihe nicht zugeordnet und die Krankheit nicht geheilt sein darf, ist eine Auslegung.',
    keywords: 'charakterisieren',
    examples: [
      'Eine rote Karte ordnet eine Reihe zu, die Rot erlaubt, aber nur einmal',
      'Die andere Reihe dieser Krankheit wird geschlossen',
      'Violett verlangt die Karte einer violetten Stadt, und für eine geheilte Krankheit taugt keine',
    ],
  },
  'lab.test': {
    title: 'Heilmittel testen',
    text: 'Das Testen braucht eine zugeordnete Reihe mit mindestens einem Würfel. Der Spieler legt eine Stadtkarte in der Farbe der Krankheit auf die Reihe: für Violett eine beliebige Stadtkarte, bei weltweiter Panik aber eine, deren Stadt Violett hat. Dann geht ein Würfel dieser Farbe aus einer beliebigen Stadt in den Vorrat. Das ist keine Behandlung, kann aber die Herausforderung „Mutation“ gewinnen. Dass eine Reihe nur einmal getestet wird, und das auch, wenn keine Stadt einen solchen Würfel hat, ist eine Auslegung.',
    examples: [
      'Der Test braucht einen Würfel auf der Reihe und nimmt einen vom Spielbrett',
      'Violett mit einer beliebigen Karte zu testen nimmt seinen letzten Würfel und gewinnt',
      'Bei weltweiter Panik muss die Stadt der Karte Violett haben',
    ],
  },
  'lab.sequence': {
    title: 'Krankheit sequenzieren',
    text: 'Beim Sequenzieren wird eine Sequenzkarte gezogen; ist der Stapel leer, werden zuvor die abgelegten gemischt. Der Spieler wirft sie ab, ersetzt die Karte einer offenen Reihe oder öffnet eine geschlossene, wozu mindestens zwei Forschungsstationen auf dem Spielbrett stehen müssen. Erlaubt die neue Karte die Krankheit der Reihe, bleibt diese zugeordnet und getestet und behält die passenden Würfel. Andernfalls werden ihre Stadtkarten abgelegt, ihre Würfel gehen in den Vorrat, und sie ist nicht mehr zugeordnet. Dass bis zur Wahl nichts anderes gespielt wird, ist eine Auslegung.',
    keywords: 'zweite Forschungsreihe öffnen',
    examples: [
      'Bei einer Karte, die Rot erlaubt, behält die Reihe ihre Würfel',
      'Jede andere Karte räumt die Reihe',
      'Mit zwei Stationen wird eine Karte abgeworfen, und die nächste öffnet die untere Reihe',
      'Ein leerer Stapel wird aus den abgelegten Karten neu gebildet',
    ],
  },
  'lab.cure': {
    title: 'Heilen im Labor',
    text: 'Ein Heilmittel braucht eine Reihe, die der Krankheit zugeordnet, getestet und voll ist. An einer beliebigen Forschungsstation wirft der Spieler dann für eine Aktion {cards, plural, one {# Stadtkarte} other {# Stadtkarten}} in der Farbe der Krankheit ab. Für Violett dürfen sie beliebige Farben haben, und keine muss eine Stadt mit Violett zeigen.',
    keywords: 'wie viele Karten im Labor',
    examples: [
      'Die Reihe muss zugeordnet, getestet und voll sein',
      'Drei beliebige Karten heilen Violett, selbst bei weltweiter Panik',
    ],
  },
  'lab.cure.cost': {
    title: 'Was die Kosten eines Heilmittels im Labor ändert',
    text: 'Was die Kosten eines Heilmittels ändert, betrifft nun {cards, plural, one {die # letzte Karte} other {die letzten # Karten}}: Die Wissenschaftlerin zahlt eine weniger, „Komplexe Molekülstruktur“ verlangt eine mehr, und „Durchbruch bei der Sequenzierung“ erspart eine. Dass die Paare der Virologin hier gelten, aber nicht beim Bestimmen oder Testen, ist eine Auslegung.',
    examples: [
      'Die Wissenschaftlerin zahlt zwei Karten',
      '„Komplexe Molekülstruktur“ verlangt vier, und die Virologin zahlt eine davon mit einem Paar',
    ],
  },
  'lab.cure.after': {
    title: 'Die Reihe nach einem Heilmittel',
    text: 'Die Sequenzkarte und die Stadtkarten der Reihe werden abgelegt, ihre Würfel gehen in den Vorrat, und für sie wird kostenlos und ohne Wahl eine neue Sequenzkarte gezogen. Dass all das bei einem siegbringenden Heilmittel entfällt, ist eine Auslegung.',
    examples: [
      'Die Reihe wird geleert und öffnet wieder',
      'Das letzte Heilmittel lässt die Reihe, wie sie ist',
    ],
  },
  'lab.win': {
    title: 'Eine Krankheit, die nie aufgetreten ist',
    text: 'Würde das Team durch fehlende Spielerkarten verlieren und hatte keine ungeheilte Krankheit je einen Würfel in einer Stadt, gewinnt es stattdessen.',
    examples: [
      'Rot ist nie aufgetreten, also bringt der leere Stapel den Sieg',
      'Rot lag schon auf dem Spielbrett, also bringt der leere Stapel die Niederlage',
      'Der erste Würfel einer Krankheit zählt für immer',
    ],
  },
};
