// The planner thinks here, so that the page never stalls.
import { jobs, type Job } from './jobs';

addEventListener('message', ({ data }: MessageEvent<{ id: number; job: Job; question: never }>) => {
  postMessage({ id: data.id, answer: jobs[data.job](data.question) });
});
