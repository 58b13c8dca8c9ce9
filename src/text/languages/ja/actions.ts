import type { AnyCity, AnyRole } from '../../../model/wide.js';
import type { Actions, Steps } from '../../phrasebook.js';
import { cube, disease, hue, list, theCard, titled } from './grammar.js';
import { name } from './names.js';

function go(means: string, to: AnyCity, pawn?: AnyRole): string {
  return pawn ? `${name(pawn)}を${means}で${name(to)}へ移動させる` : `${means}で${name(to)}へ移動する`;
}

function build(city: AnyCity, from?: AnyCity): string {
  return from ? `調査基地を${name(from)}から${name(city)}へ移す` : `${name(city)}に調査基地を設置する`;
}

export const actions: Actions = {
  drive: ({ to, pawn }) => go('自動車または船', to, pawn),
  'direct-flight': ({ type, to, pawn }) => go(name(type), to, pawn),
  'charter-flight': ({ type, to, pawn }) => go(name(type), to, pawn),
  'shuttle-flight': ({ type, to, pawn }) => go(name(type), to, pawn),
  dispatch: ({ pawn, to }) => `${name(pawn)}を${name(to)}へ派遣する`,
  'operations-flight': ({ type, to, card }) => `${theCard(card)}を捨て、${go(name(type), to)}`,
  'build-station': ({ from }, { here }) => build(here, from),
  treat: ({ color }, { here }) => `${name(here)}で${disease(color)}の感染者を治療する`,
  'share-knowledge': ({ card, giver, taker }, { current }) =>
    taker === current
      ? `${name(giver)}から${theCard(card)}を受け取る`
      : `${name(taker)}に${theCard(card)}を渡す`,
  'discover-cure': ({ color, cards }) => `${list(cards)}のカードで${hue(color)}の治療薬を開発する`,
  'store-event': ({ card }) => `${theCard(card)}を保管する`,
  pass: () => 'パスする',
  continue: ({ type }) => name(type),
  discard: ({ card }) => `${theCard(card)}を捨てる`,
  'resolve-crisis': ({ card }) => `${titled(card)}を先に解決する`,
  airlift: ({ type, pawn, to }) => `${titled(type)}を使い、${name(pawn)}を${name(to)}へ移動させる`,
  'government-grant': ({ type, city, from }) => `${titled(type)}を使い、${build(city, from)}`,
  'one-quiet-night': ({ type }) => `${titled(type)}を使う`,
  'resilient-population': ({ type, city }) =>
    `${titled(type)}を使い、${name(city)}の感染カードをゲームから除外する`,
  forecast: ({ type }) => `${titled(type)}を使う`,
  'arrange-forecast': ({ order }) => `上から${list(order)}の順に戻す`,
  'borrowed-time': ({ type }) => `${titled(type)}を使う`,
  'remote-treatment': ({ type, cubes }) => {
    const removed = cubes.map(({ city, color }) => `${name(city)}の${cube(color)}1個`);
    return `${titled(type)}を使い、${removed.join('と')}を取り除く`;
  },
};

export const steps: Steps = {
  draw: () => 'プレイヤーカードを2枚引く',
  crisis: () => '次の危機を解決する',
  epidemic: () => 'エピデミックを解決する',
  intensify: () => 'エピデミックの度合いを増加させる',
  infect: ({ infection }) => `感染カードを公開する（${infection.of}枚中${infection.card}枚目）`,
  'quiet-night': () => '感染の処理を飛ばす',
};
