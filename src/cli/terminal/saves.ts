import { existsSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { attempt, readBytes } from '../common/files.js';
import { DEFAULT_FILE } from './help.js';

type Parser<T> = (bytes: Uint8Array) => T;

/** The file that was typed after `save` or `load`, less the quotes that a shell would take off. */
export function pathOf(typed: string): string {
  return typed.replace(/^"(.*)"$|^'(.*)'$|^“(.*)”$/, '$1$2$3') || DEFAULT_FILE;
}

export function readSave<T>(path: string, parse: Parser<T>): T {
  return attempt(`Cannot load a game from ${path}`, () => parse(readBytes(path)));
}

/** A save may take the place of an earlier one that `parse` opens, and of nothing else. */
export function writeSave(path: string, save: object, parse: Parser<unknown>): void {
  if (existsSync(path))
    attempt(`Not saved, because ${path} exists and is not a saved game of this kind`, () =>
      parse(readBytes(path)),
    );
  attempt(`Cannot save to ${path}`, () => writeFileAtomic.sync(path, `${JSON.stringify(save)}\n`));
}
