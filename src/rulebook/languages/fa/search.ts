import type { SearchWords } from '../../language.js';

/** The plurals and the endings of possession, where they are written as one with a word of three letters or more. */
const ENDING = /(?<=...)(هایی|هایم|هایش|های|ها|مان|شان|ی)$/;

export const search: SearchWords = {
  // A half-space parts a word from "می" and "ها", which are then words of their own.
  stopWords: `آن آیا از اش است اگر ام او ای این با باشد باید برای به تا تواند توانم توانیم توان چطور چگونه چه چی چیست
    در را رو شد شده شود قانون کدام کرد کند کنم کنیم که ما من می هم ها های هایی هست و یا یک`,
  synonyms: {
    رنگ: 'آبی زرد سیاه مشکی قرمز',
    بیماری: 'ویروس مریضی',
    دو: '2',
    سه: '3',
    چهار: '4',
    پنج: '5',
    شش: '6',
    هفت: '7',
    هشت: '8',
  },
  stem: (word) => word.replace(ENDING, ''),
};
