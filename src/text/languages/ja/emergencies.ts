import type { Entries } from '../../phrasebook/source.js';
import { titled } from './grammar.js';

export const emergencies: Entries = {
  'emergency-events': {
    name: '緊急事態イベント',
    description: () =>
      'プレイヤーカードの各山に、10枚から伏せて選んだ緊急事態が1枚ずつ入ります。引くとすぐに解決し、効果はその場で起きるか、次の緊急事態まで続くか、次のアウトブレイクで起きます。',
    steps: {
      emergency: () => '次の緊急事態を解決する',
    },
    decisions: {
      emergency: () => '次に、緊急事態を解決します。',
    },
    table: {
      pastEmergencies: '解決済みの緊急事態',
    },
  },
  'cdc-planes-grounded': {
    name: 'センター機の飛行禁止',
    description: ({ name }) =>
      `次の緊急事態まで、直行便、チャーター便、シャトル便と${titled(name('airlift'))}は使えません。`,
    refusals: {
      'all-flights-grounded': (_, { name }) =>
        `${titled(name('cdc-planes-grounded'))}の間は、その移動はできません`,
    },
  },
  'containment-failure': {
    name: '封じ込めの失敗',
    description: () => '次のアウトブレイクは、隣接する各都市に病原体コマを2個ずつ置きます。',
  },
  'disease-hot-spot': {
    name: '感染のホットスポット',
    description: () => '山札の一番下の感染カードの都市に、エピデミックと同じように病原体コマを3個置きます。',
  },
  'disease-zones-expand': {
    name: '感染地域の拡大',
    description: () =>
      '各都市に、すでに置かれている色（その都市の色と紫を除く）の病原体コマを1個ずつ置きます。',
  },
  'patient-zero': {
    name: '最初の患者',
    description: () =>
      '山札の一番下の感染カードを脇に置きます。次の緊急事態まで、その色が根絶されていても、毎手番その都市に病原体コマを1個置きます。',
    steps: {
      'patient-zero': ({ name }) => `${titled(name('patient-zero'))}の病原体コマを置く`,
    },
    decisions: {
      'patient-zero': ({ name }) => `次に、${titled(name('patient-zero'))}の都市が感染します。`,
    },
    effects: {
      'infection-card-set-aside': ({ city }) => `${city}の感染カードが脇に置かれました。`,
      'infection-card-returned': ({ city }) => `脇にあった${city}の感染カードが捨て札になりました。`,
    },
  },
  'sanitation-breakdown': {
    name: '衛生の崩壊',
    description: () => '感染率マーカーを1つ先へ進めます。',
    effects: {
      'rate-increased': ({ rate }) => `感染率マーカーが進み、感染率は${rate}です。`,
    },
  },
  'time-runs-out': {
    name: '迫る時間切れ',
    description: ({ cardsPerDraw }) =>
      `手番のプレイヤーは、すぐにプレイヤーカードをもう1枚引きます。次の緊急事態まで、毎手番${cardsPerDraw + 1}枚引きます。`,
  },
  'widespread-panic': {
    name: '広がるパニック',
    description: () => '次のアウトブレイクは1回多く数えます。',
  },
};
