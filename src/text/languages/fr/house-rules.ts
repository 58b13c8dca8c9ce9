import type { Entries } from '../../phrasebook/source.js';
import { du, le } from './grammar.js';

export const houseRules: Entries = {
  'researcher-reaches-neighbors': {
    name: 'La Chercheuse atteint les villes voisines',
    description: ({ name }) =>
      `Pendant son tour, ${le(name('researcher'))} peut aussi donner n’importe quelle carte Ville à un coéquipier qui se trouve dans une ville voisine.`,
  },
  'medic-blocks-all-diseases': {
    name: 'Le Médecin bloque toutes les maladies',
    description: ({ name }) => `La ville ${du(name('medic'))} est aussi protégée des maladies sans remède.`,
  },
  'operations-flight-between-stations': {
    name: 'Vol de service entre stations',
    description: ({ name }) =>
      `Le vol ${du(name('operations-expert'))} doit aboutir à une station de recherche.`,
  },
  'one-outbreak-per-city-per-turn': {
    name: 'Une éclosion par ville et par tour',
    description: () => 'Après une éclosion, une ville est à l’abri de cette maladie jusqu’à la fin du tour.',
  },
  'last-infection-rate-loses': {
    name: 'Défaite au bout de la piste de propagation',
    description: ({ lastEpidemic }) => `L’épidémie numéro ${lastEpidemic} fait perdre la partie.`,
  },
  'one-cube-per-city-per-chain': {
    name: 'Un cube par ville et par réaction en chaîne',
    description: () => 'Une réaction en chaîne atteint chaque ville une fois au plus.',
  },
};
