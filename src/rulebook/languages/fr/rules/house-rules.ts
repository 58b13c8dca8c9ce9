import type { Rules } from '../../../translation.js';

export const houseRules: Rules = {
  'house.researcher-reaches-neighbors': {
    title: 'La Chercheuse atteint les villes voisines',
    text: 'Pendant son tour, la Chercheuse peut aussi donner n’importe quelle carte Ville à un joueur dans une ville voisine.',
    keywords: 'règle maison',
    examples: [
      'Avec la règle, la Chercheuse donne à une liaison de distance, mais ne prend rien',
      'Sans elle, une ville voisine est trop loin',
      'Même avec la règle, un coéquipier ne peut pas prendre à une liaison de distance',
    ],
  },
  'house.medic-blocks-all-diseases': {
    title: 'Le Médecin bloque toutes les maladies',
    text: 'La ville du Médecin est aussi protégée des couleurs sans remède. Leurs cubes déjà présents restent.',
    keywords: 'règle maison',
    examples: [
      'Avec la règle, une maladie sans remède ne passe pas le Médecin',
      'Sans elle, le cube est placé',
    ],
  },
  'house.operations-flight-between-stations': {
    title: 'L’Expert aux opérations vole entre les stations',
    text: 'Le vol de service de l’Expert aux opérations doit finir à une station de recherche.',
    keywords: 'règle maison',
    examples: [
      'Avec la règle, le vol n’atterrit qu’à une station',
      'Sans elle, le vol atterrit n’importe où',
    ],
  },
  'house.one-outbreak-per-city-per-turn': {
    title: 'Une éclosion par ville et par tour',
    text: 'Une ville qui a subi une éclosion d’une couleur n’en reçoit plus de cube et n’en subit plus d’éclosion jusqu’à la fin du tour.',
    keywords: 'règle maison',
    examples: [
      'Avec la règle, la ville d’une épidémie ne subit pas de nouvelle éclosion sur sa propre carte',
      'Sans elle, la ville éclôt deux fois',
      'Même avec la règle, une ville peut subir une nouvelle éclosion au tour suivant',
    ],
  },
  'house.last-infection-rate-loses': {
    title: 'Défaite au bout de la piste de propagation',
    text: 'L’Accélération de l’épidémie numéro {epidemic, number}, qui amène le marqueur au bout de sa piste, fait perdre la partie.',
    keywords: 'règle maison',
    examples: [
      'Avec la règle, on survit à la cinquième épidémie, et la sixième fait perdre avant d’infecter',
      'Sans elle, la sixième est une épidémie comme les autres',
    ],
  },
  'house.one-cube-per-city-per-chain': {
    title: 'Un cube par ville et par réaction en chaîne',
    text: 'Une chaîne d’éclosions atteint chaque ville une fois au plus.',
    keywords: 'règle maison',
    examples: [
      'Avec la règle, Istanbul reçoit un cube de deux éclosions',
      'Sans elle, Istanbul en reçoit deux',
      'Avec la règle, la chaîne ne déclenche pas une ville qu’elle a remplie',
      'Sans elle, New York subit aussi une éclosion',
    ],
  },
};
