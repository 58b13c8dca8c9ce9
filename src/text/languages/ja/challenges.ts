import type { Entries } from '../../phrasebook/source.js';
import { cube, disease, titled } from './grammar.js';

const mutationCard = (): string =>
  '山札の一番下の感染カードの都市に、紫の病原体コマを1個置きます（世界的パニックでは2個）。';

export const challenges: Entries = {
  'virulent-strain': {
    name: '猛毒株',
    description: () =>
      '最初のエピデミックの時点でボード上に最も多い病原体が猛毒株になり、エピデミックのたびに異なる形で悪化します。',
    effects: {
      'strain-fixed': ({ color, tie }) =>
        `${tie ? '同数のため抽選で、' : ''}${disease(color)}が猛毒株になりました！`,
      'strain-card-began': ({ card, lasting }) =>
        `${titled(card)}の効果が発生しました！${lasting ? 'ゲームの終わりまで続きます。' : ''}`,
    },
  },
  'chronic-effect': {
    name: '慢性化',
    description: () =>
      '以後、感染の処理で猛毒株の色のカードが出たとき、その都市にその色がなければ病原体コマを2個置きます。',
  },
  'complex-molecular-structure': {
    name: '複雑な分子構造',
    description: () => '以後、猛毒株の治療薬に必要なカードが1枚増えます。',
  },
  'government-interference': {
    name: '政府の干渉',
    description: () =>
      '以後、猛毒株の病原体コマがある都市からは、その手番にそこで猛毒株を治療するまで出られません。',
    refusals: {
      'pawn-held': ({ player, city, color }, { name }) =>
        `${titled(name('government-interference'))}のため、${city}で${disease(color)}を治療するまで${player}は移動できません`,
    },
  },
  'hidden-pocket': {
    name: '隠れた感染源',
    description: () =>
      '猛毒株が根絶されている場合、感染カードの捨て札にあるその色の各都市に、病原体コマが1個ずつ戻ります。',
    effects: {
      'disease-returned': ({ color }) =>
        `${disease(color)}が再び現れました！治療薬はありますが、根絶ではなくなります。`,
    },
  },
  'rate-effect': {
    name: '感染の加速',
    description: () =>
      '以後、感染の処理で猛毒株の色のカードが出たら、もう1枚公開します。猛毒株が根絶されていれば公開しません。',
    effects: {
      'infection-card-added': () => '今回の感染の処理では、カードをもう1枚公開します。',
    },
  },
  'slippery-slope': {
    name: '悪化の一途',
    description: () => '以後、猛毒株のアウトブレイクは2回分に数えます。',
  },
  'unacceptable-loss': {
    name: '深刻な損害',
    description: () => '猛毒株の病原体コマを4個まで、サプライから除外します。',
  },
  'uncounted-populations': {
    name: '未把握の感染者',
    description: () => '猛毒株の病原体コマがちょうど1個ある各都市に、もう1個置きます。',
  },
  mutation: {
    name: '突然変異',
    description: ({ cureCards }) =>
      `5番目の紫の病原体（12個）が突然変異カードから現れます。紫のある都市が感染すると紫も1個増えます。治療薬には何色でもよいカード${cureCards}枚が必要で、うち1枚は紫のある都市のカードにします。勝利するには、治療薬を開発するか、ボード上の紫をなくします。`,
    refusals: {
      'no-infected-city': ({ color }) => `${cube(color)}がある都市のカードが、少なくとも1枚必要です`,
    },
  },
  'mutation-1': {
    name: '突然変異1',
    description: mutationCard,
  },
  'mutation-2': {
    name: '突然変異2',
    description: mutationCard,
  },
  'mutation-intensifies': {
    name: '突然変異の激化',
    description: () => '紫の病原体コマがちょうど2個ある各都市に、3個目を置きます。',
  },
  'mutation-spreads': {
    name: '突然変異の拡散',
    description: () => '山札の下から3枚の感染カードの都市に、紫の病原体コマを1個ずつ置きます。',
  },
  'mutation-threatens': {
    name: '突然変異の脅威',
    description: () =>
      '山札の一番下の感染カードの都市に、エピデミックと同じように紫の病原体コマを3個置きます。',
  },
};
