import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const PACKAGES = ['model', 'solver', 'formats', 'protocol', 'sdk', 'room'];
const APPS = ['client', 'server', 'cli'];

/** Forbids the workspaces that `allowed` doesn't name, and whatever `more` matches. */
function imports(files, allowed, more = []) {
  const forbidden = [...PACKAGES, ...APPS].filter((name) => !allowed.includes(name));
  const patterns = [
    { group: forbidden.map((name) => `@sappers/${name}`), message: 'Imports point one way.' },
    { regex: '^\\.\\./.*/src/', message: 'Import another workspace by its name.' },
    ...more,
  ];
  return {
    files: [files],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const noNode = { group: ['node:*'], message: 'This code also runs in the browser.' };
const onlyWorkspaces = {
  regex: '^(?!\\.|@sappers/|zod/mini$)',
  message: 'A room knows no Node, socket or SQL. Its host gives it what it needs.',
};
const givenToRoom = ['Date', 'performance', 'setTimeout', 'setInterval', 'crypto', 'fetch'];
const nodeGlobals = Object.keys(globals.node).filter((name) => !(name in globals.browser));

export default defineConfig(
  { ignores: ['dist', 'data'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['{packages,apps}/*/src/**/*.ts', 'bench/**/*.ts'],
    ignores: ['**/*.test.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  PACKAGES.map((name, index) =>
    imports(`packages/${name}/src/**`, PACKAGES.slice(0, index), [noNode]),
  ),
  imports('packages/room/src/**', PACKAGES, [onlyWorkspaces]),
  {
    files: ['packages/room/src/**'],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-globals': ['error', ...givenToRoom, ...nodeGlobals] },
  },
  imports('apps/client/src/**', PACKAGES, [noNode]),
  imports('apps/server/src/**', PACKAGES),
  imports('apps/cli/src/**', [...PACKAGES, 'server']),
);
