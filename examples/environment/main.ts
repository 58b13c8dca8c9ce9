// An environment for reinforcement learning in any language: one JSON request a line on stdin, and one JSON
// reply a line on stdout. docs/bots.md has the protocol, and client.py speaks it.
import { createInterface } from 'node:readline';
import { Environment } from '../../src/cli/env/environment.js';

// A client that has gone away closes the pipe.
process.stdout.on('error', () => process.exit());

const environment = new Environment();
for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity }))
  console.log(JSON.stringify(environment.answer(line)));
