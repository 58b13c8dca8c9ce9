// What each translation lacks. English says it instead, so a gap is listed here and breaks nothing.
import { createPosition } from 'pandemic-rules';
import { expect, test } from 'vitest';
import { phrasebook as de } from '../../src/text/languages/de/phrasebook.js';
import { phrasebook as english } from '../../src/text/languages/en/phrasebook.js';
import { phrasebook as fa } from '../../src/text/languages/fa/phrasebook.js';
import { phrasebook as fr } from '../../src/text/languages/fr/phrasebook.js';
import { phrasebook as ja } from '../../src/text/languages/ja/phrasebook.js';
import { completed } from '../../src/text/phrasebook/source.js';
import { languageOf } from '../../src/text/speak/speak.js';
import { plainVoice } from '../../src/text/speak/voice.js';
import { EFFECTS } from './cases.js';

/** The entries, such as `names.pilot`, that are known to be untranslated. */
const KNOWN_GAPS = { de: [], fa: [], fr: [], ja: [] };

function gapsOf(translation) {
  const sections = Object.entries(english).filter(
    ([key, words]) => typeof words === 'object' && key !== 'aliases',
  );
  return sections.flatMap(([section, words]) =>
    Object.keys(words)
      .filter((key) => translation[section]?.[key] === undefined)
      .map((key) => `${section}.${key}`),
  );
}

test.each([de, fa, fr, ja])('$tag has only its known gaps', (translation) => {
  expect(gapsOf(translation)).toEqual(KNOWN_GAPS[translation.tag]);
});

test('a card that a translation lacks is a gap, and is told in English', () => {
  const without = ({ airlift, ...others }) => others;
  const partial = { ...de, names: without(de.names), labels: without(de.labels) };
  const table = createPosition({ players: [{ role: 'medic' }, { role: 'scientist' }] });
  const language = languageOf(plainVoice(completed(english, partial)));
  expect(gapsOf(partial).slice(0, 2)).toEqual(['names.airlift', 'labels.airlift']);
  expect(language.action(table, { type: 'airlift', pawn: 0, to: 'milan' })).toBe(
    'Play Airlift: move the Sanitäter to Mailand',
  );
});

test('every sentence for an effect has a case that tries it', () => {
  expect(new Set(EFFECTS.map(({ type }) => type))).toEqual(new Set(Object.keys(english.effects)));
});
