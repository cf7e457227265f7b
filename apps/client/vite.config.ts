import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { defineConfig, normalizePath, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { xliffModules } from './xliff.ts';

const SOURCE = normalizePath(fileURLToPath(new URL('src/', import.meta.url)));
const MAIN = `${SOURCE}main.ts`;
const LOCALES = `${SOURCE}locales/`;
/** The pages at which most visits begin. */
const FIRST_PAGES = { home: `${SOURCE}home/home-page.ts`, room: `${SOURCE}room/room-page.ts` };

/**
 * Files of the packages that both of those need. Behind a package's index, they can't be found by
 * following imports. One that is left out would land in the room's script, and the build then fails.
 */
const SHARED_PACKAGE_FILES = [
  'model/src/cell-name.ts',
  'model/src/modes/targets.ts',
  'model/src/round/figures.ts',
  'model/src/round/moves.ts',
  'model/src/round/settings.ts',
  'model/src/visible.ts',
  'protocol/src/limits.ts',
  'protocol/src/match.ts',
  'protocol/src/settings-request.ts',
];

const SHARED_WITH_LOBBY = [
  `${SOURCE}app/server-info.ts`,
  `${SOURCE}ui/mode-icon.ts`,
  `${SOURCE}ui/badge.css`,
];

/** The pages to which no player is invited by a link. */
const LATER_PAGES = /\/(me|tutorial|screen|solo)-page-/;

/** Everything that can be reached from `start`, with `start` itself. */
function reachable<Item>(start: Item, next: (item: Item) => readonly Item[]): Set<Item> {
  const found = new Set([start]);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}

/** Whether this is the main script, or a file that both first pages import. */
function isShared(id: string, graph: Rolldown.ChunkingContext): boolean {
  if (!id.startsWith(SOURCE)) return SHARED_PACKAGE_FILES.some((file) => id.endsWith(file));
  const ownImportsOf = (importer: string): string[] =>
    graph.getModuleInfo(importer)?.importedIds.filter((other) => other.startsWith(SOURCE)) ?? [];
  const isImportedBy = (page: string): boolean => reachable(page, ownImportsOf).has(id);
  return id === MAIN || Object.values(FIRST_PAGES).every(isImportedBy);
}

/** Left alone, a room would come in a dozen scripts, which compress 3 KB worse than these two. */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: (id, graph) => (isShared(id, graph) ? 'site' : null) },
  { test: (id) => id === FIRST_PAGES.room, name: 'room' },
  // The same goes for a lobby. What it shares with the home page is taken out of it first.
  { test: (id) => SHARED_WITH_LOBBY.includes(id), name: 'server-info' },
  { test: (id) => id === `${SOURCE}room/lobby.ts`, name: 'lobby' },
];

/** The service worker knows a language by its script's name, and fetches none that isn't used. */
const chunkFileNames = ({ facadeModuleId }: Rolldown.PreRenderedChunk): string =>
  `assets/${facadeModuleId?.startsWith(LOCALES) ? 'locale-' : ''}[name]-[hash].js`;

/**
 * Writes `home.html` and `room.html`: copies of `index.html` that name their page's own files.
 * A browser then fetches those beside the main script, and not a round trip after it.
 */
function firstPages(): Plugin {
  return {
    name: 'first-pages',
    writeBundle({ dir = '' }, bundle) {
      const index = readFileSync(join(dir, 'index.html'), 'utf8');
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const importsOf = ({ imports }: Rolldown.OutputChunk): Rolldown.OutputChunk[] =>
        chunks.filter(({ fileName }) => imports.includes(fileName));
      for (const [name, id] of Object.entries(FIRST_PAGES)) {
        const page = chunks.find(({ moduleIds }) => moduleIds.includes(id));
        if (!page) throw new Error(`${id} is in no script.`);
        const scripts = [...reachable(page, importsOf)];
        if (name === 'home' && scripts.some((script) => script.name === 'room'))
          throw new Error('The home page loads a room’s script. Add to SHARED_PACKAGE_FILES.');
        // Imports come first, as they would if the page were left to fetch its own style sheets.
        const links = scripts
          .reverse()
          .flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])])
          .filter((file) => !index.includes(file))
          .map(linkTo);
        writeFileSync(join(dir, `${name}.html`), index.replace('</head>', `${links.join('')}$&`));
      }
    },
  };
}

function linkTo(file: string): string {
  const relation = file.endsWith('.css') ? 'stylesheet' : 'modulepreload';
  return `<link rel="${relation}" crossorigin href="./${file}">\n`;
}

/** A file goes whole into one script. With a copy of fflate for Solo, a room gets no compressor. */
function separateCompressor(): Plugin {
  return {
    name: 'separate-compressor',
    enforce: 'pre',
    apply: 'build',
    async resolveId(source, importer) {
      if (source !== 'fflate' || !importer?.startsWith(`${SOURCE}solo/`)) return null;
      const found = await this.resolve(source, importer);
      return found && { ...found, id: `${found.id}?solo` };
    },
  };
}

/** The server sends these copies to browsers that take them, and compresses nothing itself. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = '' }) {
      const assets = join(dir, 'assets');
      for (const name of readdirSync(assets).filter((file) => /\.(js|css)$/.test(file))) {
        const content = readFileSync(join(assets, name));
        writeFileSync(join(assets, `${name}.gz`), gzipSync(content, { level: 9 }));
        writeFileSync(join(assets, `${name}.br`), brotliCompressSync(content));
      }
    },
  };
}

/** Builds the service worker, with the list of files that it keeps. The page registers it itself. */
function serviceWorker(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src',
    filename: 'service-worker.ts',
    injectRegister: false,
    manifest: false,
    injectManifest: {
      rollupFormat: 'iife',
      // This is a build of its own, which would otherwise report itself at `npm start`.
      buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      globPatterns: ['assets/*.{js,css,woff2}', 'index.html', 'favicon.svg', '*.webmanifest'],
      // The server fills in the page's head, and sends the result under this name.
      modifyURLPrefix: { 'index.html': 'shell' },
    },
  });
}

export default defineConfig({
  // The server names its sub-path, if it has one, in each page's <base>.
  base: './',
  plugins: [xliffModules(), separateCompressor(), firstPages(), precompress(), serviceWorker()],
  build: {
    outDir: '../../dist/client',
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // Every visitor would load the list of these pages' parts, to save a few one round trip.
      resolveDependencies: (file, parts) => (LATER_PAGES.test(file) ? [] : parts),
    },
    rolldownOptions: {
      // Making a schema has no side effect, so those that only the server uses can be dropped.
      treeshake: { manualPureFunctions: ['z'] },
      // The first scripts list the names of over a hundred others, and hex compresses best.
      output: { codeSplitting: { groups }, chunkFileNames, hashCharacters: 'hex' },
      // Compression is slow on purpose, and no cause for a warning at `npm start`.
      checks: { bundlerTimings: false },
    },
  },
  worker: { format: 'es' },
});
