import { LONGEST_LIST } from '../../../model/action-fields.js';
import type { Expected, Reason } from '../../../model/refusal.js';
import { sayRefusal } from '../../entry.js';
import type { Refusals } from '../../phrasebook.js';
import { cube, hue, list, theCard, titled } from './grammar.js';
import { name } from './names.js';

const EXPECTED: Readonly<Record<Exclude<Expected, 'nothing'>, string>> = {
  object: 'オブジェクト',
  'action-type': 'アクションの種類',
  city: 'このゲームの都市',
  color: 'このゲームの色',
  seat: 'プレイヤーの席番号',
  event: 'このゲームのイベント',
  card: 'このゲームのカード',
  crisis: 'このゲームの危機',
  list: `${LONGEST_LIST}項目以下のリスト`,
};

const REFUSALS: Refusals = {
  'malformed-action': ({ path, expected, found }) => {
    if (expected === 'nothing') return `このアクションに「${path}」という項目はありません`;
    const actual = found === null ? '指定されていません' : `${found}が指定されています`;
    return `${path ? `項目「${path}」` : 'アクション'}には${EXPECTED[expected]}が必要ですが、${actual}`;
  },
  'not-in-ruleset': ({ action }) => `このゲームに${titled(action)}はありません`,
  'not-a-city-card': ({ card }) => `${titled(card)}はイベントカードですが、ここでは都市カードが必要です`,
  'game-over': () => 'ゲームは終了しています',
  'no-seat': () => '行動できるのは、ゲームに参加しているプレイヤーだけです',
  'wrong-seat': ({ role }) => `それを決めるのは${name(role)}です`,
  'must-discard': ({ role, count }) => `先に${name(role)}が手札を${count}枚捨てる必要があります`,
  'must-arrange-forecast': ({ role }) => `先に${name(role)}が予測したカードの順番を決める必要があります`,
  'must-choose-crisis': ({ role }) => `まず${name(role)}が、どちらの危機から解決するか選ぶ必要があります`,
  'actions-remain': ({ role, count }) =>
    `${name(role)}は残りの${count}アクションを実行するか、パスする必要があります`,
  'no-actions-left': ({ role }) => `この手番の${name(role)}のアクションは残っていません`,
  'no-discard-due': () => '手札を捨てられるのは、上限を超えているときだけです',
  'no-forecast-open': () => '順番を決める予測のカードはありません',
  'no-crisis-choice': () => '今は2枚の危機から選ぶ場面ではありません',
  'event-inside-epidemic': ({ card }) => `エピデミックの処理中に${titled(card)}は使えません`,
  'event-inside-infect-step': ({ card }) => `感染の処理中に${titled(card)}は使えません`,
  'card-not-held': ({ role, card }) => `${name(role)}の手札に${theCard(card)}はありません`,
  'event-not-held': ({ card }) => `${theCard(card)}は誰も持っていません`,
  'role-required': ({ role }) => `それができるのは${name(role)}だけです`,
  'already-there': ({ role, city }) => `${name(role)}はすでに${name(city)}にいます`,
  'not-linked': ({ from, to }) => `${name(to)}は${name(from)}に隣接していません`,
  'flights-grounded': () => '「飛行禁止」の間は、直行便とチャーター便を使えません',
  'dispatcher-drives-only': () => 'このゲームの通信指令員は、仲間のコマを飛行機で移動させることはできません',
  'no-pawn-there': ({ city }) => `${name(city)}にはほかのプレイヤーがいません`,
  'flight-used': () => '作戦エキスパートは、この手番の作戦便をすでに使っています',
  'no-station': ({ city }) => `${name(city)}に調査基地はありません`,
  'station-exists': ({ city }) => `${name(city)}にはすでに調査基地があります`,
  'must-move-station': ({ count }) => `調査基地は${count}個すべて設置済みなので、移す基地を指定してください`,
  'stations-remain': ({ count }) => `未設置の調査基地が${count}個あるため、基地を移すことはできません`,
  'no-cubes': ({ city, color }) => `${name(city)}に${cube(color)}はありません`,
  'only-one-cube': ({ city, color }) => `${name(city)}に${cube(color)}は1個しかありません`,
  'board-empty': () => 'ボード上に病原体コマがありません',
  'wrong-cube-count': ({ count }) => `「遠隔治療」では病原体コマをちょうど${count}個指定してください`,
  'share-with-self': () => '自分自身と知識を共有することはできません',
  'share-without-current-player': ({ role }) => `手番の${name(role)}が、カードを渡すか受け取る必要があります`,
  'not-together': ({ giver, taker }) => `${name(giver)}と${name(taker)}は同じ都市にいません`,
  'card-must-match': ({ card, city }) =>
    `ここで受け渡せるのは${theCard(city)}だけで、${theCard(card)}は渡せません`,
  'already-cured': ({ color }) => `${hue(color)}の治療薬はすでに開発されています`,
  'wrong-card-count': ({ count }) => `この治療薬の開発には、都市カードがちょうど${count}枚必要です`,
  'wrong-color': ({ card, color }) => `${theCard(card)}は${hue(color)}ではありません`,
  'duplicate-card': ({ card }) => `${theCard(card)}が2回指定されています`,
  'event-already-stored': ({ card }) =>
    `すでに${titled(card)}を保管しているので、先にそれを使う必要があります`,
  'not-in-player-discard': ({ card }) => `${titled(card)}はプレイヤーカードの捨て札にありません`,
  'not-in-infection-discard': ({ city }) => `${name(city)}は感染カードの捨て札にありません`,
  'quiet-night-waiting': () => '「静かな夜」の効果がすでに残っています',
  'infection-deck-empty': () => '感染カードの山札が空なので、予測できるカードがありません',
  'wrong-forecast-cards': ({ cards }) => `順番には${list(cards)}を1回ずつ指定してください`,
  'draw-has-passed': () => 'プレイヤーカードを引いた後に「時間の猶予」は使えません',
  'crisis-not-drawn': ({ card }) => `${titled(card)}は、今引いた危機カードではありません`,
};

export const refusal = (reason: Reason): string => sayRefusal(REFUSALS, reason);
