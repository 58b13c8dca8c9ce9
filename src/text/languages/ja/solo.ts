import type { Entries } from '../../phrasebook/source.js';
import { hue, list, theCard, titled } from './grammar.js';

export const solo: Entries = {
  cdc: {
    name: '疾病対策センター',
    description: ({ handLimit }) =>
      `1人用ゲームの協力者です。公開の手札を${handLimit}枚まで持ちますが、コマも役割もありません。プレイヤーの手番のたびに、その後で1アクションを実行でき、イベントはプレイヤーのものと同じように使えます。`,
    actions: {
      'cdc-move': {
        name: 'センターによる移送',
        aliases: ['移送'],
        description: () =>
          'センターのアクションで、コマを自動車、直行便、チャーター便、シャトル便のいずれかで移動させます。カードはセンターの手札から払います。',
        label: ({ to, by }, { name }) => `${name('cdc')}がコマを${to}へ移送する（${name(by)}）`,
      },
      'cdc-reassign': {
        name: 'センターによる役割変更',
        aliases: ['役割変更'],
        description: () =>
          'センターのアクションで、調査基地にいるプレイヤーが未使用の役割に変わります。元の役割はゲームから除外します。',
        label: ({ role }, { name }) => `${name('cdc')}が役割を${role}に変える`,
      },
      'cdc-exchange': {
        name: 'センターとの交換',
        aliases: ['交換'],
        description: () =>
          'センターのアクションで、調査基地にいるプレイヤーがその都市と同じ色の都市カードを渡し、センターの都市カードを1枚受け取ります。',
        label: ({ give, take }, { name }) =>
          `${name('cdc')}に${theCard(give)}を渡し、${theCard(take)}をもらう`,
      },
      'cdc-draw': {
        name: 'センターのカード補充',
        aliases: ['補充'],
        description: () =>
          'センターがアクションでプレイヤーカードを1枚引きます。エピデミックは通常どおり解決します。',
        label: (_, { name }) => `${name('cdc')}がカードを1枚引く`,
      },
      'cdc-cure': {
        name: 'センターによる開発',
        description: ({ cureCards }) =>
          `センターがアクションで同じ色の都市カード${cureCards}枚を捨て、調査基地なしで治療薬を開発します。ラボを使うゲームでは、代わりにラボのアクションを行います。`,
        label: ({ cards, color }, { name }) =>
          `${name('cdc')}が${list(cards)}のカードで${hue(color)}の治療薬を開発する`,
      },
    },
    effects: {
      'cdc-began': ({ actions }, { name }) => `${name('cdc')}は${actions}アクションを実行できます。`,
      'cards-exchanged': ({ player, give, take }, { name }) =>
        `${player}が${name('cdc')}に${theCard(give)}を渡し、${theCard(take)}を受け取りました。`,
      'role-retired': ({ role }) => `役割${titled(role)}がゲームから除外されました。`,
    },
    decisions: {
      cdc: (_, { name }) => `${name('cdc')}の番です。アクションを実行するかパスしてください。`,
    },
    refusals: {
      'cdc-must-act': (_, { name }) => `先に${name('cdc')}がアクションを実行するかパスする必要があります`,
      'not-cdc-turn': (_, { name }) => `${name('cdc')}が行動できるのは、感染の処理の後だけです`,
      'cdc-lacks-card': ({ card }, { name }) => `${name('cdc')}の手札に${theCard(card)}はありません`,
      'cdc-must-discard': ({ count }, { name }) => `先に${name('cdc')}が手札を${count}枚捨てる必要があります`,
      'role-out-of-game': ({ role }) => `役割${titled(role)}はゲームから除外されています`,
      'cdc-cannot-cure': (_, { name }) =>
        `ラボを使うゲームでは、${name('cdc')}は治療薬を開発する代わりにラボのアクションを行います`,
    },
    parts: {
      by: 'どの方法で移動しますか？',
      give: 'どのカードを渡しますか？',
      take: 'どのカードを受け取りますか？',
    },
    table: {
      retired: '除外された役割',
    },
  },
};
