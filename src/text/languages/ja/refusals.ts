import { LONGEST_LIST } from '../../../model/action-fields.js';
import type { Expected } from '../../../model/refusal.js';
import type { Refusals } from '../../phrasebook/phrasebook.js';
import { cube, disease, hue, theCard, titled } from './grammar.js';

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
  role: 'このゲームの役割',
  dish: 'ラボの皿',
  line: '研究ライン',
  'lab-place': '皿または研究ライン',
  'move-type': '移動の方法',
  count: '有効な個数',
  true: '真の値',
};

const PARTS = { color: '色', city: '都市', dish: '皿' };

export const refusals: Partial<Refusals> = {
  'malformed-action': ({ path, expected, found }) => {
    if (expected === 'nothing') return `このアクションに「${path}」という項目はありません`;
    const actual = found === null ? '指定されていません' : `${found}が指定されています`;
    return `${path ? `項目「${path}」` : 'アクション'}には${EXPECTED[expected]}が必要ですが、${actual}`;
  },
  'not-in-ruleset': ({ action }) => `このゲームに${titled(action)}はありません`,
  'not-a-city-card': ({ card }) => `${titled(card)}は都市カードではないため、ここでは使えません`,
  'game-over': () => 'ゲームは終了しています',
  'no-seat': () => '行動できるのは、ゲームに参加しているプレイヤーだけです',
  'wrong-seat': ({ player }) => `それを決めるのは${player}です`,
  'must-discard': ({ player, count }) => `先に${player}が手札を${count}枚捨てる必要があります`,
  'must-choose-crisis': ({ player }) => `まず${player}が、どのカードから解決するか選ぶ必要があります`,
  'actions-remain': ({ player, count }) =>
    `${player}は残りの${count}アクションを実行するか、パスする必要があります`,
  'no-actions-left': ({ player }) => `この手番の${player}のアクションは残っていません`,
  'no-discard-due': () => '手札を捨てられるのは、上限を超えているときだけです',
  'no-crisis-choice': () => '今は引いたカードから選ぶ場面ではありません',
  'event-inside-epidemic': ({ card }) => `エピデミックの処理中に${titled(card)}は使えません`,
  'event-inside-infect-step': ({ card }) => `感染の処理中に${titled(card)}は使えません`,
  'card-not-held': ({ player, card }) => `${player}の手札に${theCard(card)}はありません`,
  'card-not-offered': ({ player, card }) => `${player}は${theCard(card)}を差し出していません`,
  'event-not-held': ({ card }) => `${theCard(card)}は誰も持っていません`,
  'role-required': ({ role }) => `それができるのは${role}だけです`,
  'already-there': ({ player, city }) => `${player}はすでに${city}にいます`,
  'not-linked': ({ from, to }) => `${to}は${from}に隣接していません`,
  'no-station': ({ city }) => `${city}に調査基地はありません`,
  'station-exists': ({ city }) => `${city}にはすでに調査基地があります`,
  'must-move-station': ({ count }) => `調査基地は${count}個すべて設置済みなので、移す基地を指定してください`,
  'stations-remain': ({ count }) => `未設置の調査基地が${count}個あるため、基地を移すことはできません`,
  'no-cubes': ({ city, color }) => `${city}に${cube(color)}はありません`,
  'share-with-self': () => '自分自身と知識を共有することはできません',
  'share-without-current-player': ({ player }) => `手番の${player}が、カードを渡すか受け取る必要があります`,
  'not-together': ({ giver, taker }) => `${giver}と${taker}は同じ都市にいません`,
  'card-must-match': ({ card, city }) =>
    `ここで受け渡せるのは${theCard(city)}だけで、${theCard(card)}は渡せません`,
  'colors-differ': ({ card, city }) => `${theCard(card)}は${city}と同じ色ではありません`,
  'part-needed': ({ action, part }) => `この${titled(action)}では${PARTS[part]}の指定が必要です`,
  'part-unwanted': ({ action, part }) => `この${titled(action)}では${PARTS[part]}を指定できません`,
  'teammate-required': ({ player }) => `手番の${player}以外の仲間を指定する必要があります`,
  'out-of-reach': ({ player, city }) => `${player}の能力は${city}に届きません`,
  untreatable: ({ color }) => `${disease(color)}は治療できません`,
  'player-deck-empty': () => 'プレイヤーカードの山札がありません',
  'wrong-cure-mix': ({ role, color }) => `${role}はこの組み合わせでは${hue(color)}の治療薬を開発できません`,
  'too-few-infected-cities': ({ color, count }) => `${cube(color)}のある都市のカードが${count}枚以上必要です`,
  'not-cured': ({ color }) => `${hue(color)}の治療薬はまだ開発されていません`,
  'already-cured': ({ color }) => `${hue(color)}の治療薬はすでに開発されています`,
  'wrong-card-count': ({ color, count }) =>
    `${hue(color)}の治療薬の開発には、都市カードがちょうど${count}枚必要です`,
  'wrong-color': ({ card, color }) => `${theCard(card)}は${hue(color)}ではありません`,
  'duplicate-card': ({ card }) => `${theCard(card)}が2回指定されています`,
  'not-in-player-discard': ({ card }) => `${titled(card)}はプレイヤーカードの捨て札にありません`,
  'crisis-not-drawn': ({ card }) => `${titled(card)}は、今選べるカードではありません`,
  'power-used': ({ role }) => `${role}は、この手番にその能力をすでに使っています`,
  'action-phase-over': ({ action }) => `${titled(action)}ができるのは、プレイヤーカードを引く前だけです`,
  'already-in-force': ({ card }) => `${titled(card)}はすでに効果を発揮しています`,
};
