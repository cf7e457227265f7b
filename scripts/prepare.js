// npm runs this after an install. One that left out the tools leaves the build to `npm start`.
import { existsSync } from 'node:fs';

if (existsSync('node_modules/vite')) await import('./build.js');
