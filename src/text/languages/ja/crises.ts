import type { Entries } from '../../phrasebook/source.js';
import { titled } from './grammar.js';

export const crises: Entries = {
  contamination: {
    name: '汚染',
    description: () =>
      '手番のプレイヤーがいる都市の色の病原体コマを、隣接するすべての都市に1個ずつ置きます。',
  },
  'hot-spot': {
    name: 'ホットスポット',
    description: () => '山札の一番下の感染カードの都市に、エピデミックと同じように病原体コマを3個置きます。',
  },
  'limited-options': {
    name: '限られた選択肢',
    description: ({ handLimit, emergencies }) =>
      `次の${emergencies ? '緊急事態' : '危機'}まで、手札の上限は${handLimit - 1}枚になります。`,
  },
  'logistics-failure': {
    name: '物流の停滞',
    description: () => '引いた手番は感染の処理が1回増えます。',
    effects: {
      'infection-step-added': () => 'この手番は感染の処理が1回増えます。',
    },
  },
  'planes-grounded': {
    name: '飛行禁止',
    description: () => '次の危機まで、直行便とチャーター便は使えません。',
    refusals: {
      'flights-grounded': (_, { name }) =>
        `${titled(name('planes-grounded'))}の間は、直行便とチャーター便を使えません`,
    },
  },
  'unacceptable-losses': {
    name: '甚大な損失',
    description: () => '山札の一番下の感染カードを捨て、その色の病原体コマ3個をサプライから除外します。',
  },
};
