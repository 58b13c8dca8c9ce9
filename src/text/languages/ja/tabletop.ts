import type { Need } from '../../../model/need.js';
import type { EntryPhrases, FieldNames, Impossibilities, Needs } from '../../phrasebook/tabletop.js';
import { theCard } from './grammar.js';

const WANTED: Readonly<Record<Need['kind'], string>> = {
  'player-card': 'このゲームのプレイヤーカード',
  'top-infection-card': '今出る可能性のある感染カード',
  'bottom-infection-card': '今出る可能性のある感染カード',
  'sequence-card': 'このゲームの配列カード',
  strain: '病原体コマが最も多い色',
};

export const needs: Needs = {
  'player-card': ({ player }) =>
    player ? `${player}が受け取ったカードはどれですか？` : '引いたプレイヤーカードはどれですか？',
  'top-infection-card': () => '山札の一番上の感染カードはどれでしたか？',
  'bottom-infection-card': () => '山札の一番下の感染カードはどれでしたか？',
  'sequence-card': () => '引いた配列カードはどれですか？',
  strain: () => 'これらの色は同数です。無作為に選んでください。猛毒株はどの色ですか？',
};

export const impossible: Impossibilities = {
  'not-in-deck': ({ found, kind }) => `${found}は${WANTED[kind]}ではありません`,
  'left-over': ({ found }) => `${found}は余分です。これ以上カードは出ません`,
  'in-hand': ({ card, player }) => `${theCard(card)}は${player}が持っています`,
  'in-player-discard': ({ card }) => `${theCard(card)}はプレイヤーカードの捨て札にあります`,
  'in-infection-discard': ({ card }) => `${theCard(card)}は感染カードの捨て札にあります`,
  'out-of-game': ({ card }) => `${theCard(card)}はゲームから除外されています`,
  'already-drawn': ({ card }) => `${theCard(card)}はすでに出ています`,
  'still-in-deck': ({ card }) => `${theCard(card)}はまだ山札にあります`,
  'not-on-top': ({ card, count }) =>
    `${theCard(card)}の上には、ほかの感染カードが少なくとも${count}枚あります`,
  'not-at-bottom': ({ card, count }) =>
    `${theCard(card)}の下には、ほかの感染カードが少なくとも${count}枚あります`,
  'not-in-this-pile': ({ card, count }) =>
    `${theCard(card)}はまだ出ません。一番上の山の残り${count}枚に、この種類のカードはありません`,
  'none-left': ({ card }) => `${theCard(card)}は出ません。この種類のカードはすべて引かれています`,
  'another-is-next': ({ card }) => `次のカードは${theCard(card)}だと分かっています`,
  'not-discarded': ({ card, count }) =>
    `${theCard(card)}は捨てられません。準備で捨てるのは都市カードだけで、同じ色は${count}枚までです`,
  'not-dealt': ({ card }) => `${theCard(card)}が最初の手札に入ることはありません`,
};

export const entries: EntryPhrases = {
  setup: '準備',
  'starting-hand': '最初の手札',
  draw: 'カードを引く',
  infect: '感染の処理',
  look: (role) => `${role}の確認`,
  cubes: (count) => `病原体コマ${count}個`,
  correction: '修正',
  unchanged: '変更なし',
  becomes: (from, to) => `${from} → ${to}`,
  changes: (changes) => changes.join('／'),
  yes: 'あり',
  no: 'なし',
  pile: (depth) => `上から${depth}番目の山`,
  layer: (depth) => `上から${depth}番目の層`,
  onTop: '山札の一番上',
  shuffled: '感染カードの山札をシャッフルした',
  infected: '感染',
  bottom: '山札の一番下から',
  forecast: '次の感染カード',
  setAside: '脇に置く',
  returned: '捨て札に戻す',
  rateSteps: '感染率マーカーの追加の前進',
  playerCards: '引いたプレイヤーカード',
  nextPlayerCards: '次のプレイヤーカード',
  other: 'ほかのカード',
  usual: 'マーカーのとおり',
  cardsPerDraw: '1回に引く枚数',
  inTurn: (turn, entry) => `第${turn}手番の「${entry}」`,
  numbered: (index, entry) => `${index}番目の入力「${entry}」`,
  conflict: (entry, why) => `${entry}が成り立ちません。${why}。`,
  incomplete: 'カードが足りません',
  overtaken: (part) => `「${part}」が修正したときの状態と違います`,
  closed: 'その時点でゲームが終わっているか、カードの選択が残っています',
  contradiction: (part) => `「${part}」が卓のほかの部分と矛盾します`,
  miscounted: 'プレイヤーカードの山が残りのカードと合いません',
};

export const fields: FieldNames = {
  actionsLeft: '残りアクション',
  player: '手番',
  number: '手番の番号',
  phase: '手番の段階',
  action: 'アクション',
  intensify: '度合いの増加',
  infected: '公開済みの感染カード',
  role: '役割',
  city: 'ポーン',
  players: 'プレイヤー',
  cubes: '病原体コマ',
  diseases: '病原体',
  stations: '調査基地',
  size: '枚数',
  crises: '危機',
  events: 'イベント',
  difficulty: '難易度',
  variant: 'バリアント',
  outcome: 'ゲーム終了',
  bonus: 'ボーナスカード',
  doses: 'ワクチン',
  factories: '工場のワクチン',
  quarantines: '隔離マーカー',
  markers: '隔離マーカーの総数',
  tested: '試験済み',
  card: 'カード',
  discard: '捨て札',
  neverPlaced: '盤上に出たことがない',
  purpleWaits: 'ラボの脇のコマ',
  retired: '除外された役割',
  knownPlayerCards: '次のプレイヤーカード',
  color: '病原体',
  cards: 'カード',
  delayed: 'アウトブレイク待ち',
};
