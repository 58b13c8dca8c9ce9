/**
 * The kit for bot builders: fast simulation, sampling of the hidden cards, encodings and ready bots.
 * @module pandemic-rules/bots
 */
export { sample } from './sample.js';
export { Simulator } from './simulator.js';
