import type { Entries } from '../../phrasebook/source.js';
import { cube, disease, list, theCard, titled } from './grammar.js';

export const lab: Entries = {
  lab: {
    name: 'ラボ',
    description: ({ name, labCureCards }) =>
      `治療薬はラボで作ります。治療のたびに病原体コマ1個をサンプル皿に入れられます。調査基地でアクションを使い、研究ラインの病原体を特定し、病原体コマを載せ、試験します。試験済みでマスが埋まれば、その色のカード${labCureCards}枚で治療薬を開発できます。紫には何色の都市カードでも使えます。調査基地を設置すると、ラボのアクションを1回無料で行えます。また自分の手番に1回、${name('researcher')}は解析、${name('epidemiologist')}は処理、${name('local-liaison')}は特定か試験を無料で行えます。`,
    actions: {
      characterize: {
        name: '病原体の特定',
        aliases: ['特定'],
        description: () =>
          '調査基地で1アクションを使い、配列カードが認める病原体の色のカードを、開いている研究ラインに置きます。紫には、紫のある都市のカードを使います。',
        label: ({ card, line, color }) => `${theCard(card)}で${line}を${disease(color)}に特定する`,
      },
      process: {
        name: 'サンプルの処理',
        aliases: ['処理'],
        description: () =>
          '1アクションで、調査基地で皿を1つ空にします。サンプル皿からは遠心分離機（1色だけ残る）か分離皿（各色1個ずつ残る）へ、その2つからは培養皿（数が2倍になる）へ、この3つからは特定済みの研究ラインへ移せます。残らない分はサプライに戻します。',
        label: ({ purple, from, color, to }) =>
          `${purple ? `待機中の病原体コマを${purple}に入れ、` : ''}${from}の${color ? cube(color) : '中身'}を${to}へ移す`,
      },
      test: {
        name: '治療薬の試験',
        aliases: ['試験'],
        description: () =>
          '調査基地で1アクションを使い、病原体コマの載った特定済みの研究ラインにその色のカードを置き、好きな都市からその病原体コマを1個取り除きます。',
        label: ({ card, line, city }) =>
          `${theCard(card)}で${line}を試験${city ? `し、${city}から病原体コマ1個を取り除く` : 'する'}`,
      },
      sequence: {
        name: '配列の解析',
        aliases: ['解析'],
        description: () => '1アクションで、調査基地で配列カードを1枚引きます。',
        label: () => '配列カードを引く',
      },
      'place-sequence': {
        name: '配列カードの配置',
        aliases: ['配置'],
        description: () =>
          '引いた配列カードを研究ラインに置くか、指定せずに捨てます。特定済みの病原体は、新しいカードが認める場合だけ引き継がれます。閉じたラインを開くには、ボード上に調査基地が2個必要です。',
        label: ({ line }) => (line ? `配列カードを${line}に置く` : '配列カードを捨てる'),
      },
      decline: {
        name: '見送る',
        description: () => '調査基地の設置で得た無料のラボのアクションを見送ります。',
        label: () => '無料のラボのアクションを見送る',
      },
    },
    effects: {
      'lab-cubes-moved': ({ from, color, to, count }) =>
        from.id === 'beside'
          ? `待機中の${cube(color)}が${to}に入りました。`
          : `${cube(color)}${count}個が${from}から${to}へ移りました。`,
      'line-tied': ({ player, card, line, color }) =>
        `${player}が${theCard(card)}で${line}を${disease(color)}に特定しました。`,
      'line-tested': ({ player, card, line }) => `${player}が${theCard(card)}で${line}を試験しました。`,
      'line-cleared': ({ line, cards }) =>
        `${line}が白紙に戻り${cards.length > 0 ? `、${list(cards)}のカードが捨てられ` : ''}ました。`,
      'sequence-card-drawn': ({ card }) => `引いた配列カードは${titled(card)}でした。`,
      'sequence-card-placed': ({ card, replaced, line }) =>
        `配列カード${titled(card)}${replaced ? `が${line}の${titled(replaced)}と入れ替わりました` : `で${line}が開きました`}。`,
      'sequence-card-discarded': ({ line, card }) =>
        `${line ? `${line}の` : ''}配列カード${titled(card)}が捨てられました。`,
      'sequence-deck-reshuffled': ({ count }) =>
        `配列カードの山札が尽きたため、捨て札${count}枚をシャッフルして新たな山札にしました。`,
      'lab-action-free': ({ player, by }) =>
        `${player}が${by === 'station' ? '調査基地の設置により' : ''}ラボのアクションを無料で実行しました。`,
      'lab-action-declined': ({ player }) => `${player}が無料のラボのアクションを見送りました。`,
    },
    decisions: {
      sequence: ({ player, card }) => `${player}は配列カード${titled(card)}を置くか捨ててください。`,
      'free-lab-action': ({ player }) =>
        `${player}は調査基地の設置により、ラボのアクションを1回無料で実行できます。`,
    },
    refusals: {
      'line-closed': ({ line }) => `${line}は閉じています`,
      'line-already-tied': ({ line }) => `${line}はすでに特定済みです`,
      'line-untied': ({ line }) => `${line}の病原体はまだ特定されていません`,
      'line-already-tested': ({ line }) => `${line}はすでに試験済みです`,
      'line-untested': ({ line }) => `${line}はまだ試験されていません`,
      'line-empty': ({ line }) => `${line}にはまだ病原体コマがありません`,
      'line-not-full': ({ line, count }) => `${line}には空きマスがあと${count}個あります`,
      'no-line-for-disease': ({ color }) => `${disease(color)}に特定された研究ラインがありません`,
      'disease-not-allowed': ({ line, color }) => `${line}の配列カードは${disease(color)}に使えません`,
      'dish-empty': ({ dish }) => `${dish}は空です`,
      'dish-lacks-color': ({ dish, color }) => `${dish}に${cube(color)}はありません`,
      'no-such-route': ({ dish, target }) => `${dish}から${target}へは移せません`,
      'purple-cube-used': () => '待機中の紫の病原体コマはありません',
      'too-few-stations': ({ count }) => `閉じた研究ラインを開くには、調査基地が${count}個必要です`,
      'must-place-sequence': ({ player }) => `先に${player}が配列カードを置くか捨てる必要があります`,
      'no-sequence-card': () => '置くのを待っている配列カードはありません',
      'must-take-lab-action': ({ player }) =>
        `先に${player}が無料のラボのアクションを実行するか見送る必要があります`,
      'no-free-lab-action': () => '見送れる無料のラボのアクションはありません',
    },
    parts: {
      line: 'どの研究ラインですか？',
      dish: '病原体コマ1個をどこへ入れますか？',
      purple: '先に待機中の紫の病原体コマを皿に入れますか？',
      'process.from': 'どの皿を空にしますか？',
      'process.color': 'どの色を残しますか？',
    },
    options: {
      noDish: 'サプライに戻す',
      noPurple: '待機させておく',
      noLine: '置かずに捨てる',
    },
    table: {
      closed: '閉鎖中',
      untied: '未特定',
      tiedTo: (color) => `${disease(color)}に特定済み`,
      tested: '試験済み',
      untested: '未試験',
      allows: '対象にできる病原体',
      onLine: '載っているもの',
      needs: 'あと必要なもの',
      full: 'なし',
      graySpots: (count) => `特定する色の病原体コマ${count}個`,
      anySpots: (count) => `好きな色の病原体コマ${count}個`,
      neverPlaced: 'まだボードに出ていない病原体',
    },
  },
};
