// The one way in for saves, boards and actions: JSON text, its bytes, or a value that is parsed already.
import { InvalidInputError, type InputErrorCode } from '../model/errors.js';
import { LONGEST_TEXT, MOST_VALUES } from '../schema/limits.js';
import { plainCopy } from '../schema/plain.js';
import { refuseJsonFaults } from './json-faults.js';

/** The encoding that each byte order mark of two bytes announces. */
const MARKS: Readonly<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** A `plainCopy` of input that a program wrote, such as a save. */
export function readUntrusted(
  input: unknown,
  code: InputErrorCode,
  mostValues: number = MOST_VALUES,
): unknown {
  const text = textOf(input);
  return plainCopy(text === undefined ? input : parseJson(text, code, mostValues), code, { mostValues });
}

/** The same, but text is only parsed: the caller must take a `plainCopy` before it gives that to a schema. */
export function readQuickly(input: unknown, code: InputErrorCode): unknown {
  const text = textOf(input);
  return text === undefined ? plainCopy(input, code) : parseJson(text, code, MOST_VALUES);
}

/** A `plainCopy` of input that a person wrote, such as a board. It is slower, and always refuses a repeated key. */
export function readHandWritten(input: unknown, code: InputErrorCode): unknown {
  const text = textOf(input);
  if (text !== undefined) refuseJsonFaults(text, MOST_VALUES);
  return readUntrusted(text ?? input, code);
}

/** Bytes as text: UTF-8, or UTF-16 after its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = MARKS[bytes.subarray(0, 2).join()] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const problem = `the bytes are not ${encoding.toUpperCase()} text: save the file as UTF-8`;
    throw new InvalidInputError('invalid-json', '', problem, { cause });
  }
}

/** The text of a string or of bytes, with no byte order mark, and undefined for any other value. */
function textOf(input: unknown): string | undefined {
  const bytes = bytesOf(input);
  if (bytes) refuseLong(bytes.length, 'bytes');
  const text = bytes ? decodeText(bytes) : input;
  if (typeof text !== 'string') return undefined;
  refuseLong(text.length, 'characters');
  return text.replace(/^\uFEFF+/, '');
}

function parseJson(text: string, code: InputErrorCode, mostValues: number): unknown {
  if (/^\s*"\{/.test(text))
    throw new InvalidInputError(code, '', 'this is JSON inside a JSON string: it was encoded twice');
  // A value takes at least two characters, so only a longer text could fill the heap before it is counted.
  if (text.length > 2 * mostValues) refuseJsonFaults(text, mostValues);
  try {
    return JSON.parse(text);
  } catch (cause) {
    refuseJsonFaults(text, mostValues);
    throw new InvalidInputError('invalid-json', '', 'not JSON', { cause });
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

function refuseLong(length: number, unit: string): void {
  if (length > LONGEST_TEXT)
    throw new InvalidInputError(
      'input-too-large',
      '',
      `the input has ${length} ${unit}, and the limit is ${LONGEST_TEXT}`,
    );
}
