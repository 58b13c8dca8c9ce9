import type { NotationWords, Phrasebook } from '../../phrasebook.js';
import type { SharedActions } from '../../source.js';
import { build, disease, go, hue, list, theCard, titled } from './grammar.js';

export const actions: SharedActions = {
  drive: {
    name: '自動車または船による移動',
    aliases: ['移動', '自動車', '船', '行く', '車', 'フェリー'],
    label: ({ to, pawn }) => go('自動車または船', to, pawn),
  },
  'direct-flight': {
    name: '直行便',
    aliases: ['直行便による移動'],
    label: ({ type, to, pawn }) => go(type, to, pawn),
  },
  'charter-flight': {
    name: 'チャーター便',
    aliases: ['チャーター便による移動'],
    label: ({ type, to, pawn }) => go(type, to, pawn),
  },
  'shuttle-flight': {
    name: 'シャトル便',
    aliases: ['シャトル便による移動'],
    label: ({ type, to, pawn }) => go(type, to, pawn),
  },
  'build-station': {
    name: '調査基地の設置',
    aliases: ['設置', '調査基地を設置', '調査基地の建設', '建設'],
    label: ({ from }, { here }) => build(here, from),
  },
  treat: {
    name: '感染者の治療',
    aliases: ['治療', '病気の治療'],
    label: ({ color }, { here }) => `${here}で${disease(color)}の感染者を治療する`,
  },
  'share-knowledge': {
    name: '知識の共有',
    aliases: ['共有', '知識を共有', '渡す'],
    label: ({ card, giver, taker }) => `${theCard(card)}を${giver}から${taker}に渡す`,
  },
  'discover-cure': {
    name: '治療薬の開発',
    aliases: ['開発', '治療薬の発見', '治療薬を開発', '治療薬を発見', '治療薬', '発見'],
    label: ({ color, cards }) => `${list(cards)}のカードで${hue(color)}の治療薬を開発する`,
  },
  pass: {
    name: 'パス',
    label: () => 'パスする',
  },
  continue: {
    name: '続ける',
    label: ({ type }) => `${type}`,
  },
  discard: {
    name: '捨てる',
    aliases: ['捨て札'],
    label: ({ card }) => `${theCard(card)}を捨てる`,
  },
  'resolve-crisis': {
    name: '危機の解決',
    label: ({ card }) => `${titled(card)}を先に解決する`,
  },
};

export const steps: Phrasebook['steps'] = {
  draw: () => 'プレイヤーカードを2枚引く',
  crisis: () => '次の危機を解決する',
  epidemic: () => 'エピデミックを解決する',
  intensify: () => 'エピデミックの度合いを増加させる',
  infect: ({ infection }) => `感染カードを公開する（${infection.of}枚中${infection.card}枚目）`,
  'quiet-night': () => '感染の処理を飛ばす',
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
};
