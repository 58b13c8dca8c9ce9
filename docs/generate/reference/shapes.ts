// Reads the members of the library's unions, with their fields and doc comments, from its source.
import { fileURLToPath } from 'node:url';
import { rulesetIds, type RulesetId } from 'pandemic-rules';
import ts from 'typescript';

export interface Field {
  /** With a `?` if it is optional. */
  readonly name: string;
  /** The alternatives of its type, over all games. */
  readonly types: Set<string>;
  readonly comment: string;
}

/** One action, effect, decision or refusal. */
export interface Shape {
  /** Its `type`, `kind` or `code`. */
  readonly name: string;
  readonly games: Set<RulesetId>;
  readonly fields: Map<string, Field>;
}

/** Each union, as a type of the game `G`, and the field that tells its members apart. */
const UNIONS = {
  actions: ['Action<G>', 'type'],
  effects: ['Effect<G>', 'type'],
  decisions: ['Decision<G>', 'kind'],
  refusals: ['Params', 'code'],
} as const;

export type Union = keyof typeof UNIONS;

/** The types that the page names, and does not spell out. */
const IDS = /City|Color|Card|Crisis|Role|RuleId|ActionType/;

/** A module that exists only here, and has one type for each union and game. */
const PROBE = fileURLToPath(new URL('../../../src/probe.ts', import.meta.url)).replaceAll('\\', '/');
const PROBE_TEXT = `
  import type { Action, Decision, Effect, RefusalCode, RefusalParams } from './index.js';
  type Params = { [C in RefusalCode]: { code: C } & RefusalParams[C] }[RefusalCode];
  export interface Probe {
    ${rulesetIds
      .flatMap((game) =>
        Object.entries(UNIONS).map(
          ([union, [type]]) => `'${union} ${game}': ${type.replace('<G>', `<'${game}'>`)};`,
        ),
      )
      .join('\n')}
  }`;

const options = { strict: true, module: ts.ModuleKind.Preserve, target: ts.ScriptTarget.ES2023, types: [] };
const host = ts.createCompilerHost(options);
host.readFile = (file) => (file === PROBE ? PROBE_TEXT : ts.sys.readFile(file));
const program = ts.createProgram([PROBE], options, host);
const checker = program.getTypeChecker();

/** Every field of every interface of the library, with the name of its interface. */
const MEMBERS = program
  .getSourceFiles()
  .filter((file) => !file.isDeclarationFile)
  .flatMap((file) => file.statements.filter(ts.isInterfaceDeclaration))
  .flatMap((node) =>
    checker
      .getTypeAtLocation(node)
      .getProperties()
      .map((symbol) => ({ owner: node.name.text, symbol })),
  );

function memberOf(owner: RegExp, name: string): ts.Symbol {
  const found = MEMBERS.find((each) => owner.test(each.owner) && each.symbol.name === name);
  if (!found) throw new Error(`No interface named ${owner} has "${name}"`);
  return found.symbol;
}

function commentOf(symbol: ts.Symbol): string {
  return ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' ');
}

/** The doc comment of the key `name`, in an interface such as `EffectsByType`. */
export function describe(owner: RegExp, name: string): string {
  return commentOf(memberOf(owner, name));
}

function alternativesOf(type: ts.Type): readonly ts.Type[] {
  return type.isUnion() ? type.types : [type];
}

/** A field's type as it is declared, less `readonly` and type arguments; a few literals are spelt out. */
function typesOf(field: ts.Symbol): string[] {
  const node = field.declarations?.find(ts.isPropertySignature)?.type;
  if (!node) throw new Error(`"${field.name}" is not declared with a type`);
  const declared = node.getText().replace(/readonly |<[^<>]*>/g, '');
  const literals = alternativesOf(checker.getTypeOfSymbol(field));
  if (IDS.test(declared) || !literals.every((type) => type.isStringLiteral())) return [declared];
  return literals.map(({ value }) => `'${value}'`).sort();
}

/** The members of a union over all games, by name. */
export function shapesOf(union: Union): Shape[] {
  const [, tag] = UNIONS[union];
  const shapes = new Map<string, Shape>();
  for (const game of rulesetIds) {
    for (const member of alternativesOf(checker.getTypeOfSymbol(memberOf(/^Probe$/, `${union} ${game}`)))) {
      const tagged = member.getProperty(tag);
      const literal = tagged && checker.getTypeOfSymbol(tagged);
      if (!literal?.isStringLiteral()) throw new Error(`One of the ${union} of ${game} has no single ${tag}`);
      const shape: Shape = shapes.get(literal.value) ?? {
        name: literal.value,
        games: new Set(),
        fields: new Map(),
      };
      shapes.set(shape.name, shape);
      shape.games.add(game);
      for (const symbol of member.getProperties().filter(({ name }) => name !== tag)) {
        const name = symbol.name + (symbol.flags & ts.SymbolFlags.Optional ? '?' : '');
        const types = new Set([...(shape.fields.get(name)?.types ?? []), ...typesOf(symbol)]);
        shape.fields.set(name, { name, types, comment: commentOf(symbol) });
      }
    }
  }
  return [...shapes.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
