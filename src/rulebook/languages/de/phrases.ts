import type { Phrases } from '../../translation.js';

export const phrases: Phrases = {
  'words-of-box': '{words} ({boxes})',
  'sentence-of-box': '{boxes}: {words}',
  'cities-of-color': '{count, number} in {color}',
  'chapter.setup': 'Spielmaterial und Aufbau',
  'topic.ending': 'Das Spielende',
};
