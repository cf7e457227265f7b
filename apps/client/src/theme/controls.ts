import { unsafeCSS } from 'lit';
import sheet from './controls.css?inline';

/** The pages' buttons and fields, for an element with a shadow root. */
export const controls = unsafeCSS(sheet);
