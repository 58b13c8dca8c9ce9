import { capital } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { de, le, quarantine, à } from './grammar.js';

export const quarantines: Entries = {
  quarantines: {
    name: 'Quarantaines',
    description: ({ name }) =>
      `Un marqueur protège sa ville 2 fois\u00a0: chaque fois qu’elle recevrait des cubes ou subirait une éclosion, il baisse d’un cran à la place. Il y a 4 marqueurs, ou 6 avec ${le(name('colonel'))}.`,
    actions: {
      quarantine: {
        name: 'Quarantaine',
        aliases: ['mettre en quarantaine'],
        description: () =>
          'Pour une action, posez un marqueur sur votre ville. S’ils sont tous sur le plateau, désignez celui à déplacer.',
        label: ({ from }, { here }) => capital(quarantine(here, from)),
      },
    },
    effects: {
      'marker-placed': ({ from, city }) =>
        from
          ? `Le marqueur de quarantaine ${de(from)} est déplacé ${à(city)}.`
          : `Une quarantaine commence ${à(city)}.`,
      'marker-turned': ({ shows, city }) =>
        shows > 0
          ? `Le marqueur de quarantaine ${de(city)} passe à ${shows}.`
          : `La quarantaine prend fin ${à(city)}.`,
    },
    refusals: {
      'marker-exists': ({ city }) => `Il y a déjà un marqueur de quarantaine ${à(city)}`,
      'no-marker': ({ city }) => `Il n’y a pas de marqueur de quarantaine ${à(city)}`,
      'must-move-marker': ({ count }) =>
        `Les ${count} marqueurs de quarantaine sont posés\u00a0: désignez celui à déplacer`,
      'markers-remain': ({ count }) =>
        `On ne déplace pas de marqueur de quarantaine tant qu’il en reste ${count} dans la réserve`,
    },
    parts: {
      'quarantine.from': 'Quel marqueur déplacer\u00a0?',
    },
  },
};
