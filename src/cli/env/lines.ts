/**
 * The lines of a text, where one past `longest` is cut, but stays too long. `node:readline` would keep a line of any
 * length, and since Node 24 also ends one at U+2028, which JSON allows inside a string.
 */
export async function* readLines(chunks: AsyncIterable<string>, longest: number): AsyncGenerator<string> {
  let line = '';
  for await (const chunk of chunks) {
    for (const [index, piece] of chunk.split('\n').entries()) {
      if (index > 0) {
        yield line.replace(/\r$/, '');
        line = '';
      }
      // A carriage return is kept until the line's end shows whether it counts.
      line += piece.slice(0, longest + 2 - line.length);
    }
  }
  if (line) yield line;
}
