// The one way in for saves, records and actions: JSON text, its bytes, or a value that is parsed already.
import { InvalidInputError, type InputErrorCode } from '../model/errors.js';
import { parseJson } from './json-text.js';
import { LONGEST_TEXT, MOST_VALUES } from '../schema/limits.js';
import { plainCopy } from '../schema/plain.js';

/** A `plainCopy` of the input. */
export function readUntrusted(
  input: unknown,
  code: InputErrorCode,
  mostValues: number = MOST_VALUES,
): unknown {
  const bytes = bytesOf(input);
  if (bytes) refuseLong(bytes.length, 'bytes');
  const text = bytes ? decodeText(bytes) : input;
  const value = typeof text === 'string' ? parseJson(cleanText(text), mostValues) : input;
  if (typeof value === 'string' && value.startsWith('{'))
    throw new InvalidInputError(code, '', 'this is JSON inside a JSON string: it was encoded twice');
  return plainCopy(value, code, { mostValues });
}

function cleanText(text: string): string {
  refuseLong(text.length, 'characters');
  if (text.slice(0, 4).includes('\0')) throw misread('UTF-16 that was read as another encoding');
  if (text.startsWith('ï»¿')) throw misread('UTF-8 that was read as Latin-1');
  return text.replace(/^\uFEFF+/, '');
}

function misread(what: string): InvalidInputError {
  return new InvalidInputError(
    'invalid-json',
    '',
    `the text looks like ${what}: pass the file's bytes instead`,
  );
}

/** The text of a JSON file in UTF-8 or UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const problem = `the bytes are not ${encoding.toUpperCase()} text: save the file as UTF-8`;
    throw new InvalidInputError('invalid-json', '', problem, { cause });
  }
}

/** The bytes of a `Uint8Array`, `Buffer` or `ArrayBuffer`, and undefined for any other value. */
function bytesOf(input: unknown): Uint8Array | undefined {
  try {
    const view = isBuffer(input) ? new DataView(input) : input;
    return ArrayBuffer.isView(view)
      ? new Uint8Array(view.buffer, view.byteOffset, view.byteLength)
      : undefined;
  } catch {
    // A proxy that throws, a forged tag or a detached buffer: `plainCopy` refuses each.
    return undefined;
  }
}

/** `instanceof` would miss a buffer of another realm, such as an iframe or a test runner's sandbox. */
function isBuffer(value: unknown): value is ArrayBufferLike {
  return /^\[object (Shared)?ArrayBuffer]$/.test(Object.prototype.toString.call(value));
}

/** JSON begins with an ASCII character, so even without a byte order mark a zero gives UTF-16 away. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0 || (first === 0xfe && second === 0xff)) return 'utf-16be';
  return second === 0 || (first === 0xff && second === 0xfe) ? 'utf-16le' : 'utf-8';
}

function refuseLong(length: number, unit: string): void {
  if (length > LONGEST_TEXT)
    throw new InvalidInputError(
      'input-too-large',
      '',
      `the input has ${length} ${unit}, and the limit is ${LONGEST_TEXT}`,
    );
}
