// Model-written questions, each with the rules that answer it: ['the question', 'rule.id', …].

/** The search was tuned on these. */
export const TUNING = [
  ['手札は何枚まで持てますか', 'hand.limit'],
  ['青のキューブがなくなった', 'ending.cubes'],
  ['誰から始めるの？', 'setup.first-player'],
  ['どうやったら勝ち？', 'ending.win'],
  ['4個目のコマを置くときはどうなる', 'outbreak.spread'],
  ['山札がなくなったらどうなる', 'ending.player-deck'],
  ['エピデミックを2枚同時に引いた', 'epidemic.double'],
  ['イベントカードは他の人に渡せる？', 'share.city-cards-only'],
  ['イベントを使うのにアクションは必要？', 'event.play'],
  ['衛生兵は通るだけでコマを取れる？', 'role.medic.clear'],
  ['研究所を全部建てたあと、もう1つ建てたい', 'station.limit'],
  ['アクションは4回全部使わないとだめ？', 'turn.actions'],
  ['捨て札を見てもいい？', 'setup.open-hands'],
  ['薬を作った後も病気は増える？', 'cure.still-spreads'],
  ['アウトブレイクが無限に連鎖する', 'outbreak.once-per-card'],
  ['3人プレイの初期手札は何枚', 'setup.hands'],
  ['いらないカードを捨ててもいい？', 'hand.no-voluntary-discard'],
  ['アウトブレイク何回でゲームオーバー？', 'ending.outbreaks'],
  ['黒の治療薬は黒の都市でしか作れない？', 'cure.station'],
  ['薬を作るのにカードは何枚いる？', 'cure.cards'],
  ['カードを渡す条件は？', 'share.matching-card', 'share.together'],
  ['毎ターン感染カードは何枚めくる？', 'infection.cards', 'game.infection-rate'],
  ['根絶した色の感染カードを引いた', 'eradication.no-cubes'],
  ['紫の薬の作り方', 'mutation.cure'],
  ['猛毒株はどうやって決まる？', 'strain.color'],
  ['一人で遊べますか', 'cdc.setup'],
  ['隔離マーカーは何回防げる？', 'quarantine.protection'],
  ['ワクチンはどう使うの', 'superbug.distribute'],
  ['ホットゾーンで基地は建てられる？', 'station.fixed'],
  ['危機カードの効果はいつまで続く', 'crisis.ongoing'],
];

/** Written after the tuning, to measure it. Tuning on these would make the figure in docs/citing.md false. */
export const HELD_OUT = [];
