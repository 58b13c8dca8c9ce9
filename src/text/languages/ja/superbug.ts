import type { Entries } from '../../phrasebook/source.js';
import { doseCount, list } from './grammar.js';

const superbugCard = (): string =>
  '感染率の枚数には数えません。次のカードの都市に紫がなく、その色が根絶されていなければ、本来の色の代わりに紫の病原体コマを1個置きます。';

export const superbug: Entries = {
  superbug: {
    name: 'スーパー耐性菌',
    description: ({ cureCards }) =>
      `5番目の紫の病原体（24個）は治療できません。紫のある都市が感染すると紫も1個増えます。治療薬には何色でもよいカード${cureCards}枚が必要で、うち2枚は紫のある都市のカードにします。開発した調査基地はワクチン工場になります。ボーナスカードは、治療薬の開発でその色の都市カードとして使えます。勝利するには、5つの治療薬を開発し、紫を根絶します。`,
    actions: {
      'build-factory': {
        name: '工場の建設',
        description: () =>
          '紫の治療薬があれば、1アクションで今いる都市の調査基地を工場に変えます。各工場は毎手番の終わりにワクチンを1本作ります。',
        label: (_, { here }) => `${here}の調査基地を工場に変える`,
      },
      'collect-vaccine': {
        name: 'ワクチンの受け取り',
        description: () => '1アクションで、今いる都市の工場からワクチンを好きなだけ受け取ります。',
        label: ({ doses }) => `${doseCount(doses)}を受け取る`,
      },
      'distribute-vaccine': {
        name: 'ワクチンの接種',
        aliases: ['接種'],
        description: () =>
          '1アクションで、ワクチンを1本使い、今いる都市の紫の病原体コマをすべて取り除きます。',
        label: ({ city }, { here }) =>
          city ? `${city}でワクチンを遠隔接種する` : `${here}でワクチンを接種する`,
      },
      'return-dose': {
        name: 'ワクチンの返却',
        description: () => '誰の手番でも、アクションを使わずに自分のワクチンを1本サプライに戻します。',
        label: ({ player }) => `${player}のワクチン1本をサプライに戻す`,
      },
      'supply-factory': {
        name: '工場への補給',
        aliases: ['補給'],
        description: () => 'ワクチンがすべての工場に行き渡らないとき、1本受け取る工場を選びます。',
        label: ({ city }) => `${city}の工場にワクチンを1本補給する`,
      },
    },
    effects: {
      'factory-built': ({ city }) => `${city}の調査基地がワクチン工場になりました。`,
      'dose-made': ({ city }) => `${city}の工場がワクチンを1本作りました。`,
      'doses-collected': ({ player, city, count }) =>
        `${player}が${city}で${doseCount(count)}を受け取りました。`,
      'dose-spent': ({ player, used }) =>
        `${player}がワクチンを1本${used ? '使いました' : 'サプライに戻しました'}。`,
    },
    decisions: {
      'supply-factory': ({ player, cities }) =>
        `${player}はワクチンを補給する工場（${list(cities)}）を選んでください。`,
    },
    refusals: {
      'no-factory': ({ city }) => `${city}に工場はありません`,
      'factory-exists': ({ city }) => `${city}にはすでに工場があります`,
      'no-factory-left': ({ count }) => `工場は${count}つすべて建設済みです`,
      'too-few-doses': ({ city, count }) =>
        `${city}の工場には${count > 0 ? `${doseCount(count)}しか` : 'ワクチンが'}ありません`,
      'no-dose': ({ player }) => `${player}はワクチンを持っていません`,
      'must-supply-factory': ({ player }) => `先に${player}がワクチンを補給する工場を選ぶ必要があります`,
      'no-supply-due': () => '今は工場を選ぶ場面ではありません',
      'factory-not-waiting': ({ city }) => `${city}に補給を待つ工場はありません`,
    },
    parts: {
      doses: 'ワクチンを何本受け取りますか？',
    },
    table: {
      doses: doseCount,
    },
  },
  'superbug-1': {
    name: 'スーパー耐性菌1',
    description: superbugCard,
  },
  'superbug-2': {
    name: 'スーパー耐性菌2',
    description: superbugCard,
  },
};
