import { defineConfig } from 'vite';

export default defineConfig({
  // The server names its sub-path, if it has one, in each page's <base>.
  base: './',
  build: {
    outDir: '../../dist/client',
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { format: 'es' },
});
