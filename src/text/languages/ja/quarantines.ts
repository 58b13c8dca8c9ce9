import type { Entries } from '../../phrasebook/source.js';
import { quarantine } from './grammar.js';

export const quarantines: Entries = {
  quarantines: {
    name: '隔離措置',
    description: ({ name }) =>
      `マーカーは都市を2回守ります。病原体コマの配置やアウトブレイクが起きそうになるたびに、それを防いでマーカーの数字が1減ります。マーカーは4個で、${name('colonel')}がいれば6個です。`,
    actions: {
      quarantine: {
        name: '隔離',
        description: () =>
          '1アクションで、今いる都市にマーカーを置きます。すべてボード上にある場合は、移すマーカーを指定します。',
        label: ({ from }, { here }) => quarantine(here, from),
      },
    },
    effects: {
      'marker-placed': ({ from, city }) =>
        from ? `隔離マーカーが${from}から${city}へ移されました。` : `${city}が隔離されました。`,
      'marker-turned': ({ shows, city }) =>
        shows > 0 ? `${city}の隔離マーカーが${shows}になりました。` : `${city}の隔離が終わりました。`,
    },
    refusals: {
      'marker-exists': ({ city }) => `${city}はすでに隔離されています`,
      'no-marker': ({ city }) => `${city}に隔離マーカーはありません`,
      'must-move-marker': ({ count }) =>
        `隔離マーカーは${count}個すべて使われているため、移すものを選ぶ必要があります`,
      'markers-remain': ({ count }) => `隔離マーカーがあと${count}個残っているため、移すことはできません`,
    },
    parts: {
      'quarantine.from': 'どのマーカーを移しますか？',
    },
  },
};
