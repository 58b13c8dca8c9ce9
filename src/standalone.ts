// Every entry but the translated rulebooks in one module, which is built with its dependencies into one file for a
// page's <script type="module">.
export * from './index.js';
export * from './bots/index.js';
export * from './diagram/index.js';
export * from './rulebook/index.js';
export * from './tabletop/index.js';
export * from './text/index.js';
export * from './text/de.js';
export * from './text/fa.js';
export * from './text/fr.js';
export * from './text/ja.js';
