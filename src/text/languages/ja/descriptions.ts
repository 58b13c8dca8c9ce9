import type { Descriptions } from '../../phrasebook.js';

export const descriptions: Descriptions = {
  'contingency-planner': () =>
    '1アクションで捨て札のイベント1枚を手札とは別に保管します。使った後はゲームから除外します。',
  dispatcher: ({ dispatcherFlies }) =>
    dispatcherFlies
      ? '1アクションで、任意のコマをほかのコマがいる都市へ送るか、仲間のコマを自分のコマと同じように動かせます。'
      : '1アクションで、任意のコマをほかのコマがいる都市へ送るか、仲間のコマを隣接する都市へ動かせます。',
  generalist: () => '各手番に最大5アクションを実行できます。',
  medic: () =>
    '1回の治療で同じ色のコマをすべて取り除きます。治療薬のある病原体は、アクションなしで自分のいる都市から排除します。',
  'operations-expert': () =>
    'カードなしで調査基地を設置できます。各手番に1回、任意の都市カードを捨てて調査基地から好きな都市へ移動できます。',
  'quarantine-specialist': () =>
    '自分のいる都市と隣接する都市で、病原体コマの配置とアウトブレイクを防ぎます。',
  researcher: ({ takeFromResearcher }) =>
    takeFromResearcher
      ? '同じ都市にいる仲間に任意の都市カードを渡せます。仲間が自分の手番に受け取ることもできます。'
      : '自分の手番に、同じ都市にいる仲間に任意の都市カードを渡せます。',
  scientist: ({ cureCards }) => `同じ色のカード${cureCards - 1}枚で治療薬を開発できます。`,

  airlift: () => 'プレイヤーのコマ1個を、好きな別の都市へ移動させます。',
  'borrowed-time': () => '手番のプレイヤーは追加で2アクションを得ます。',
  forecast: () => '感染カードの山札の上から6枚を見て、好きな順番で戻します。',
  'government-grant': () => 'カードを使わずに、好きな都市に調査基地を設置します。',
  'one-quiet-night': () => '次の感染の処理を飛ばします。',
  'remote-treatment': () => 'ボード上の好きな病原体コマ2個をサプライに戻します。',
  'resilient-population': () => '感染カードの捨て札から1枚をゲームから除外します。',

  contamination: () =>
    '手番のプレイヤーがいる都市の色の病原体コマを、隣接するすべての都市に1個ずつ置きます。',
  'hot-spot': () => '山札の一番下の感染カードの都市に、エピデミックと同じように病原体コマを3個置きます。',
  'limited-options': () => '次の危機まで、手札の上限は5枚になります。',
  'logistics-failure': () => 'この手番は感染の処理が1回増えます。',
  'planes-grounded': () => '次の危機まで、直行便とチャーター便は使えません。',
  'unacceptable-losses': () =>
    '山札の一番下の感染カードを捨て、その色の病原体コマ3個をサプライから除外します。',

  'researcher-reaches-neighbors': () =>
    '研究員は自分の手番に、隣接する都市にいる仲間にも任意の都市カードを渡せます。',
  'medic-blocks-all-diseases': () => '衛生兵のいる都市は、治療薬のない病原体からも守られます。',
  'operations-flight-between-stations': () =>
    '作戦エキスパートの作戦便は、調査基地のある都市にしか行けません。',
  'one-outbreak-per-city-per-turn': () =>
    'アウトブレイクが発生した都市は、手番の終わりまでその病原体の影響を受けません。',
  'last-infection-rate-loses': () => '6回目のエピデミックでゲームに敗北します。',
  'one-cube-per-city-per-chain': () => '1回のアウトブレイクの連鎖が同じ都市に及ぶのは1度だけです。',
};
