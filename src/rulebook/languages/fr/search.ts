import { stemmer } from '@orama/stemmers/french';
import type { SearchWords } from '../../language.js';

export const search: SearchWords = {
  stopWords: `à ai au aux avec avons c ce ces cet cette comment d dans de des dois doit du elle en es est et faut il
    ils j je l la le les leur lui m ma me mes mon n ne nos notre nous on ont ou par passe peut peux pour qu que quel
    quelle quelles quels quoi règle règles s sa se ses si son sont suis sur t tu un une vous y`,
  synonyms: {
    couleur: 'bleu jaune noir rouge',
    maladie: 'virus',
    deux: '2',
    trois: '3',
    quatre: '4',
    cinq: '5',
    six: '6',
    sept: '7',
    huit: '8',
  },
  // Without its accent, the stemmer would not know the ending "ée".
  stem: (word) => stemmer(word.replace(/ees?$/, 'e')),
};
