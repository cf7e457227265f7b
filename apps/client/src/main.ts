import './preferences/preferences.ts';
import './theme/page.css';
import './app/app-element.ts';
import { prepareForOffline } from './app/offline.ts';

// After the page's own files, which it would otherwise slow down.
window.addEventListener('load', prepareForOffline);
