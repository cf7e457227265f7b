// What a program can rely on by name. A release may add lines to these files, never remove any.
import ts from 'typescript';
import { expect, test } from 'vitest';
import { SETTING_NAMES } from '../../apps/server/src/config.ts';
import manifest from '../../package.json' with { type: 'json' };
import { runSappers } from '../support/terminal.ts';
import { expectPinned, promisesInListing } from './pin.ts';

const MODULES = Object.keys(manifest.exports).filter((path) => !path.endsWith('.json'));
const expectListing = (name, lines) =>
  expectPinned(`test/surface/listings/${name}.txt`, `${lines.join('\n')}\n`, promisesInListing);

const isHidden = (symbol) =>
  symbol.name.startsWith('#') ||
  symbol.declarations?.some((node) => {
    const isLibrary = node.getSourceFile().fileName.includes('node_modules');
    return (
      isLibrary ||
      ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier
    );
  });

function parametersOf({ parameters }) {
  return `(${parameters.map((parameter) => parameter.getText()).join(', ')})`;
}

/** As the source has it. The checker would spell every schema out, in no fixed order. */
function writtenType({ valueDeclaration: node }) {
  if (!node?.type) return undefined;
  const isCallable = node.parameters && !ts.isGetAccessor(node);
  const parameters = isCallable ? `${parametersOf(node)} => ` : '';
  return (parameters + node.type.getText()).replace(/\s+/g, ' ');
}

function describeExport(checker, exported) {
  const symbol =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const typeOf = (member) =>
    writtenType(member) ?? checker.typeToString(checker.getTypeOfSymbol(member));
  const membersOf = (type) => type.getProperties().filter((member) => !isHidden(member));
  const { name } = exported;
  if (name.endsWith('Schema')) return [`${name}: zod`];
  if (!(symbol.flags & ts.SymbolFlags.Type)) return [`${name}: ${typeOf(symbol)}`];

  const type = checker.getDeclaredTypeOfSymbol(symbol);
  if (!(symbol.flags & ts.SymbolFlags.Class)) {
    // The insides of messages are pinned by docs/schemas.
    const variants = type.isUnion() ? type.types : [type];
    const fields = variants.flatMap(membersOf).map((member) => `${name}.${member.name}`);
    return [name, ...new Set(fields)];
  }

  const typed = (member) => `${name}.${member.name}: ${typeOf(member)}`;
  const lines = [name, ...membersOf(type).map(typed)];
  if (ts.isTypeOnlyExportDeclaration(exported.declarations[0])) return lines;
  const statics = membersOf(checker.getTypeOfSymbol(symbol)).filter(
    (member) => member.name !== 'prototype',
  );
  const constructors = symbol.valueDeclaration.members.filter(ts.isConstructorDeclaration);
  return [
    ...lines,
    ...statics.map((member) => `${typed(member)} (static)`),
    ...constructors.map((node) => `${name}: new ${parametersOf(node)}`),
  ];
}

test('the exports of the package', async () => {
  const files = MODULES.map((path) => `api/${path.slice(2)}.ts`);
  const options = {
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    lib: ['lib.es2023.d.ts'],
    strict: true,
    types: [],
  };
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  const program = ts.createProgram(files, options, host);
  const checker = program.getTypeChecker();

  const sections = files.map((file, index) => {
    const exported = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(file)),
    );
    const lines = exported.flatMap((symbol) => describeExport(checker, symbol)).sort();
    return `# sappers${MODULES[index].slice(1)}\n${lines.join('\n')}`;
  });

  await expectListing('api', [sections.join('\n\n')]);
});

function usageOf(words) {
  const { status, stdout: help } = runSappers([...words, '--help']);
  expect(status).toBe(0);
  const [usage] = help.split('\n');
  const flags = [...help.matchAll(/^ {2}(-.*?)(?: {2}|$)/gm)].map(([, flag]) => `  ${flag}`);
  const subcommands = [...(help.split('Commands:\n')[1] ?? '').matchAll(/^ {2}(?!help)([a-z]+)/gm)];
  return [usage, ...flags, ...subcommands.flatMap(([, name]) => usageOf([...words, name]))];
}

test('the commands and their flags', async () => {
  await expectListing('commands', usageOf([]));
});

test('the settings', async () => {
  await expectListing('settings', SETTING_NAMES.toSorted());
});
