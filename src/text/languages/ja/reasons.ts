import type { Reasons } from '../../phrasebook/phrasebook.js';
import { cube, disease, hue } from './grammar.js';

export const reasons: Partial<Reasons> = {
  win: () => 'ゲームに勝利する',
  cure: ({ color }) => `${hue(color)}の治療薬を開発する`,
  eradicate: ({ color }) => `${disease(color)}を根絶する`,
  'prevent-outbreak': ({ city }) => `${city}のアウトブレイクを防ぐ`,
  'gather-card': ({ player, color, count }) => `${player}に${count}枚目の${hue(color)}のカードを集める`,
  'remove-cubes': ({ color, count }) => `${cube(color)}を${count}個取り除く`,
  'build-station': ({ city }) => `${city}に調査基地を置く`,
  'prepare-share': ({ city }) => `${city}での知識の共有に備える`,
  'approach-station': ({ color }) => `${hue(color)}の治療薬に使うカードを調査基地に近づける`,
  'approach-cubes': ({ city }) => `${city}の病原体コマに近づく`,
  'ease-infections': () => 'この先の感染を和らげる',
  quarantine: ({ city }) => `${city}を隔離する`,
  'advance-research': () => 'ラボの研究を進める',
  'collect-vaccine': () => 'ワクチンを受け取る',
};
