import type { OptionPhrases, Phrasebook } from '../../phrasebook/phrasebook.js';

export const parts: Partial<Phrasebook['parts']> = {
  type: '何をしますか？',
  pawn: '誰のコマを動かしますか？',
  giver: '誰がカードを渡しますか？',
  taker: '誰がカードを受け取りますか？',
  player: 'どのプレイヤーですか？',
  color: 'どの病原体ですか？',
  role: 'どの役割にしますか？',
  samples: 'サンプルを使いますか？',
  to: 'どこへ移動しますか？',
  city: 'どの都市ですか？',
  from: 'どこから移しますか？',
  'build-station.from': 'どの調査基地を移しますか？',
  'government-grant.from': 'どの調査基地を移しますか？',
  card: 'どのカードですか？',
  cards: '治療薬にどのカードを使いますか？',
  order: '次に引かれるカードはどれにしますか？',
  cubes: 'どの病原体コマですか？',
};

export const options: Partial<OptionPhrases> = {
  withSamples: 'サンプル3個を使う',
  withoutSamples: 'カードだけを使う',
  newStation: '移さずに新しく置く',
  noMoreCards: 'これ以上は使わない',
  none: '指定しない',
  enough: 'これ以上は選ばない',
};
