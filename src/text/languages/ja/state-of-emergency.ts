import type { Entries } from '../../phrasebook/source.js';
import { disease, hue, list, quarantine, sampling, theCard, titled } from './grammar.js';

export const stateOfEmergency: Entries = {
  colonel: {
    name: '大佐',
    description: () =>
      '隔離マーカーが1の都市に着くと、2に戻します。1アクションで、好きな都市カードを捨てて好きな都市を隔離します。',
    actions: {
      'remote-quarantine': {
        name: '遠隔隔離',
        label: ({ card, city, from }) => `${theCard(card)}を捨て、${quarantine(city, from)}`,
      },
    },
    effects: {
      'markers-added': ({ count }) => `隔離マーカーが${count}個になりました。`,
    },
    parts: {
      'remote-quarantine.from': 'どのマーカーを移しますか？',
    },
  },
  'first-responder': {
    name: '救急隊員',
    description: () =>
      '1アクションで、好きな調査基地へ移動します。エピデミックの直後には、誰の手番でもその都市へ移動し、アクションを使わずに治療できます。',
    actions: {
      respond: {
        name: '出動',
        label: ({ to }) => `${to}の調査基地へ出動する`,
      },
      'first-response': {
        name: '初動対応',
        label: ({ color, dish }) =>
          `エピデミックの都市へ急行${color ? `し、${disease(color)}の感染者を治療` : ''}する${sampling(dish)}`,
      },
    },
    refusals: {
      'no-epidemic-to-answer': () => 'それができるのは、エピデミックの直後に1回だけです',
    },
    table: {
      answerable: 'まだ対応できるエピデミック',
    },
  },
  'gene-splicer': {
    name: '遺伝子技師',
    description: () =>
      '病原体と同じ色の都市の調査基地では、その色のカード2枚とほかの3色1枚ずつでも治療薬を開発できます。ラボを使うゲームでは、ほかの3色の3枚だけで足ります。',
  },
  pharmacist: {
    name: '薬剤師',
    description: () =>
      '1アクションで、都市カードを見せてその都市で治療するか、治療薬のある病原体コマを好きな都市から1個取り除きます。',
    actions: {
      dispense: {
        name: '投薬',
        label: ({ city, color }) => `${city}で${disease(color)}の薬を投与する`,
      },
    },
  },
  'advance-team': {
    name: '先遣隊',
    description: () => '手番のプレイヤーの次の手番までに起きるアウトブレイクを、1回だけ無効にします。',
    label: ({ type }) => `${titled(type)}を使う`,
    effects: {
      'outbreak-stopped': ({ city, color }, { name }) =>
        `${titled(name('advance-team'))}が${city}での${hue(color)}のアウトブレイクを防ぎました。`,
    },
  },
  'emergency-conference': {
    name: '緊急会議',
    description: () => 'プレイヤーを1人選び、ほかのコマを好きなだけその都市へ移動させます。',
    label: ({ type, player, pawns }) => `${titled(type)}を使い、${player}のもとへ${list(pawns)}を集める`,
    refusals: {
      'wrong-conference-pawns': (_, { name }) =>
        `${titled(name('emergency-conference'))}では、コマを重複なく1つ以上選ぶ必要があります`,
    },
    parts: {
      pawns: '誰のコマを集めますか？',
    },
    options: {
      noMorePawns: 'これ以上は集めない',
    },
  },
  'emergency-response': {
    name: '緊急対応',
    description: () =>
      'エピデミックの直後に、コマを1つその都市へ移動させ、そのプレイヤーがアクションを使わずに治療します。',
    label: ({ type, pawn, color, dish }) =>
      `${titled(type)}を使い、${pawn}を${color ? `${disease(color)}の治療に` : ''}向かわせる${sampling(dish)}`,
  },
  'infection-rumor': {
    name: '感染のうわさ',
    description: () =>
      '感染の処理の直前に、公開されるはずのカードを見て、1枚を効果なしで捨てます。その処理のカードは1枚減ります。',
    label: ({ type }) => `${titled(type)}を使う`,
    actions: {
      'dismiss-rumor': {
        name: 'うわさの否定',
        aliases: ['否定'],
        label: ({ card }) => `${card}の感染カードを効果なしで捨てる`,
      },
    },
    effects: {
      'rumor-shown': ({ cards }, { name }) =>
        `${titled(name('infection-rumor'))}で、上から${list(cards)}が見えました。`,
      'rumor-dismissed': ({ player, card }) => `${player}が${card}の感染カードを効果なしで捨てました。`,
    },
    decisions: {
      rumor: ({ player, cards }) =>
        `${player}は効果なしで捨てる感染カード（${list(cards)}）を1枚選んでください。`,
    },
    refusals: {
      'not-before-infection': (_, { name }) =>
        `${titled(name('infection-rumor'))}を使えるのは、実際に行われる感染の処理の直前だけです`,
      'no-rumor-cards': (_, { name }) => `${titled(name('infection-rumor'))}で見られるカードがありません`,
      'must-dismiss-rumor': ({ player }, { name }) =>
        `先に${player}が${titled(name('infection-rumor'))}で見たカードを1枚捨てる必要があります`,
      'no-rumor-open': (_, { name }) => `選択を待っている${titled(name('infection-rumor'))}はありません`,
      'card-not-rumored': ({ card }, { name }) =>
        `${card}は${titled(name('infection-rumor'))}で見たカードではありません`,
    },
  },
  'local-initiative': {
    name: '地域の取り組み',
    description: () => 'マーカーのない好きな都市を隔離します。',
    label: ({ type, city, from }) => `${titled(type)}を使い、${quarantine(city, from)}`,
    parts: {
      'local-initiative.from': 'どのマーカーを移しますか？',
    },
  },
  'resource-planning': {
    name: '資源計画',
    description: () => 'プレイヤーカードの山札の上から4枚を見て、好きな順番で戻します。',
    label: ({ type }) => `${titled(type)}を使う`,
    actions: {
      'arrange-player-cards': {
        name: 'プレイヤーカードの並べ替え',
        label: ({ order }) => `プレイヤーカードを上から${list(order)}の順に戻す`,
      },
    },
    effects: {
      'player-cards-shown': ({ cards }, { name }) =>
        `${titled(name('resource-planning'))}で、上から${list(cards)}が見えました。`,
      'player-cards-arranged': ({ player, order }) =>
        `${player}がプレイヤーカードを上から${list(order)}の順に戻しました。`,
    },
    decisions: {
      'resource-planning': ({ player, cards }) =>
        `${player}はプレイヤーカード（${list(cards)}）を戻す順番を決めてください。`,
    },
    refusals: {
      'must-arrange-player-cards': ({ player }, { name }) =>
        `先に${player}が${titled(name('resource-planning'))}で見たカードの順番を決める必要があります`,
      'no-planning-open': (_, { name }) => `順番を待っている${titled(name('resource-planning'))}はありません`,
      'wrong-player-cards': ({ cards }) =>
        `順番には、プレイヤーカードの${list(cards)}を過不足なく含める必要があります`,
    },
    table: {
      knownCards: '判明しているカード（上から）',
    },
  },
  'sample-delivery': {
    name: 'サンプル配送',
    description: () => 'プレイヤー1人が、どこにいる仲間にでも都市カードを1枚渡します。',
    label: ({ type, card, taker }) => `${titled(type)}を使い、${theCard(card)}を${taker}に渡す`,
    refusals: {
      'no-giver': ({ card }) => `${theCard(card)}を持っているほかのプレイヤーはいません`,
    },
  },
};
