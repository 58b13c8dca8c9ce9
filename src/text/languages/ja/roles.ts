import type { Entries } from '../../phrasebook/source.js';
import { cardAsObject, cube, go, hue, list, theCard, titled } from './grammar.js';

export const roles: Entries = {
  archivist: {
    name: '記録保管員',
    aliases: ['アーキビスト'],
    description: ({ handLimit }) =>
      `手札を${handLimit + 1}枚まで持てます。各手番に1回、1アクションで今いる都市のカードを捨て札から回収できます。`,
    actions: {
      'recover-card': {
        name: 'カードの回収',
        aliases: ['回収'],
        label: (_, { here }) => `捨て札から${theCard(here)}を回収する`,
      },
    },
  },
  'containment-specialist': {
    name: '封じ込め専門家',
    description: () => '都市に入ると、そこに2個以上ある色の病原体コマを1個ずつ取り除きます。',
  },
  'contingency-planner': {
    name: '危機管理官',
    description: () =>
      '1アクションで捨て札のイベント1枚を手札とは別に保管します。使った後はゲームから除外します。',
    actions: {
      'store-event': {
        name: 'イベントの保管',
        aliases: ['保管'],
        label: ({ card }) => `${theCard(card)}を保管する`,
      },
    },
    effects: {
      'event-stored': ({ player, card }) => `${player}が${cardAsObject(card)}保管しました。`,
    },
    refusals: {
      'event-already-stored': ({ card }) =>
        `すでに${titled(card)}を保管しているので、先にそれを使う必要があります`,
    },
  },
  dispatcher: {
    name: '通信指令員',
    aliases: ['通信司令員', 'ディスパッチャー'],
    description: ({ dispatcherFlies }) =>
      dispatcherFlies
        ? '1アクションで、任意のコマをほかのコマがいる都市へ送るか、仲間のコマを自分のコマと同じように動かせます。'
        : '1アクションで、任意のコマをほかのコマがいる都市へ送るか、仲間のコマを隣接する都市へ動かせます。',
    actions: {
      dispatch: {
        name: '派遣',
        label: ({ pawn, to }) => `${pawn}を${to}へ派遣する`,
      },
    },
    refusals: {
      'dispatcher-drives-only': (_, { name }) =>
        `このゲームの${name('dispatcher')}は、仲間のコマを飛行機で移動させることはできません`,
      'no-pawn-there': ({ city }) => `${city}にはほかのプレイヤーがいません`,
    },
  },
  epidemiologist: {
    name: '疫学者',
    description: () =>
      '自分の手番に1回、アクションなしで、同じ都市にいる仲間から任意の都市カードを受け取れます。',
    actions: {
      'collect-card': {
        name: 'カードの受け取り',
        aliases: ['受け取る'],
        label: ({ card, giver }) => `${giver}から${theCard(card)}を受け取る`,
      },
    },
  },
  'field-operative': {
    name: '現地調査員',
    description: () =>
      '各手番に1回、1アクションで今いる都市の病原体コマをサンプルとして保管できます。治療薬の開発では、その色のサンプル3個がカード2枚の代わりになります。',
    actions: {
      'take-sample': {
        name: 'サンプルの採取',
        aliases: ['採取'],
        label: ({ color }, { here }) => `${here}で${hue(color)}のサンプルを採取する`,
      },
      'return-sample': {
        name: 'サンプルの返却',
        aliases: ['返却'],
        label: ({ color }) => `${hue(color)}のサンプル1個をサプライに戻す`,
      },
    },
    effects: {
      'sample-taken': ({ player, color }) => `${player}が${cube(color)}をサンプルとして保管しました。`,
      'samples-returned': ({ player, color, count }) =>
        `${player}が${hue(color)}のサンプル${count}個をサプライに戻しました。`,
    },
    refusals: {
      'too-few-samples': ({ color, count }) => `それには${hue(color)}のサンプルが${count}個必要です`,
      'inside-epidemic': ({ action }) => `${titled(action)}は、エピデミックの処理が終わるまでできません`,
    },
  },
  generalist: {
    name: 'ジェネラリスト',
    aliases: ['ゼネラリスト'],
    description: ({ actionsPerTurn }) => `各手番に最大${actionsPerTurn + 1}アクションを実行できます。`,
  },
  medic: {
    name: '衛生兵',
    aliases: ['メディック'],
    description: () =>
      '1回の治療で同じ色の病原体コマをすべて取り除きます。治療薬のある病原体は、アクションなしで自分のいる都市から排除します。',
  },
  none: {
    name: '役割なし',
    description: () => '特別な能力はありません。',
  },
  'operations-expert': {
    name: '作戦エキスパート',
    description: () =>
      'カードなしで調査基地を設置できます。各手番に1回、任意の都市カードを捨てて調査基地から好きな都市へ移動できます。',
    actions: {
      'operations-flight': {
        name: '作戦便',
        label: ({ type, to, card }) => `${theCard(card)}を捨て、${go(type, to)}`,
      },
    },
    refusals: {
      'flight-used': (_, { name }) => `${name('operations-expert')}は、この手番の作戦便をすでに使っています`,
    },
  },
  'quarantine-specialist': {
    name: '検疫官',
    description: () => '自分のいる都市と、それに隣接する都市で、病原体コマの配置とアウトブレイクを防ぎます。',
  },
  researcher: {
    name: '研究員',
    aliases: ['研究者'],
    description: ({ takeFromResearcher }) =>
      takeFromResearcher
        ? '同じ都市にいる仲間に任意の都市カードを渡せます。仲間が自分の手番に受け取ることもできます。'
        : '自分の手番に、同じ都市にいる仲間に任意の都市カードを渡せます。',
  },
  scientist: {
    name: '科学者',
    description: ({ cureCards }) => `同じ色のカード${cureCards - 1}枚で治療薬を開発できます。`,
  },
  troubleshooter: {
    name: 'トラブルシューター',
    description: () =>
      '手番の初めに感染率の枚数だけ感染カードを見ます。直行便に使ったカードは手札に残ります。',
    effects: {
      'card-shown': ({ player, card }) => `${player}が${cardAsObject(card)}見せ、手札に残しました。`,
      'infection-cards-seen': ({ player, cards }) =>
        `${player}が感染カードの山札を見ました。上から${list(cards)}です。`,
    },
  },
};
