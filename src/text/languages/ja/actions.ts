import type { NotationWords, Phrasebook } from '../../phrasebook/phrasebook.js';
import type { Entries } from '../../phrasebook/source.js';
import { build, disease, go, hue, list, sampling, theCard, titled } from './grammar.js';

export const actions: Entries = {
  drive: {
    name: '自動車または船による移動',
    aliases: ['移動', '自動車', '船', '行く', '車', 'フェリー'],
    description: () => '1アクションで、隣接する都市へ移動します。',
    label: ({ to, pawn }) => go('自動車または船', to, pawn),
  },
  'direct-flight': {
    name: '直行便',
    aliases: ['直行便による移動'],
    description: () => '1アクションで、都市カードを捨ててその都市へ移動します。',
    label: ({ type, to, pawn }) => go(type, to, pawn),
  },
  'charter-flight': {
    name: 'チャーター便',
    aliases: ['チャーター便による移動'],
    description: () => '1アクションで、今いる都市のカードを捨てて好きな都市へ移動します。',
    label: ({ type, to, pawn }) => go(type, to, pawn),
  },
  'shuttle-flight': {
    name: 'シャトル便',
    aliases: ['シャトル便による移動'],
    description: () => '1アクションで、調査基地から別の調査基地へ移動します。',
    label: ({ type, to, pawn }) => go(type, to, pawn),
  },
  'build-station': {
    name: '調査基地の設置',
    aliases: ['設置', '調査基地を設置', '調査基地の建設', '建設'],
    description: ({ maxStations }) =>
      `1アクションで、今いる都市のカードを捨ててそこに設置します。すでに${maxStations}個ある場合は、移す基地を指定します。`,
    label: ({ from }, { here }) => build(here, from),
  },
  treat: {
    name: '感染者の治療',
    aliases: ['治療', '病気の治療'],
    description: () =>
      '1アクションで、今いる都市の病原体コマを1個取り除きます。治療薬があれば、その色をすべて取り除きます。',
    label: ({ color, city, dish }, { here }) =>
      `${city ?? here}で${disease(color)}の感染者を${city ? '遠くから' : ''}治療する${sampling(dish)}`,
  },
  'share-knowledge': {
    name: '知識の共有',
    aliases: ['共有', '知識を共有', '渡す'],
    description: () => '1アクションで、同じ都市にいる仲間とその都市のカードを受け渡します。',
    label: ({ card, giver, taker }) => `${theCard(card)}を${giver}から${taker}に渡す`,
  },
  'discover-cure': {
    name: '治療薬の開発',
    aliases: ['開発', '治療薬の発見', '治療薬を開発', '治療薬を発見', '治療薬', '発見'],
    description: ({ cureCards }) =>
      `1アクションで、調査基地で同じ色の都市カード${cureCards}枚を捨て、その色の治療薬を開発します。`,
    label: ({ color, cards, samples }) =>
      `${list(cards)}のカード${samples ? 'とサンプル3個' : ''}で${hue(color)}の治療薬を開発する`,
  },
  pass: {
    name: 'パス',
    description: () => 'この手番の残りのアクションを放棄します。',
    label: () => 'パスする',
  },
  continue: {
    name: '続ける',
    description: () => 'アクションが終わった後、ゲームを次の処理へ進めます。',
    label: () => '続ける',
  },
  discard: {
    name: '捨てる',
    aliases: ['捨て札'],
    description: () => '手札が上限を超えたときだけ、ただちに行います。イベントを使ってもかまいません。',
    label: ({ card }) => `${theCard(card)}を捨てる`,
  },
  'resolve-crisis': {
    name: '危機の解決',
    description: () => '同時に引いたカードのうち、先に解決するカードを選びます。',
    label: ({ card }) => `${titled(card)}を先に解決する`,
  },
};

export const steps: Partial<Phrasebook['steps']> = {
  draw: ({ draw }) => `プレイヤーカードを${draw}枚引く`,
  crisis: () => '次の危機を解決する',
  epidemic: () => 'エピデミックを解決する',
  intensify: () => 'エピデミックの度合いを増加させる',
  infect: ({ infection }) => `感染カードを公開する（${infection.of}枚中${infection.card}枚目）`,
  'quiet-night': () => '感染の処理を飛ばす',
  'no-infection': () => '感染の処理を終える',
  mutation: () => '次の突然変異イベントを解決する',
};

export const notation: NotationWords = {
  postpositions: true,
  to: ['へ', 'に', 'まで'],
  from: ['から'],
  for: ['を'],
  with: ['で'],
  in: ['に', 'で'],
  fillers: [
    'カード',
    'コマ',
    'させる',
    'する',
    'で',
    'と',
    'の',
    'を',
    '使う',
    '使って',
    '病原体',
    '調査基地',
  ],
  samples: ['サンプル', 'サンプル3個'],
};
