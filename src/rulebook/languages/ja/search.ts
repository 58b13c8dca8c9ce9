import type { SearchWords } from '../../language.js';

/** What follows a word's last kanji is its inflection. */
const INFLECTION = /(?<=\p{sc=Han})\p{sc=Hiragana}+$/u;

/** A particle, or a piece of a verb's ending that the segmenter has parted from it. "Gone" and "when" are kept. */
const PARTICLE = /^(?!なく|いつ)\p{sc=Hiragana}{1,2}$/u;

export const search: SearchWords = {
  // Each is one word as `Intl.Segmenter` parts them.
  stopWords: `いくつ いけない ください しょう された られる できる できない という として について ような ちゃう どちら どうし
    なのか ならない なければ ません 何 場合 ルール 能力 効果 教えて`,
  synonyms: {
    色: '青 青色 黄 黄色 黒 黒色 赤 赤色',
    紫: '紫色',
    コマ: '駒 キューブ トークン ポーン',
    都市: '街 町',
    病原: '病気 疫病',
    番: 'ターン',
    アクション: '行動',
    山: 'デッキ',
    基地: '研究所 拠点 ステーション',
    役割: '役職 職業 キャラ キャラクター',
    仲間: '味方 相手 他人 友達',
    隣接: '隣 周り 周囲',
    勝利: '勝 クリア',
    敗北: '負 ゲームオーバー',
    根絶: '撲滅 絶滅',
    設置: '建 建設',
    準備: 'セットアップ',
    上限: '制限',
    サプライ: 'ストック 在庫',
    ボード: '盤面 盤上',
    なく: '無 尽 切れ',
    1: '一',
    2: '二',
    3: '三',
    4: '四',
    5: '五',
  },
  stem: (word) => (PARTICLE.test(word) ? '' : word.replace(INFLECTION, '')),
};
