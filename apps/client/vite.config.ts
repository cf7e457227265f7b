import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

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

export default defineConfig({
  // The server names its sub-path, if it has one, in each page's <base>.
  base: './',
  plugins: [precompress()],
  build: {
    outDir: '../../dist/client',
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Making a schema has no side effect, so those that only the server uses can be dropped.
      treeshake: { manualPureFunctions: ['z'] },
      // Compression is slow on purpose, and no cause for a warning at `npm start`.
      checks: { bundlerTimings: false },
    },
  },
  worker: { format: 'es' },
});
