#!/usr/bin/env node
// `npx pandemic-rules`. It builds on the library's entries, and none of them imports it.
import { run } from './program.js';

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`Error: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

process.exitCode = await run(process.argv.slice(2));
