import { withColorCards } from '../../phrasebook/color-cards.js';
import type { Phrasebook } from '../../phrasebook/phrasebook.js';

// prettier-ignore
const written: Partial<Phrasebook['names']> = {
  algiers: 'アルジェ', atlanta: 'アトランタ', baghdad: 'バグダッド', bangkok: 'バンコク', beijing: '北京',
  bogota: 'ボゴタ', boston: 'ボストン', 'buenos-aires': 'ブエノスアイレス', cairo: 'カイロ',
  calgary: 'カルガリー', chennai: 'チェンナイ', chicago: 'シカゴ', dallas: 'ダラス', delhi: 'デリー',
  denver: 'デンバー', essen: 'エッセン', guadalajara: 'グアダラハラ', havana: 'ハバナ',
  'ho-chi-minh-city': 'ホーチミン', 'hong-kong': '香港', indianapolis: 'インディアナポリス',
  istanbul: 'イスタンブール', jakarta: 'ジャカルタ', johannesburg: 'ヨハネスブルグ', karachi: 'カラチ',
  khartoum: 'ハルツーム', kinshasa: 'キンシャサ', kolkata: 'コルカタ', lagos: 'ラゴス', lima: 'リマ',
  london: 'ロンドン', 'los-angeles': 'ロサンゼルス', madrid: 'マドリード', manila: 'マニラ',
  'mexico-city': 'メキシコシティ', miami: 'マイアミ', milan: 'ミラノ', minneapolis: 'ミネアポリス',
  monterrey: 'モンテレイ', montreal: 'モントリオール', moscow: 'モスクワ', mumbai: 'ムンバイ',
  'new-orleans': 'ニューオーリンズ', 'new-york': 'ニューヨーク', osaka: '大阪', paris: 'パリ',
  phoenix: 'フェニックス', riyadh: 'リヤド', 'san-francisco': 'サンフランシスコ', santiago: 'サンティアゴ',
  'santo-domingo': 'サントドミンゴ', 'sao-paulo': 'サンパウロ', seattle: 'シアトル', seoul: 'ソウル',
  shanghai: '上海', 'st-petersburg': 'サンクトペテルブルク', sydney: 'シドニー', taipei: '台北',
  tegucigalpa: 'テグシガルパ', tehran: 'テヘラン', tokyo: '東京', toronto: 'トロント', washington: 'ワシントン',

  blue: '青', yellow: '黄', black: '黒', red: '赤', purple: '紫',

  epidemic: 'エピデミック',

  base: 'パンデミック', 'hot-zone-north-america': 'パンデミック：ホットゾーン – 北アメリカ',
  'on-the-brink': 'パンデミック：迫りくる危機', custom: 'オリジナルのボード',
  introductory: '入門レベル', standard: '標準レベル', heroic: '英雄レベル', legendary: '伝説レベル',

  active: '治療薬なし', cured: '治療薬あり', eradicated: '根絶', player: 'プレイヤー', hand: '手札',
  outbreaks: 'アウトブレイク', epidemics: 'エピデミック', 'infection-rate': '感染率', stations: '調査基地',
  supply: 'サプライ', 'player-deck': 'プレイヤーカードの山札', 'player-discard': 'プレイヤーカードの捨て札',
  'infection-deck': '感染カードの山札', 'infection-discard': '感染カードの捨て札', 'house-rules': 'ハウスルール',

  'in-the-lab': 'パンデミック：イン・ザ・ラボ', 'state-of-emergency': 'パンデミック：緊急事態宣言',
  'sample-1': 'サンプル皿1', 'sample-2': 'サンプル皿2', centrifuge: '遠心分離機',
  separator: '分離皿', growth: '培養皿', upper: '上の研究ライン', lower: '下の研究ライン',
  beside: 'ラボの脇', 'sequence-deck': '配列カードの山札', 'sequence-discard': '配列カードの捨て札',
  markers: '隔離マーカー', factories: '工場', doses: 'ワクチンの本数', vaccine: 'ワクチン',
};

export const names: Partial<Phrasebook['names']> = /* @__PURE__ */ withColorCards(written, {
  either: (one, other) => `${one}／${other}`,
  any: (color) => `全色（主に${color}）`,
  bonus: (color, number) => `${color}ボーナス${number}`,
});

export const aliases: Phrasebook['aliases'] = {
  baghdad: ['バグダード'],
  beijing: ['ペキン'],
  denver: ['デンヴァー'],
  'ho-chi-minh-city': ['ホーチミン市', 'ホーチミンシティ', 'サイゴン'],
  'hong-kong': ['ホンコン'],
  johannesburg: ['ヨハネスブルク'],
  'los-angeles': ['ロサンジェルス', 'ロスアンゼルス'],
  madrid: ['マドリッド'],
  osaka: ['おおさか', 'オーサカ'],
  santiago: ['サンチアゴ', 'サンチャゴ'],
  shanghai: ['シャンハイ'],
  'st-petersburg': ['サンクトペテルブルグ', 'セントピーターズバーグ'],
  taipei: ['タイペイ', 'たいほく'],
  tokyo: ['とうきょう', 'トーキョー'],
  blue: ['青色', 'あお'],
  yellow: ['黄色', 'きいろ'],
  black: ['黒色', 'くろ'],
  red: ['赤色', 'あか'],
  bangkok: ['バンコック'],
  chennai: ['マドラス'],
  delhi: ['ニューデリー'],
  khartoum: ['ハルトゥーム', 'カルツーム'],
  kolkata: ['カルカッタ'],
  'mexico-city': ['メキシコ市'],
  mumbai: ['ボンベイ'],
  'new-orleans': ['ニューオリンズ'],
  washington: ['ワシントンDC'],
  purple: ['紫色', 'むらさき'],
  upper: ['上のライン'],
  lower: ['下のライン'],
};
