// The planner thinks here, so that the page never stalls.
import { plannerBot } from 'pandemic-rules/bots';
import type { Answer, Question } from './advice';

const bot = plannerBot('browser');

addEventListener('message', ({ data: { id, table, wanted } }: MessageEvent<Question>) => {
  const advice = wanted === 'hint' ? bot.explain(table) : { plan: [bot.choose(table)] };
  postMessage({ ...advice, id } satisfies Answer);
});
