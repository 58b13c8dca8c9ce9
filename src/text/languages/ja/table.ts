import { listIn } from '../../phrasebook/intl.js';
import type { Decisions } from '../../phrasebook/phrasebook.js';
import type { TablePhrases } from '../../phrasebook/table.js';
import { ending } from './effects.js';
import { cube, list, theCard, titled } from './grammar.js';

export const decisions: Partial<Decisions> = {
  action: ({ player, count }) => `${player}の手番です。残りは${count}アクションです。`,
  draw: ({ current, draw }) => `次に、${current}がプレイヤーカードを${draw}枚引きます。`,
  crisis: () => '次に、残っている危機カードを解決します。',
  epidemic: () => '次に、エピデミックを解決します。',
  intensify: () => '次に、エピデミックの度合いが増加します。',
  infect: ({ infection }) => `次に、感染カードを公開します（${infection.of}枚中${infection.card}枚目）。`,
  'quiet-night': ({ name }) => `次に、${titled(name('one-quiet-night'))}の効果で感染の処理を飛ばします。`,
  discard: ({ player, count }) => `${player}は手札を${count}枚捨ててください。`,
  forecast: ({ player, cards }) => `${player}は予測したカード（${list(cards)}）を戻す順番を決めてください。`,
  'choose-crisis': ({ player, cards }) =>
    `${player}は${cards.map(titled).join('と')}のどれを先に解決するか選んでください。`,
  over: ({ outcome }, scene) => ending(outcome, scene),
  'no-infection': () => 'この感染の処理で公開するカードはありません。',
  mutation: () => '次に、残っている突然変異イベントを解決します。',
  'choose-cube': ({ player, colors }, { here }) =>
    `${player}は${here}から取り除く病原体コマの色（${list(colors)}）を選んでください。`,
};

export const table: Partial<TablePhrases> = {
  field: (label, value) => `${label}：${value}`,
  items: (items) => listIn('ja', items),
  aside: (item, remark) => `${item}（${remark}）`,
  outOf: (count, total) => `${count}／${total}`,
  number: String,
  turn: (number, player) => `第${number}手番：${player}`,
  cards: (count) => `${count}枚`,
  cubes: (count, color) => `${cube(color)}${count}個`,
  disease: (status, supply) => `${status}、サプライに${supply}個`,
  seat: (number) => `プレイヤー${number}`,
  player: (number, who, city) => `プレイヤー${number}：${who}、現在地は${city}`,
  pile: ({ size, epidemics, crises, bonus = 0 }, emergencies) => {
    const threats = [epidemics > 0 ? `エピデミック${epidemics}枚` : 'エピデミックなし'];
    if (crises > 0) threats.push(`${emergencies ? '緊急事態' : '危機'}${crises}枚`);
    if (bonus > 0) threats.push(`ボーナス${bonus}枚`);
    return `${size}枚（${listIn('ja', threats)}）`;
  },
  none: 'なし',
  links: '隣接する都市',
  stored: '保管中のイベント',
  topPiles: '上にある山',
  knownLayers: '判明している層（上から）',
  removed: 'ゲームから除外',
  crisis: '継続中の危機',
  pastCrises: '解決済みの危機',
  pending: '未解決のカード',
  brokeOut: 'この手番のアウトブレイク',
  infectSteps: 'この手番の感染の処理の残り回数',
  color: String,
  playerCard: theCard,
  infectionCard: (city) => `${city}の感染カード`,
  challenges: 'チャレンジ',
  undecided: '未定',
  samples: 'サンプル',
  pastMutations: '解決済みの突然変異イベント',
  inForce: '効果が続いているカード',
  used: 'この手番に使用済みの能力',
  treated: 'この手番に治療済み',
  until: (player) => `${player}の次の手番まで`,
};
