// `JSON.parse` builds whatever it is given, lets the last of two equal keys win in silence, and words its
// errors differently in every engine. So the text is walked once beforehand, building nothing.
// jsonc-parser could walk it, but its main build fails to load once a program is bundled for Node.
import { InvalidInputError, type InputErrorCode } from '../model/errors.js';
import { printable, quote } from '../model/quote.js';
import { DEEPEST } from '../schema/limits.js';

const SPACE = /[ \t\r\n]*/y;
// eslint-disable-next-line no-control-regex -- JSON forbids these characters inside a string.
const STRING = /"[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*"/y;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
/** What a message shows of the text at fault. */
const WORD = /^(?:[^\s,:\]}]+|[^])/;

/** Parses JSON text, or says at which line and column it goes wrong. */
export function parseJson(text: string, mostValues: number): unknown {
  new Walk(text, mostValues).document();
  return JSON.parse(text);
}

class Walk {
  private at = 0;
  private values = 0;
  private readonly path: string[] = [];

  constructor(
    private readonly text: string,
    private readonly mostValues: number,
  ) {}

  document(): void {
    this.value();
    this.match(SPACE);
    if (this.at < this.text.length) this.expect('the end of the text');
  }

  private value(): void {
    if (this.take('{')) this.object();
    else if (this.take('[')) this.members(']', String);
    else if (!this.match(STRING) && !this.match(LITERAL)) this.expect('a JSON value');
  }

  private object(): void {
    const keys = new Set<string>();
    this.members('}', () => {
      this.match(SPACE);
      const start = this.at;
      if (!this.match(STRING)) this.expect('a key in double quotes');
      const key: string = JSON.parse(this.text.slice(start, this.at));
      if (keys.has(key)) {
        this.at = start;
        this.refuse('invalid-json', `the key ${quote(key)} is given twice`);
      }
      keys.add(key);
      if (!this.take(':')) this.expect('":"');
      return key;
    });
  }

  /** Walks the rest of a list or an object. `readKey` passes over whatever comes before each value. */
  private members(close: string, readKey: (index: number) => string): void {
    if (this.path.length >= DEEPEST)
      this.refuse('input-too-large', `the input nests more than ${DEEPEST} deep`);
    if (this.take(close)) return;
    let index = 0;
    do {
      if (++this.values > this.mostValues)
        this.refuse('input-too-large', `the input holds more than ${this.mostValues} values`);
      this.path.push(readKey(index++));
      this.value();
      this.path.pop();
    } while (this.take(','));
    if (!this.take(close)) this.expect(`"," or "${close}"`);
  }

  private take(mark: string): boolean {
    this.match(SPACE);
    if (this.text[this.at] !== mark) return false;
    this.at++;
    return true;
  }

  private match(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }

  private expect(expected: string): never {
    const rest = WORD.exec(this.text.slice(this.at, this.at + 100))?.[0];
    STRING.lastIndex = this.at;
    if (rest?.startsWith('"') && !STRING.test(this.text))
      this.refuse('invalid-json', 'a string is cut short, or holds a line break or a bad escape');
    this.refuse(
      'invalid-json',
      `expected ${expected}, but ${rest ? `found ${quote(rest)}` : 'the text ends'}`,
    );
  }

  private refuse(code: InputErrorCode, problem: string): never {
    const lines = this.text.slice(0, this.at).split(/\r\n?|\n/);
    const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    throw new InvalidInputError(code, this.path.map(printable).join('.'), `${problem} (${place})`);
  }
}
