/** Runs `npx pandemic-rules COMMAND` from the last build, in this process and with its arguments. */
export async function runPackageCommand(command: 'arena' | 'env'): Promise<void> {
  process.argv.splice(2, 0, command);
  await import(new URL('../../dist/cli/main.js', import.meta.url).href);
}
