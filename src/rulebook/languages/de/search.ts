import { stemmer } from '@orama/stemmers/german';
import type { SearchWords } from '../../language.js';

export const search: SearchWords = {
  stopWords: `aber als am an auch auf bei beim bin bitte da dann darf das dass dem den der des die diese dieser dieses
    doch du dürfen ein eine einem einen einer eines er es für geht gibt habe haben hat ich ihr ihre im in ist kann
    können man mein meine meinem meinen meiner mich mir mit muss müssen ob oder passiert regel regeln sein seine sich
    sie sind so soll und uns vom von war was welche welcher welches wenn werden wie wir wird wo zu zum zur`,
  synonyms: {
    farbe: 'blau gelb schwarz rot',
    würfel: 'seuchenwürfel krankheitswürfel klötzchen steine',
    krankheit: 'seuche virus',
    zwei: '2',
    drei: '3',
    vier: '4',
    fünf: '5',
    sechs: '6',
    sieben: '7',
    acht: '8',
  },
  // An umlaut may be typed as two letters.
  stem: (word) => stemmer(word.replace(/([aou])e/g, '$1')),
};
