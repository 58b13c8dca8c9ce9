import type { RulesetId } from '../../../model/games.js';
import type { Protection } from '../../../model/effect.js';
import type { Outcome } from '../../../model/state.js';
import { isPlayer, type WithNouns } from '../../phrasebook/noun.js';
import type { Effects, Scene, Victory } from '../../phrasebook/phrasebook.js';
import { cardAsObject, cube, disease, hue, titled } from './grammar.js';

const WON: Readonly<Record<Victory, string>> = {
  cures: 'すべての治療薬を開発し、ゲームに勝利しました。',
  mutation: '4つの治療薬を開発して突然変異も抑え、ゲームに勝利しました。',
  superbug: '5つの治療薬を開発してスーパー耐性菌も根絶し、ゲームに勝利しました。',
  untouched: '山札は尽きましたが、治療薬のない病原体は一度も現れなかったため、ゲームに勝利しました。',
};

export function ending(outcome: WithNouns<Outcome<RulesetId>>, { victory }: Scene): string {
  if (outcome.result === 'won') return WON[victory];
  return {
    outbreaks: 'アウトブレイクが上限に達し、ゲームに敗北しました。',
    cubes: `${outcome.color ? cube(outcome.color) : '病原体コマ'}が足りなくなり、ゲームに敗北しました。`,
    'player-deck': 'プレイヤーカードの山札が尽き、ゲームに敗北しました。',
    'infection-rate': '感染率マーカーが最後のスペースに達し、ゲームに敗北しました。',
  }[outcome.reason];
}

/** Why a city gains no cube, where no card or player is the cause. */
const SPARED: { readonly [P in Protection]?: string } = {
  eradicated: 'すでに根絶されている',
  'already-broke-out': 'すでにアウトブレイクが発生している',
  'already-reached': 'この連鎖がすでに到達している',
};

export const effects: Partial<Effects> = {
  'turn-began': ({ number, player, actions }) =>
    `第${number}手番：${player}は${actions}アクションを実行できます。`,
  'action-spent': ({ player, left }) =>
    left > 0
      ? `${player}がアクションを実行しました（残り${left}）。`
      : `${player}が最後のアクションを実行しました。`,
  'actions-passed': ({ player, count }) => `${player}が残りの${count}アクションをパスしました。`,
  'actions-gained': ({ player, count }) => `${player}が追加で${count}アクションを得ました。`,
  'pawn-moved': ({ player, from, to, by }, { name }) => {
    const route = `${from}から${to}へ`;
    if (by === 'dispatch' || by === 'airlift') return `${player}が${route}${name(by)}されました。`;
    return `${player}が${by === 'drive' ? '' : `${name(by)}で`}${route}移動しました。`;
  },
  'card-drawn': ({ player, card }) => `${player}が${cardAsObject(card)}引きました。`,
  'card-discarded': ({ player, card, reason }) =>
    `${player}が${cardAsObject(card)}${reason === 'spent' ? '使いました' : '捨てました'}。`,
  'card-shared': ({ card, giver, taker }) => `${giver}が${taker}に${cardAsObject(card)}渡しました。`,
  'event-played': ({ player, card, stored }) =>
    stored
      ? `${player}が保管していた${titled(card)}を使い、ゲームから除外しました。`
      : `${player}が${cardAsObject(card)}使いました。`,
  'station-built': ({ city, from }) =>
    from ? `調査基地が${from}から${city}へ移されました。` : `${city}に調査基地が設置されました。`,
  'cube-placed': ({ city, color, source }) =>
    source.id === city.id
      ? `${city}に${cube(color)}が1個置かれました。`
      : `${source}から感染が拡大し、${city}に${cube(color)}が1個置かれました。`,
  'cube-prevented': ({ city, color, by }, { holder }) => {
    const why = SPARED[by];
    if (!why) {
      const means = holder(by);
      if (isPlayer(means)) return `${means}が${city}を${disease(color)}から守りました。`;
      return `${titled(means)}が${city}を${disease(color)}から守りました。`;
    }
    return `${why}ため、${city}に${cube(color)}は置かれません。`;
  },
  'cubes-removed': ({ city, color, count, by }, { current, holder, acting }) => {
    const removed = `により、${city}から${cube(color)}が${count}個取り除かれました。`;
    if (by === 'treat') return `${acting ? `${current}の` : ''}治療${removed}`;
    const means = holder(by);
    return isPlayer(means) ? `${means}の能力${removed}` : `${titled(means)}${removed}`;
  },
  'cubes-lost': ({ color, count }) => `サプライの${cube(color)}${count}個がゲームから除外されました。`,
  outbreak: ({ city, color, parent, count }) =>
    `${parent ? `${parent}から連鎖し、` : ''}${city}で${hue(color)}のアウトブレイクが発生しました（${count}回目）！`,
  'cure-discovered': ({ player, color }) => `${player}が${hue(color)}の治療薬を開発しました！`,
  'disease-eradicated': ({ color }) => `${disease(color)}が根絶されました！`,
  epidemic: ({ count, rate }) => `${count}回目のエピデミックが発生しました！感染率は${rate}です。`,
  'infection-card-drawn': ({ city, from }) =>
    `山札の一番${from === 'top' ? '上' : '下'}の感染カードは${city}でした。`,
  intensified: ({ count }) =>
    `度合いの増加：感染カードの捨て札${count}枚をシャッフルし、山札の上に置きました。`,
  'infection-deck-reshuffled': ({ count }) =>
    `感染カードの山札が尽きたため、捨て札${count}枚をシャッフルして新たな山札にしました。`,
  'crisis-began': ({ card, ongoing, delayed }) => {
    if (card.kind === 'mutation') return `${titled(card)}が発生しました！`;
    if (card.kind === 'emergency') {
      return `緊急事態${titled(card)}が発生しました！${ongoing ? '効果は次の緊急事態まで続きます。' : delayed ? '効果は次のアウトブレイクで起きます。' : ''}`;
    }
    return `危機${titled(card)}が発生しました！${ongoing ? '効果は次の危機まで続きます。' : ''}`;
  },
  'crisis-ended': ({ card }) =>
    `${card.kind === 'emergency' ? '緊急事態' : '危機'}${titled(card)}が終わりました。`,
  'game-ended': ({ outcome }, scene) => ending(outcome, scene),
  'card-recovered': ({ player, card }) => `${player}が捨て札から${cardAsObject(card)}手札に加えました。`,
};
