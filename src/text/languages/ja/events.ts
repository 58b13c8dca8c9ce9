import type { Entries } from '../../phrasebook/source.js';
import { build, cube, cubesFrom, list, theCard, titled } from './grammar.js';

export const events: Entries = {
  airlift: {
    name: '空輸',
    aliases: ['空路輸送'],
    description: () => 'プレイヤーのコマ1個を、好きな別の都市へ移動させます。',
    label: ({ type, pawn, to }) => `${titled(type)}を使い、${pawn}を${to}へ移動させる`,
  },
  'borrowed-time': {
    name: '時間の猶予',
    description: () => '手番のプレイヤーは追加で2アクションを得ます。',
    label: ({ type }) => `${titled(type)}を使う`,
    refusals: {
      'draw-has-passed': (_, { name }) =>
        `プレイヤーカードを引いた後に${titled(name('borrowed-time'))}は使えません`,
    },
  },
  'commercial-travel-ban': {
    name: '渡航禁止',
    description: () => '手番のプレイヤーの次の手番まで、感染率は1になります。',
    label: ({ type }) => `${titled(type)}を使う`,
    effects: {
      'travel-ban-ended': ({ stored }, { name }) =>
        `${titled(name('commercial-travel-ban'))}の効果が終わ${stored ? 'り、カードはゲームから除外され' : 'り'}ました。`,
    },
  },
  forecast: {
    name: '予測',
    description: () => '感染カードの山札の上から6枚を見て、好きな順番で戻します。',
    label: ({ type }) => `${titled(type)}を使う`,
    actions: {
      'arrange-forecast': {
        name: '予測の並べ替え',
        label: ({ order }) => `上から${list(order)}の順に戻す`,
      },
    },
    effects: {
      'forecast-shown': ({ cards }, { name }) =>
        `${name('forecast')}の結果は、上から${list(cards)}の順です。`,
      'forecast-arranged': ({ player, order }) => `${player}が上から${list(order)}の順に戻しました。`,
    },
    refusals: {
      'must-arrange-forecast': ({ player }) => `先に${player}が予測したカードの順番を決める必要があります`,
      'no-forecast-open': () => '順番を決める予測のカードはありません',
      'infection-deck-empty': () => '感染カードの山札が空なので、予測できるカードがありません',
      'wrong-forecast-cards': ({ cards }) => `順番には${list(cards)}を1回ずつ指定してください`,
    },
  },
  'government-grant': {
    name: '政府の補助',
    aliases: ['政府の援助', '政府の補助金'],
    description: () => 'カードを使わずに、好きな都市に調査基地を設置します。',
    label: ({ type, city, from }) => `${titled(type)}を使い、${build(city, from)}`,
  },
  'mobile-hospital': {
    name: '移動病院',
    description: () =>
      'この手番の間、手番のプレイヤーは自動車または船で入った都市から病原体コマを1個取り除きます。',
    label: ({ type }) => `${titled(type)}を使う`,
    actions: {
      'remove-cube': {
        name: '病原体コマの除去',
        aliases: ['除去', '取り除く'],
        label: ({ color }, { here }) => `${here}から${cube(color)}1個を取り除く`,
      },
    },
    refusals: {
      'must-choose-cube': ({ player }, { name }) =>
        `先に${player}が、${titled(name('mobile-hospital'))}で取り除く病原体コマを選ぶ必要があります`,
      'no-cube-choice': (_, { name }) =>
        `今は${titled(name('mobile-hospital'))}で病原体コマを選ぶ場面ではありません`,
    },
  },
  'new-assignment': {
    name: '配置転換',
    description: () => 'プレイヤー1人が、誰も使っていない役割に変わります。',
    label: ({ type, player, role }) => `${titled(type)}を使い、${player}の役割を${role}に変える`,
    effects: {
      'role-changed': ({ player, to }) => `${player}の役割が${to}に変わりました。`,
      'stored-event-discarded': ({ player, card }) =>
        `${player}が保管していた${titled(card)}は捨て札になりました。`,
    },
    refusals: {
      'role-taken': ({ role }) => `${role}の役割はすでに使われています`,
    },
  },
  'one-quiet-night': {
    name: '静かな夜',
    aliases: ['静かな一夜'],
    description: () => '次の感染の処理を飛ばします。',
    label: ({ type }) => `${titled(type)}を使う`,
    effects: {
      'infection-skipped': () => '静かな夜が過ぎ、どの都市も感染しませんでした。',
    },
    refusals: {
      'quiet-night-waiting': (_, { name }) => `${titled(name('one-quiet-night'))}の効果がまだ残っています`,
    },
  },
  'rapid-vaccine-deployment': {
    name: 'ワクチンの緊急配備',
    description: () =>
      '治療薬の開発の直後に、その色の病原体コマを5個まで取り除きます。複数の都市から取る場合、どの都市もその中の別の都市に隣接している必要があります。',
    label: ({ type, cubes }) => `${titled(type)}を使い、${cubesFrom(cubes)}を取り除く`,
    refusals: {
      'no-cure-just-made': (_, { name }) =>
        `${titled(name('rapid-vaccine-deployment'))}を使えるのは、治療薬の開発の直後だけです`,
      'wrong-vaccine-count': ({ count }, { name }) =>
        `${titled(name('rapid-vaccine-deployment'))}では、病原体コマを1個から${count}個まで指定してください`,
      'wrong-vaccine-color': ({ color }) => `取り除けるのは、今治療薬を開発した${cube(color)}だけです`,
      'too-few-cubes': ({ city, color, count }) => `${city}に${cube(color)}は${count}個しかありません`,
      'isolated-city': ({ city }) => `${city}は、選んだほかのどの都市にも隣接していません`,
    },
  },
  're-examined-research': {
    name: '研究の再検討',
    description: () => 'プレイヤー1人が、捨て札から任意の都市カードを手札に加えます。',
    label: ({ type, player, card }) => `${titled(type)}を使い、${theCard(card)}を${player}の手札に加える`,
  },
  'remote-treatment': {
    name: '遠隔治療',
    description: () => 'ボード上の好きな病原体コマ2個をサプライに戻します。',
    label: ({ type, cubes }) => `${titled(type)}を使い、${cubesFrom(cubes)}を取り除く`,
    refusals: {
      'only-one-cube': ({ city, color }) => `${city}に${cube(color)}は1個しかありません`,
      'board-empty': () => 'ボード上に病原体コマがありません',
      'wrong-cube-count': ({ count }, { name }) =>
        `${titled(name('remote-treatment'))}では病原体コマをちょうど${count}個指定してください`,
    },
  },
  'resilient-population': {
    name: '人口回復',
    description: () => '感染カードの捨て札から1枚をゲームから除外します。',
    label: ({ type, city }) => `${titled(type)}を使い、${city}の感染カードをゲームから除外する`,
    effects: {
      'infection-card-removed': ({ city }) => `${city}の感染カードがゲームから除外されました。`,
    },
    refusals: {
      'not-in-infection-discard': ({ city }) => `${city}は感染カードの捨て札にありません`,
    },
  },
  'special-orders': {
    name: '特別指令',
    description: () => 'この手番の間、手番のプレイヤーは仲間1人のコマを自分のコマと同じように動かせます。',
    label: ({ type, pawn }) => `${titled(type)}を使い、${pawn}のコマも動かせるようにする`,
    effects: {
      'pawn-ordered': ({ player }, { current }) => `この手番の間、${current}は${player}のコマも動かせます。`,
    },
    refusals: {
      'own-pawn': ({ player }, { name }) =>
        `${titled(name('special-orders'))}では、手番の${player}以外のプレイヤーを指定してください`,
      'other-pawn-ordered': ({ player }, { name }) =>
        `${titled(name('special-orders'))}で動かせるのは${player}のコマだけです`,
    },
  },
};
