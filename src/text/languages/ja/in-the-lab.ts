import type { Entries } from '../../phrasebook/source.js';
import { disease, theCard, titled } from './grammar.js';

export const inTheLab: Entries = {
  'field-director': {
    name: '現場指揮官',
    description: () =>
      '隣接する都市でも治療できます。自分の手番に1回、アクションを使わずに、同じ都市か隣接する都市にいる仲間を自動車で移動させます。',
    actions: {
      'field-drive': {
        name: '現場誘導',
        aliases: ['誘導'],
        label: ({ pawn, to }) => `${pawn}を${to}へ誘導する`,
      },
    },
    refusals: {
      'not-nearby': ({ player }) => `${player}は同じ都市にも隣接する都市にもいません`,
    },
  },
  'local-liaison': {
    name: '現地連絡員',
    description: () =>
      '手番に1回、1アクションで、離れた仲間に都市カードを渡します。カードと2人のいる都市がすべて同じ色である必要があります。',
    actions: {
      'send-card': {
        name: 'カードの送付',
        aliases: ['送る'],
        label: ({ card, taker }) => `${theCard(card)}を${taker}に送る`,
      },
    },
  },
  pilot: {
    name: 'パイロット',
    description: () =>
      '自動車での移動、通常の便、調査基地の設置はできません。1アクションで3つ先までの都市へ飛び、仲間を1人連れて行けます。',
    actions: {
      'pilot-flight': {
        name: '自家用機',
        aliases: ['操縦'],
        label: ({ passenger, to }) => `${passenger ? `${passenger}を乗せて` : ''}自家用機で${to}へ飛ぶ`,
      },
    },
    refusals: {
      'not-for-pilot': ({ action }, { name }) => `${name('pilot')}は${titled(action)}を行えません`,
      'too-far': ({ city, count }) => `${city}は${count}つ先よりも遠くにあります`,
    },
    parts: {
      passenger: '誰を乗せますか？',
    },
    options: {
      noPassenger: '誰も乗せない',
    },
  },
  virologist: {
    name: 'ウイルス学者',
    description: () =>
      '治療薬の開発で、別の色の都市カード2枚（同色）を1枚の代わりにできます。1アクションで都市カードを捨て、その色の病原体コマを好きな都市から1個取り除きます。',
    actions: {
      suppress: {
        name: '抑制',
        label: ({ card, city }) => `${theCard(card)}を捨て、${city}から病原体コマ1個を取り除く`,
      },
    },
  },
  'improved-sanitation': {
    name: '衛生の改善',
    description: () => '手番のプレイヤーの次の手番まで、治療で取り除く病原体コマが1個増えます。',
    label: ({ type }) => `${titled(type)}を使う`,
    effects: {
      'event-ended': ({ card, stored }) =>
        `${titled(card)}の効果が終わ${stored ? 'り、カードはゲームから除外され' : 'り'}ました。`,
    },
  },
  'infection-zone-ban': {
    name: '感染地域の封鎖',
    description: () =>
      '手番のプレイヤーの次の手番まで、アウトブレイクは連鎖しません。隣接する都市の病原体コマは3個で止まります。',
    label: ({ type }) => `${titled(type)}を使う`,
  },
  'sequencing-breakthrough': {
    name: '解析の躍進',
    description: () => '次の治療薬に必要なカードが1枚減ります。',
    label: ({ type }) => `${titled(type)}を使う`,
  },
  'highly-contagious': {
    name: '強い感染力',
    description: () =>
      '以後、連鎖の中で最初の猛毒株のアウトブレイクは、隣接する各都市に病原体コマを2個ずつ置きます。',
  },
  'resistant-to-treatment': {
    name: '治療への耐性',
    description: () => '猛毒株の治療薬ができるまで、その治療には2アクションかかります。',
    refusals: {
      'too-few-actions': ({ color, count }) => `${disease(color)}の治療には${count}アクション必要です`,
    },
  },
  'worldwide-panic': {
    name: '世界的パニック',
    description: ({ cureCards }) =>
      `突然変異の難しい版です。紫は24個あって最初からボード上にあり、突然変異カードでは紫を2個置きます。治療薬には何色でもよいカード${cureCards}枚が必要で、うち2枚は紫のある都市のカードにします。勝利するには、治療薬を開発するか、ボード上の紫をなくします。`,
  },
};
