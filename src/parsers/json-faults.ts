// `JSON.parse` builds whatever it is given, lets the last of two equal keys win in silence, and in some engines
// does not say where a text goes wrong.
import { InvalidInputError, type InputErrorCode } from '../model/errors.js';
import { printable, quote } from '../model/quote.js';
import { DEEPEST } from '../schema/limits.js';
import { printParseErrorCode, visit } from './jsonc.js';

/** Throws for a text's first syntax error, repeated key or value past a limit, with its line and column. */
export function refuseJsonFaults(text: string, mostValues: number): void {
  /** The keys so far of each object or list that is open. */
  const open: Set<string>[] = [];
  // The outermost value does not count.
  let values = -1;
  const count = (line: number, column: number): void => {
    if (++values > mostValues)
      throw fault('input-too-large', [], `the input holds more than ${mostValues} values`, line, column);
  };
  const begin = (_offset: number, _length: number, line: number, column: number): void => {
    count(line, column);
    if (open.push(new Set()) > DEEPEST)
      throw fault('input-too-large', [], `the input nests more than ${DEEPEST} deep`, line, column);
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue: (_value, _offset, _length, line, column) => count(line, column),
      onObjectProperty(key, _offset, _length, line, column, path) {
        const keys = open.at(-1)!;
        if (keys.has(key))
          throw fault('invalid-json', path(), `the key ${quote(key)} is given twice`, line, column);
        keys.add(key);
      },
      onError(error, offset, length, line, column) {
        const cause = printParseErrorCode(error)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        const place = length > 0 ? quote(text.slice(offset, offset + length)) : 'the end of the text';
        throw fault('invalid-json', [], `not JSON: ${cause} at ${place}`, line, column);
      },
    },
    { disallowComments: true },
  );
}

/** `line` and `column` count from 0. */
function fault(
  code: InputErrorCode,
  path: (string | number)[],
  problem: string,
  line: number,
  column: number,
): InvalidInputError {
  const place = `line ${line + 1}, column ${column + 1}`;
  return new InvalidInputError(code, path.map(String).map(printable).join('.'), `${problem} (${place})`);
}
