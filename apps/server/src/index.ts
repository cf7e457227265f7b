export { buildApp, type AppOptions } from './app.ts';
export { parseConfig, type Config } from './config.ts';
export { serve } from './main.ts';
export { StartupError } from './startup-error.ts';
