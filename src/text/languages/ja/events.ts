import type { Events } from '../../source.js';
import { build, cube, cubesFrom, list, titled } from './grammar.js';

export const events: Events = {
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
};
