import type { Outcome } from '../../../model/state.js';
import type { RulesetId } from '../../../model/vocabulary.js';
import type { Effects } from '../../phrasebook.js';
import { cardAsObject, cube, disease, hue, list, titled } from './grammar.js';
import { name } from './names.js';

export function ending(outcome: Outcome<RulesetId>): string {
  if (outcome.result === 'won') return 'すべての治療薬を開発し、ゲームに勝利しました。';
  return {
    outbreaks: 'アウトブレイクが上限に達し、ゲームに敗北しました。',
    cubes: `${outcome.color ? cube(outcome.color) : '病原体コマ'}が足りなくなり、ゲームに敗北しました。`,
    'player-deck': 'プレイヤーカードの山札が尽き、ゲームに敗北しました。',
    'infection-rate': '感染率マーカーが最後のスペースに達し、ゲームに敗北しました。',
  }[outcome.reason];
}

export const effects: Effects = {
  'turn-began': ({ number, player, actions }) =>
    `第${number}手番：${name(player)}は${actions}アクションを実行できます。`,
  'action-spent': ({ player, left }) =>
    left > 0
      ? `${name(player)}がアクションを実行しました（残り${left}）。`
      : `${name(player)}が最後のアクションを実行しました。`,
  'actions-passed': ({ player, count }) => `${name(player)}が残りの${count}アクションをパスしました。`,
  'actions-gained': ({ player, count }) => `${name(player)}が追加で${count}アクションを得ました。`,
  'pawn-moved': ({ player, from, to, by }) => {
    const route = `${name(from)}から${name(to)}へ`;
    if (by === 'dispatch' || by === 'airlift') return `${name(player)}が${route}${name(by)}されました。`;
    return `${name(player)}が${by === 'drive' ? '' : `${name(by)}で`}${route}移動しました。`;
  },
  'card-drawn': ({ player, card }) => `${name(player)}が${cardAsObject(card)}引きました。`,
  'card-discarded': ({ player, card, reason }) =>
    `${name(player)}が${cardAsObject(card)}${reason === 'spent' ? '使いました' : '捨てました'}。`,
  'card-shared': ({ card, giver, taker }) =>
    `${name(giver)}が${name(taker)}に${cardAsObject(card)}渡しました。`,
  'event-played': ({ player, card, stored }) =>
    stored
      ? `${name(player)}が保管していた${titled(card)}を使い、ゲームから除外しました。`
      : `${name(player)}が${cardAsObject(card)}使いました。`,
  'event-stored': ({ player, card }) => `${name(player)}が${cardAsObject(card)}保管しました。`,
  'station-built': ({ city, from }) =>
    from
      ? `調査基地が${name(from)}から${name(city)}へ移されました。`
      : `${name(city)}に調査基地が設置されました。`,
  'cube-placed': ({ city, color, source }) =>
    source === city
      ? `${name(city)}に${cube(color)}が1個置かれました。`
      : `${name(source)}から感染が拡大し、${name(city)}に${cube(color)}が1個置かれました。`,
  'cube-prevented': ({ city, color, by }) => {
    if (by === 'medic' || by === 'quarantine-specialist') {
      return `${name(by)}が${name(city)}を${disease(color)}から守りました。`;
    }
    const why = {
      eradicated: 'すでに根絶されている',
      'already-broke-out': 'すでにアウトブレイクが発生している',
      'already-reached': 'この連鎖がすでに到達している',
    }[by];
    return `${why}ため、${name(city)}に${cube(color)}は置かれません。`;
  },
  'cubes-removed': ({ city, color, count, by }, { current }) => {
    const means = {
      treat: `${name(current)}の治療`,
      medic: '衛生兵の能力',
      'remote-treatment': '「遠隔治療」',
    }[by];
    return `${means}により、${name(city)}から${cube(color)}が${count}個取り除かれました。`;
  },
  'cubes-lost': ({ color, count }) => `サプライの${cube(color)}${count}個がゲームから除外されました。`,
  outbreak: ({ city, color, parent, count }) =>
    `${parent ? `${name(parent)}から連鎖し、` : ''}${name(city)}で${hue(color)}のアウトブレイクが発生しました（${count}回目）！`,
  'cure-discovered': ({ player, color }) => `${name(player)}が${hue(color)}の治療薬を開発しました！`,
  'disease-eradicated': ({ color }) => `${disease(color)}が根絶されました！`,
  epidemic: ({ count, rate }) => `${count}回目のエピデミックが発生しました！感染率は${rate}です。`,
  'infection-card-drawn': ({ city, from }) =>
    `山札の一番${from === 'top' ? '上' : '下'}の感染カードは${name(city)}でした。`,
  intensified: ({ count }) =>
    `度合いの増加：感染カードの捨て札${count}枚をシャッフルし、山札の上に置きました。`,
  'infection-deck-reshuffled': ({ count }) =>
    `感染カードの山札が尽きたため、捨て札${count}枚をシャッフルして新たな山札にしました。`,
  'infection-card-removed': ({ city }) => `${name(city)}の感染カードがゲームから除外されました。`,
  'infection-skipped': () => '静かな夜が過ぎ、どの都市も感染しませんでした。',
  'infection-step-added': () => 'この手番は感染の処理が1回増えます。',
  'forecast-shown': ({ cards }) => `予測の結果は、上から${list(cards)}の順です。`,
  'forecast-arranged': ({ player, order }) => `${name(player)}が上から${list(order)}の順に戻しました。`,
  'crisis-began': ({ card, ongoing }) =>
    `危機${titled(card)}が発生しました！${ongoing ? '効果は次の危機まで続きます。' : ''}`,
  'crisis-ended': ({ card }) => `危機${titled(card)}が終わりました。`,
  'game-ended': ({ outcome }) => ending(outcome),
};
