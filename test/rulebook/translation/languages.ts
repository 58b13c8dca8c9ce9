// Each translation, with what its own folder in ../languages knows of it.
import { readFileSync } from 'node:fs';
import { de } from '../../../src/rulebook/de.js';
import { fa } from '../../../src/rulebook/fa.js';
import { fr } from '../../../src/rulebook/fr.js';
import { ja } from '../../../src/rulebook/ja.js';

export const TRANSLATIONS = await Promise.all(
  [de, fa, fr, ja].map(async (language) => {
    const stampFile = new URL(`../languages/${language.tag}/stamps.json`, import.meta.url);
    return {
      tag: language.tag,
      language,
      stampFile,
      stamps: JSON.parse(readFileSync(stampFile, 'utf8')),
      numbers: await import(`../languages/${language.tag}/numbers.ts`),
      questions: await import(`../languages/${language.tag}/questions.ts`),
    };
  }),
);
