// Makes a page of the static site. It has no script, and asks for nothing outside its folder.
import { marked } from 'marked';
import { html } from './markdown.js';
import type { Page, Site } from './pages/page.js';

export const STYLE = `:root { color-scheme: light dark; --line: #8885; --tint: #8881; }
body { display: flex; gap: 2.5rem; max-width: 76rem; margin: 0 auto; padding: 0 1rem 3rem; font: 1rem/1.6 system-ui, sans-serif; }
nav { flex: 0 0 14rem; }
nav ul { position: sticky; top: 0; box-sizing: border-box; max-height: 100vh; overflow-y: auto; margin: 0; padding: 2rem 0; list-style: none; }
nav a { display: block; padding: 0.15rem 0.5rem; border-radius: 4px; text-decoration: none; }
nav [aria-current] { background: var(--tint); color: inherit; font-weight: bold; }
main { flex: 1; min-width: 0; }
h2 { margin: 2.5rem 0 0; padding-top: 1rem; border-top: 1px solid var(--line); line-height: 1.3; }
p:has(> a:target) + :is(h2, h3), tr:has(a:target) { background: #fc04; }
code { direction: ltr; unicode-bidi: isolate; font-size: 0.85em; overflow-wrap: anywhere; }
details { margin: 0.4rem 0; padding: 0.4rem 0.8rem; border-radius: 6px; background: var(--tint); }
summary { cursor: pointer; }
em:is(:lang(fa), :lang(ja)) { font-style: normal; opacity: 0.75; }
ol:lang(fa) { list-style-type: persian; }
table { width: 100%; margin: 1rem 0; border-collapse: collapse; }
th, td { padding: 0.3rem 0.5rem; border-bottom: 1px solid var(--line); text-align: start; vertical-align: top; }
td code { overflow-wrap: normal; }
details table { table-layout: fixed; }
img { max-width: 100%; }
@media (max-width: 48rem) {
  body { flex-direction: column-reverse; gap: 0; }
  nav { flex: none; }
  main > table { display: block; overflow-x: auto; }
}
`;

export function htmlOf(page: Page, markdown: string, pages: readonly Page[], site: Site): string {
  const { tag, direction } = site.text;
  const links = pages.map(
    ({ name, title }) =>
      `<li><a href="${name}.html"${name === page.name ? ' aria-current="page"' : ''}>${html(title)}</a></li>`,
  );
  return `<!doctype html>
<html lang="${tag}" dir="${direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${html(`${page.title} · ${site.language.name(site.table?.ruleset ?? 'base')}`)}</title>
<link rel="stylesheet" href="style.css">
</head>
<body>
<nav aria-label="${html(site.say('page.contents'))}"><ul>
${links.join('\n')}
</ul></nav>
<main>
${marked.parse(markdown, { async: false })}</main>
</body>
</html>
`;
}
