// Builds Markdown. `text`, `html` and `code` take plain text, and everything else takes Markdown.

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Plain text for an HTML element or attribute. */
export function html(plain: string): string {
  return plain.replace(/[&<>"]/g, (mark) => ENTITIES[mark]!);
}

/** Plain text that stays so: it makes no emphasis, link, tag, cell, heading or list, and no address becomes a link. */
export function text(plain: string): string {
  return plain
    .replace(/[\\`*_[\]|~#$@]|:(?=\/\/|\w+:)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&')
    .replace(/[&<>]/g, (mark) => ENTITIES[mark]!);
}

/** For ids and JSON of the library's own, which hold no backtick. */
export function code(plain: string): string {
  return `\`${plain}\``;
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

/** A lasting target for links. */
export function anchor(id: string): string {
  return `<a id="${id}"></a>`;
}
