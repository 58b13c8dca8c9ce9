import type { SearchWords } from '../../language.js';

/** What follows a word's last kanji is its inflection. */
const INFLECTION = /(?<=\p{sc=Han})\p{sc=Hiragana}+$/u;

export const search: SearchWords = {
  // Each is one word as `Intl.Segmenter` parts them.
  stopWords: `ある あり い いい いる う か から が く こと この さ し した しま しょう す する せ その た たら だ っ て で でき
    できる です と とき どう どの な なり なる に の は ば へ ま ます も もの や よ ら る れ れる を ん 何 場合 ルール`,
  synonyms: {
    色: '青 黄 黄色 黒 赤',
    コマ: '駒 キューブ',
    都市: '街 町',
  },
  stem: (word) => word.replace(INFLECTION, ''),
};
