import type { BriefingPhrases } from '../../phrasebook/phrasebook.js';

export const briefing: BriefingPhrases = {
  goal: ({ losingOutbreak, cubesPerColor, cardsPerDraw }) =>
    `すべての治療薬を開発すれば全員の勝利です。${losingOutbreak}回目のアウトブレイクが起きたとき、各色${cubesPerColor}個の病原体コマが足りなくなったとき、プレイヤーカードを${cardsPerDraw}枚引けないときは敗北です。`,
  turn: ({ actionsPerTurn, handLimit, cardsPerDraw }) =>
    `手番では最大${actionsPerTurn}アクションを実行し、プレイヤーカードを${cardsPerDraw}枚引き、感染率の枚数だけ感染カードを公開して、各都市にその色の病原体コマを1個置きます。手札の上限は${handLimit}枚です。`,
  epidemic: ({ infectionRates }, count) =>
    `プレイヤーカードの山札には、エピデミックが${count}枚、偏りなく入っています。引くたびに感染率が1つ先へ進み（${infectionRates.join('、')}）、一番下の感染カードの都市の病原体コマが3個になります。すでに置かれていた場合はアウトブレイクも起きます。その後、感染カードの捨て札をシャッフルして山札の上に置きます。`,
  outbreak: () =>
    '同じ色の4個目の病原体コマは置かれず、アウトブレイクが起きます。隣接する各都市にその色の病原体コマを1個置き、そこでも連鎖することがあります。カード1枚につき、同じ都市で起きるのは1回までです。',
  cured: ({ eradication }) =>
    eradication
      ? '治療薬があっても感染は続きます。最後の病原体コマがボードからなくなると根絶され、以後は置かれません。'
      : '治療薬があっても感染は続きます。',
  moves: '指せる手とその表記：',
  players: 'プレイヤー：',
  events: ({ eventsBetweenInfections }) =>
    `イベントはアクションを使わず、誰の手番でも使えます。ただし${eventsBetweenInfections ? 'カードの解決中' : 'カードの解決中と感染の処理中'}は使えません：`,
  crises: 'プレイヤーカードの山札には危機が入っていることがあり、引くとすぐに解決します：',
  otherCards: 'チャレンジで加わるカード：',
  map: '都市と、隣接する都市：',
  otherRoles: '変更できる役割：',
  pickedEvents: (count) => `このうちゲームに入っているのは${count}枚だけで、どれかは誰にもわかりません。`,
};
