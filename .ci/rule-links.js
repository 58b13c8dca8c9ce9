// The package ships the manual without the generated pages of docs/rules, which would take a fifth of its room. So
// `prepack` turns each link to them into plain text (`off`), and `postpack` turns it back (`on`).
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { argv } from 'node:process';

const REWRITES = {
  off: [/\[([^[\]]*)\]\(((?:docs\/)?rules\/[^)]*)\)/g, '<span data-page="$2">$1</span>'],
  on: [/<span data-page="([^"]*)">([^<]*)<\/span>/g, '[$2]($1)'],
};

const manual = readdirSync('docs').filter((file) => file.endsWith('.md'));
for (const page of ['README.md', ...manual.map((file) => `docs/${file}`)]) {
  const text = readFileSync(page, 'utf8');
  const rewritten = text.replace(...REWRITES[argv[2]]);
  if (rewritten !== text) writeFileSync(page, rewritten);
}
