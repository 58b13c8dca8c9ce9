import { stemmer } from '@orama/stemmers/german';
import type { SearchWords } from '../../language.js';

/** Roles whose names the stemmer would cut down to a common word. */
const WHOLE_WORDS = /^(forscher|logistiker|oberst)/;

function stem(word: string): string {
  // The top card is no Colonel.
  if (word.startsWith('oberste')) return stemmer('oben');
  // An umlaut may be typed as two letters.
  return WHOLE_WORDS.exec(word)?.[0] ?? stemmer(word.replace(/([aou])e/g, '$1'));
}

export const search: SearchWords = {
  stopWords: `aber als also am an auch auf bedeutet bei beim bin bitte da damit dann darf das dass dem den denn der des
    die diese diesem diesen dieser dieses doch du dürfen eigentlich ein eine einem einen einer eines er es etwas
    funktioniert für geht genau gibt habe haben hat ich ihm ihn ihr ihre ihrem ihren ihrer im in ins ist jetzt kann
    können machen macht mal man mein meine meinem meinen meiner mich mir mit muss müssen ob oder passiert regel regeln
    sein seine seinem seinen seiner sich sie sind so soll um und uns unser unsere vom von war was welche welchem
    welchen welcher welches wenn werden wie wir wird wo wurde zu zum zur`,
  synonyms: {
    abwerfen: 'abwirft wirft wirf abgeworfen abzuwerfen Abwurf wegwerfen abschmeißen',
    Ablagestapel: 'Ablage Spielerablagestapel Infektionsablagestapel Abwurfstapel',
    Aktion: 'Aktionspunkte',
    ansehen: 'anschauen angucken durchsehen durchschauen nachschauen sieh sieht',
    Aufbau: 'aufbauen Vorbereitung Spielaufbau',
    Ausbruch: 'ausbrechen ausbricht bricht ausgebrochen',
    Ausrottung: 'ausrotten ausgerottet rottet ausgelöscht auslöschen',
    bauen: 'baut gebaut errichten errichtet',
    beginnen: 'beginnt Beginn Anfang anfangs anfangen fängt Start starten startet Spielbeginn',
    behandeln: 'behandelt behandle Behandlung',
    bewegen: 'bewegt Bewegung laufen reisen versetzen',
    brauchen: 'braucht gebraucht benötigen benötigt nötig',
    entdecken: 'entdeckt finden gefunden entwickeln erforschen erforscht',
    entfernen: 'entfernt wegnehmen räumen räumt abräumen beseitigen',
    Epidemie: 'Epidemien Epidemiekarte',
    Ereignis: 'Ereigniskarte Event Aktionskarte Sonderkarte',
    erhalten: 'erhält bekommen bekommt kriegen kriegt',
    fahren: 'fährt Fahrt gefahren',
    Farbe: 'blau gelb schwarz rot',
    Figur: 'Spielfigur Pöppel',
    fliegen: 'fliegt Flug geflogen Flugzeug',
    geben: 'gegeben weitergeben abgeben übergeben tauschen getauscht',
    gewinnen: 'gewinnt gewonnen Sieg',
    Handkartenlimit: 'Limit Handlimit Kartenlimit',
    Hand: 'Handkarten',
    Heilmittel: 'heilen heilt geheilt Heilung Gegenmittel',
    höchstens: 'maximal Maximum',
    Infektion: 'infizieren infiziert',
    Infektionsquote: 'Quote Infektionsrate Rate',
    Kettenreaktion: 'Kette',
    kosten: 'kostet zahlen zahlt bezahlen bezahlt',
    kostenlos: 'umsonst gratis',
    Krankheit: 'Seuche Virus',
    Krise: 'Krisenkarte',
    leer: 'aufgebraucht',
    Marker: 'Quarantänemarker Plättchen',
    mischen: 'gemischt mischt einmischen eingemischt',
    Mitspieler: 'Freund Partner Kollege',
    Nachbarstadt: 'Nachbar benachbart angrenzend nebenan',
    nehmen: 'nimmt nimm genommen',
    Notfall: 'Notfallereignis Notfallkarte',
    Rolle: 'Charakter Rollenkarte',
    Schutz: 'schützen schützt geschützt',
    Spielbrett: 'Brett Spielplan Plan Spielfeld',
    spielen: 'spielt gespielt spielbar ausspielen einsetzen',
    Spielerstapel: 'Nachziehstapel Zugstapel',
    Station: 'Forschungsstation Forschungszentrum Forschungszentren Forschungslabor',
    Superkeim: 'Superbug Supervirus',
    verhindern: 'verhindert stoppen stoppt aufhalten',
    verlieren: 'verliert verloren Niederlage',
    violett: 'lila',
    Würfel: 'Seuchenwürfel Krankheitswürfel Klötzchen Steine',
    zählen: 'zählt gezählt',
    ziehen: 'zieht gezogen nachziehen nachgezogen',
    zugleich: 'gleichzeitig',
    Archivar: 'Archivarin',
    Betriebsexperte: 'Betriebsexpertin',
    Apothekerin: 'Apotheker',
    Epidemiologin: 'Epidemiologe',
    Generalistin: 'Generalist',
    Gentechnikerin: 'Gentechniker',
    Logistiker: 'Dispatcher Disponent',
    Problemlöserin: 'Problemlöser',
    Prognose: 'Vorhersage',
    Sanitäter: 'Sanitäterin Sani Arzt Mediziner',
    Spezialistin: 'Spezialist',
    Virologin: 'Virologe',
    Wissenschaftlerin: 'Wissenschaftler',
    zäh: 'widerstandsfähig',
    Zuschuss: 'Regierungszuschuss Subvention',
    zwei: '2',
    drei: '3',
    vier: '4',
    fünf: '5',
    sechs: '6',
    sieben: '7',
    acht: '8',
  },
  stem,
};
