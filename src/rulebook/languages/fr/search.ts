import { stemmer } from '@orama/stemmers/french';
import type { SearchWords } from '../../language.js';

/** Roles whose names the stemmer would cut down to a common word. */
const WHOLE_WORDS = /^(chercheu|repartiteur|planificateur|generaliste)/;

export const search: SearchWords = {
  stopWords: `a à ai alors as au aux avec avoir avons c ça ce cela ces cet cette comment d dans de des dois doit droit
    du elle elles en es est et être exactement faire fais fait faut fonctionne il ils j je l la le les leur lui m ma
    marche me mes moi mon n ne nos notre nous on ont ou par passe peut peuvent peux possible pour pouvons puis qu que
    quel quelle quelles quels quoi règle règles s sa se sert ses si son sont suis sur t tu un une vous y`,
  synonyms: {
    charteur: 'charter nolisé',
    coéquipier: 'partenaire ami copain collègue équipier allié',
    commencer: 'début débuter départ démarrer initial',
    construire: 'construit construction construisent bâtir',
    couleur: 'bleu bleue jaune noir rouge',
    découvrir: 'découvre découvert découverte',
    défausser: 'jeter jette',
    dépenser: 'payer paie coûter coût',
    déplacer: 'déplacement bouger',
    donner: 'échanger filer',
    éclosion: 'éclore éclôt éclosent exploser explosion éclater déborder',
    empêcher: 'bloquer stopper annuler éviter',
    éradiquer: 'éradication',
    évènement: 'event',
    gagner: 'victoire remporter',
    laboratoire: 'labo',
    limite: 'maximum max',
    maladie: 'virus',
    marqueur: 'jeton',
    Médecin: 'docteur toubib infirmier',
    mélanger: 'remélanger',
    paquet: 'deck',
    perdre: 'perd perdu perdons perdez défaite',
    piocher: 'tirer repiocher',
    placer: 'poser mettre met',
    prendre: 'prend prends prenez pris',
    propagation: 'infection infecter',
    protéger: 'protection',
    recevoir: 'reçoit reçois reçu reçoivent',
    remède: 'guérir guéri guérie guérissent guérison antidote',
    Répartiteur: 'dispatcher régulateur',
    retirer: 'retrait enlever supprimer nettoyer',
    rôle: 'personnage',
    station: 'centre',
    Superbactérie: 'superbug supervirus',
    traiter: 'traitement soigner',
    vide: 'épuisé',
    violet: 'violette mauve pourpre',
    vitesse: 'taux',
    voisine: 'voisin adjacente reliée connectée',
    vol: 'voler avion',
    deux: '2',
    trois: '3',
    quatre: '4',
    cinq: '5',
    six: '6',
    sept: '7',
    huit: '8',
    quatrième: '4e 4ème',
    huitième: '8e 8ème',
  },
  // Without its accent, the stemmer would not know the ending "ée".
  stem: (word) => WHOLE_WORDS.exec(word)?.[0] ?? stemmer(word.replace(/ees?$/, 'e')),
};
