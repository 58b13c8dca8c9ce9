import { toRecord, type GameHistory, type GameId } from 'pandemic-rules';
import { saveTimeline, type AnyTimeline, type Journal, type Tracker } from 'pandemic-rules/tabletop';
import writeFileAtomic from 'write-file-atomic';
import { attempt, readBytes } from '../common/files.js';
import { UsageError } from '../common/mistakes.js';
import { openBytes, withArticle, type Opened } from '../common/open.js';
import { DEFAULT_FILE } from './help.js';

/** How one of the three prompts keeps its game in a file. */
export interface SaveKind<T extends AnyTimeline> {
  readonly name: 'record' | 'journal' | 'tracker';
  save(timeline: T): object;
}

export const RECORD: SaveKind<GameHistory<GameId>> = { name: 'record', save: toRecord };
export const JOURNAL: SaveKind<Journal<GameId>> = { name: 'journal', save: saveTimeline };
export const TRACKER: SaveKind<Tracker> = { name: 'tracker', save: saveTimeline };

const USES: Record<Opened['kind'], string> = {
  record: 'play --load',
  journal: 'follow --load',
  tracker: 'follow --load',
  position: '--position',
  options: '--options',
  variant: '--variant',
  state: 'draw',
  table: 'draw',
};

/** The file that was typed after `save` or `load`, less the quotes that a shell would take off. */
export function pathOf(typed: string, last = DEFAULT_FILE): string {
  return typed.replace(/^"(.*)"$|^'(.*)'$|^“(.*)”$/, '$1$2$3') || last;
}

/** Opens a save of one kind or, with none given, of any. */
export function readSave<T extends AnyTimeline>(
  path: string,
  kind?: SaveKind<T>,
  failure = `Cannot load a game from ${path}`,
): T {
  return attempt(failure, () => {
    const opened = openBytes(readBytes(path));
    if ('timeline' in opened && (!kind || opened.kind === kind.name)) return opened.timeline as T;
    throw new UsageError(`it holds ${withArticle(opened.kind)}, which is for "${USES[opened.kind]}"`);
  });
}

export function writeSave(path: string, save: object): void {
  attempt(`Cannot save to ${path}`, () => writeFileAtomic.sync(path, `${JSON.stringify(save)}\n`));
}
