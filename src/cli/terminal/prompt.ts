import { createInterface } from 'node:readline';
import type { Responder } from './dialogue.js';

/** Answers the lines of standard input, until `quit` or their end. */
export async function converse(responder: Responder): Promise<void> {
  console.log(responder.greet());
  const terminal = createInterface({
    input: process.stdin,
    output: process.stdout,
    completer: (typed: string) => responder.complete(typed),
  });
  // Piped input ends while its lines are still being answered, and from Node 24 on a prompt then throws.
  let open = true;
  terminal.once('close', () => (open = false)).prompt();
  for await (const line of terminal) {
    const answer = responder.respond(line);
    if (responder.finished) break;
    console.log(answer);
    if (open) terminal.prompt(true);
  }
  terminal.close();
}
