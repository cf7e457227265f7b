export { buildApp, type AppOptions } from './app.ts';
export { backUp, restore } from './store/backup/backup.ts';
export { parseConfig, type Config } from './config.ts';
export { serve } from './main.ts';
export { messageOf, StartupError } from './startup-error.ts';
