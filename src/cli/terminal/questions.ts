// Questions that the next line answers.
import { UsageError } from '../common/mistakes.js';
import { isSameName } from '../common/values.js';

export interface Question {
  readonly lines: readonly string[];
  /** What Tab completes. Each of these is an answer, even if a command has that name. */
  readonly answers: readonly string[];
  /** Whether it is not asked again after a mistake. */
  readonly once?: true;
  answer(line: string): string[];
}

export interface Item<T> {
  readonly label: string;
  readonly value: T;
}

const WIDTH = 80;

/** Anything but a yes is a no. */
export function confirmation(
  lines: readonly string[],
  yes: () => string[],
  no: () => string[],
  otherYeses: readonly string[] = [],
): Question {
  const yeses = ['yes', 'y', ...otherYeses];
  return {
    lines: [...lines.slice(0, -1), `${lines.at(-1)} (yes/no)`],
    answers: [...yeses, 'no'],
    once: true,
    answer: (line) => (yeses.includes(line.toLowerCase()) ? yes() : no()),
  };
}

/** A numbered list, from which an item is picked by its label, its id or its number. */
export function menu<T>(heading: string, items: readonly Item<T>[], pick: (value: T) => string[]): Question {
  const ids = items.map(({ value }) => (typeof value === 'string' ? value : ''));
  const cells = items.map(({ label }, index) => `${String(index + 1).padStart(4)}  ${label}`);
  return {
    lines: [heading, ...(cells.length > 12 ? columns(cells) : cells)],
    answers: ids.filter(Boolean),
    answer(line) {
      const named = items.filter(
        ({ label }, index) => line && (isSameName(label, line) || isSameName(ids[index]!, line)),
      );
      const item = named.length === 1 ? named[0] : items[line || items.length > 1 ? Number(line) - 1 : 0];
      if (!item) throw new UsageError(`Type a name from the list, or a number from 1 to ${items.length}.`);
      return pick(item.value);
    },
  };
}

function columns(cells: readonly string[]): string[] {
  const width = Math.max(...cells.map((cell) => cell.length));
  const rows = Math.ceil(cells.length / Math.max(1, Math.floor(WIDTH / width)));
  return Array.from({ length: rows }, (_, row) =>
    cells
      .filter((_, index) => index % rows === row)
      .map((cell) => cell.padEnd(width))
      .join('')
      .trimEnd(),
  );
}
