export * from './games.js';
export * from './options.js';
export * from './policy.js';
export * from './positions.js';
export * from './values.js';
export * from './shapes.js';
