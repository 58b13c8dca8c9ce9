import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import ts from 'typescript';
import { expect, inject, it } from 'vitest';

const home = join(inject('project'), 'node_modules/pandemic-rules');
const { exports } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
const entries = Object.keys(exports).filter((entry) => exports[entry].import);
const typesOf = (entry) => join(home, exports[entry].import.types);

const program = ts.createProgram(entries.map(typesOf), { module: ts.ModuleKind.NodeNext, types: [] });
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

const resolved = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
const byName = (a, b) => (a.name < b.name ? -1 : 1);

/** The top-level statements of the package that declare a symbol. */
function statementsOf(symbol) {
  return (resolved(symbol).declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter(
      (node) =>
        node.parent && ts.isSourceFile(node.parent) && node.parent.fileName.includes('/pandemic-rules/dist/'),
    );
}

function section(title, symbols) {
  const print = (node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
  return [
    `// ${title}`,
    ...symbols.sort(byName).map((symbol) => statementsOf(symbol).map(print).join('\n')),
  ].join('\n\n');
}

/** What the exports mention, at any depth, without exporting it. */
function mentioned(exported) {
  const found = new Set(exported);
  const visit = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol && statementsOf(symbol).length > 0) found.add(resolved(symbol));
    ts.forEachChild(node, visit);
  };
  for (const symbol of found) statementsOf(symbol).forEach(visit);
  return [...found].filter((symbol) => !exported.includes(symbol));
}

it('the public API is as the committed report says; `npm run test:package -- api --update` rewrites it', async () => {
  const exported = entries.map((entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(typesOf(entry)))),
  );
  const report = [
    ...entries.map((entry, index) => section(`pandemic-rules${entry.slice(1)}`, exported[index])),
    section('Named by the above, but not exported', mentioned(exported.flat().map(resolved))),
  ].join('\n\n');
  await expect(
    await format(report, { parser: 'typescript', singleQuote: true, printWidth: 110 }),
  ).toMatchFileSnapshot('../../docs/api-report.txt');
});
