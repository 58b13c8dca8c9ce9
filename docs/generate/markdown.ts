/** A generated page. */
export interface Page {
  readonly file: string;
  readonly title: string;
  /** What it holds, for the index. */
  readonly summary: string;
  /** Paragraphs, headings, lists and tables. */
  readonly blocks: readonly string[];
  /** The SVG of each picture that it shows, by its path from the page. */
  readonly pictures?: ReadonlyMap<string, string>;
  /** The files that typedoc nests under it. */
  readonly children?: readonly string[];
}

export function render({ title, children = [], blocks }: Page): string {
  const nested = children.length > 0 ? ['children:', ...children.map((file) => `  - ${file}`)] : [];
  const frontMatter = ['---', `title: ${title}`, ...nested, '---'].join('\n');
  const notice = '<!-- Written by `npm run docs:rules`. Edit src or docs/generate instead. -->';
  return [frontMatter, `# ${title}`, notice, ...blocks].join('\n\n');
}

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

export function numbered(items: readonly string[]): string {
  return items.map((item, index) => `${index + 1}. ${item}`).join('\n');
}

/** For text inside an HTML or SVG element. */
export function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
