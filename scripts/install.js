// Installs what is missing, for the scripts that need the tools.
import { install } from './installation.js';

install({ tools: true });
