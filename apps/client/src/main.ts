import './preferences/preferences.ts';
import './theme/page.css';
import './app/app-element.ts';
