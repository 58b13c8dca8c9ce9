import { entry } from '../../entry.js';
import type { Nameable } from '../../language.js';
import type { Aliases, Names } from '../../phrasebook.js';

// prettier-ignore
const NAMES: Names = {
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

  blue: '青', yellow: '黄', black: '黒', red: '赤',

  'contingency-planner': '危機管理官', dispatcher: '通信指令員', generalist: 'ジェネラリスト', medic: '衛生兵',
  'operations-expert': '作戦エキスパート', 'quarantine-specialist': '検疫官', researcher: '研究員',
  scientist: '科学者',

  airlift: '空輸', 'borrowed-time': '時間の猶予', forecast: '予測', 'government-grant': '政府の補助',
  'one-quiet-night': '静かな夜', 'remote-treatment': '遠隔治療', 'resilient-population': '人口回復',

  epidemic: 'エピデミック', contamination: '汚染', 'hot-spot': 'ホットスポット',
  'limited-options': '限られた選択肢', 'logistics-failure': '物流の停滞', 'planes-grounded': '飛行禁止',
  'unacceptable-losses': '甚大な損失',

  drive: '自動車または船による移動', 'direct-flight': '直行便', 'charter-flight': 'チャーター便',
  'shuttle-flight': 'シャトル便', dispatch: '派遣', 'operations-flight': '作戦便',
  'build-station': '調査基地の設置', treat: '感染者の治療', 'share-knowledge': '知識の共有',
  'discover-cure': '治療薬の開発', 'store-event': 'イベントの保管', pass: 'パス', continue: '続ける',
  discard: '捨てる', 'resolve-crisis': '危機の解決', 'arrange-forecast': '予測の並べ替え',

  base: 'パンデミック', 'hot-zone-north-america': 'パンデミック：ホットゾーン 北アメリカ',
  introductory: '入門レベル', standard: '標準レベル', heroic: '英雄レベル',

  'researcher-reaches-neighbors': '研究員は隣接都市にも渡せる',
  'medic-blocks-all-diseases': '衛生兵はすべての病原体を防ぐ',
  'operations-flight-between-stations': '作戦便は調査基地間のみ',
  'one-outbreak-per-city-per-turn': 'アウトブレイクは1手番に各都市1回まで',
  'last-infection-rate-loses': '感染率が最後のスペースに達すると敗北',
  'one-cube-per-city-per-chain': '1回の連鎖で置くコマは各都市1個まで',

  active: '治療薬なし', cured: '治療薬あり', eradicated: '根絶', player: 'プレイヤー', hand: '手札',
  outbreaks: 'アウトブレイク', epidemics: 'エピデミック', 'infection-rate': '感染率', stations: '調査基地',
  supply: 'サプライ', 'player-deck': 'プレイヤーカードの山札', 'player-discard': 'プレイヤーカードの捨て札',
  'infection-deck': '感染カードの山札', 'infection-discard': '感染カードの捨て札', 'house-rules': 'ハウスルール',
};

export const aliases: Aliases = {
  baghdad: ['バグダード'],
  beijing: ['ペキン'],
  denver: ['デンヴァー'],
  'ho-chi-minh-city': ['ホーチミン市', 'ホーチミンシティ'],
  'hong-kong': ['ホンコン'],
  johannesburg: ['ヨハネスブルク'],
  'los-angeles': ['ロサンジェルス', 'ロスアンゼルス'],
  madrid: ['マドリッド'],
  osaka: ['おおさか', 'オーサカ'],
  santiago: ['サンチアゴ'],
  shanghai: ['シャンハイ'],
  'st-petersburg': ['サンクトペテルブルグ'],
  taipei: ['タイペイ', 'たいほく'],
  tokyo: ['とうきょう', 'トーキョー'],
  blue: ['青色', 'あお'],
  yellow: ['黄色', 'きいろ'],
  black: ['黒色', 'くろ'],
  red: ['赤色', 'あか'],
  drive: ['移動', '自動車', '船'],
  'build-station': ['設置'],
  treat: ['治療'],
  'share-knowledge': ['共有'],
  'discover-cure': ['開発'],
};

export function name(id: Nameable): string {
  return entry(NAMES, id);
}
