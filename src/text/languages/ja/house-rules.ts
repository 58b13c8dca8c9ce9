import type { Entries } from '../../phrasebook/source.js';

export const houseRules: Entries = {
  'researcher-reaches-neighbors': {
    name: '研究員は隣接都市にも渡せる',
    description: ({ name }) =>
      `${name('researcher')}は自分の手番に、隣接する都市にいる仲間にも任意の都市カードを渡せます。`,
  },
  'medic-blocks-all-diseases': {
    name: '衛生兵はすべての病原体を防ぐ',
    description: ({ name }) => `${name('medic')}のいる都市は、治療薬のない病原体からも守られます。`,
  },
  'operations-flight-between-stations': {
    name: '作戦便は調査基地間のみ',
    description: ({ name }) => `${name('operations-expert')}の作戦便は、調査基地のある都市にしか行けません。`,
  },
  'one-outbreak-per-city-per-turn': {
    name: 'アウトブレイクは1手番に各都市1回まで',
    description: () => 'アウトブレイクが発生した都市は、手番の終わりまでその病原体の影響を受けません。',
  },
  'last-infection-rate-loses': {
    name: '感染率が最後のスペースに達すると敗北',
    description: ({ lastEpidemic }) => `${lastEpidemic}回目のエピデミックでゲームに敗北します。`,
  },
  'one-cube-per-city-per-chain': {
    name: '1回の連鎖で置く病原体コマは各都市1個まで',
    description: () => '1回のアウトブレイクの連鎖が同じ都市に及ぶのは1度だけです。',
  },
};
