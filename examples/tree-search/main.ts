// npx tsx examples/tree-search/main.ts. To rate it: npm run arena -- --bot examples/tree-search/bot.ts
import type { GameId } from 'pandemic-rules';
import { playGame } from 'pandemic-rules/bots';
import searchBot from './bot.js';

const options = {
  ruleset: 'hot-zone-north-america',
  difficulty: 'introductory',
  players: 2,
  seed: 1,
} as const;
const { state, record } = playGame<GameId>(searchBot(1, { effort: '1' }), options);
console.log(`After ${record.actions.length} actions:`, state.outcome, state.diseases);
