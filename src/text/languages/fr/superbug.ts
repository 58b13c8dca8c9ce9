import { choiceIn } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { counted, de, doseCount, du, Le, à } from './grammar.js';

const superbugCard = (): string =>
  'Ne compte pas dans la vitesse de propagation. La ville de la carte suivante reçoit un cube violet au lieu du sien, si elle n’a pas de violet et que sa maladie n’est pas éradiquée.';

export const superbug: Entries = {
  superbug: {
    name: 'Superbactérie',
    description: ({ cureCards }) =>
      `Une cinquième maladie, violette, a 24 cubes et ne peut pas être traitée. Une ville infectée qui en a déjà en reçoit un de plus. Son remède demande ${counted(cureCards, 'carte')} de n’importe quelles couleurs, dont deux de villes qui ont du violet, et change la station en usine de vaccins. Dans un remède, une carte Bonus vaut une carte Ville de sa couleur. Pour gagner, il faut découvrir les cinq remèdes et éradiquer le violet.`,
    actions: {
      'build-factory': {
        name: 'Construire une usine',
        description: () =>
          'Pour une action, une fois le remède violet découvert, changez la station de recherche de votre ville en usine. Chaque usine gagne une dose à la fin de chaque tour.',
        label: (_, { here }) => `Changer la station de recherche ${de(here)} en usine`,
      },
      'collect-vaccine': {
        name: 'Prendre des vaccins',
        description: () =>
          'Pour une action, prenez autant de doses que vous voulez à l’usine de votre ville.',
        label: ({ doses }) => `Prendre ${doseCount(doses)} de vaccin`,
      },
      'distribute-vaccine': {
        name: 'Distribuer le vaccin',
        aliases: ['distribuer', 'vacciner'],
        description: () =>
          'Pour une action, dépensez une dose pour retirer tous les cubes violets de votre ville.',
        label: ({ city }, { here }) =>
          city ? `Distribuer à distance le vaccin ${à(city)}` : `Distribuer le vaccin ${à(here)}`,
      },
      'return-dose': {
        name: 'Rendre une dose',
        description: () => 'Pendant n’importe quel tour, sans action, rendez une de vos doses à la réserve.',
        label: ({ player }) => `Rendre une dose ${du(player)} à la réserve`,
      },
      'supply-factory': {
        name: 'Approvisionner une usine',
        aliases: ['approvisionner'],
        description: () =>
          'S’il reste trop peu de doses pour toutes les usines, choisissez-en une qui en reçoit une.',
        label: ({ city }) => `Donner une dose à l’usine ${de(city)}`,
      },
    },
    effects: {
      'factory-built': ({ city }) => `La station de recherche ${de(city)} devient une usine de vaccins.`,
      'dose-made': ({ city }) => `L’usine ${de(city)} produit une dose.`,
      'doses-collected': ({ player, count, city }) => `${Le(player)} prend ${doseCount(count)} ${à(city)}.`,
      'dose-spent': ({ player, used }) =>
        `${Le(player)} ${used ? 'utilise une dose' : 'rend une dose à la réserve'}.`,
    },
    decisions: {
      'supply-factory': ({ player, cities }) =>
        `${Le(player)} doit choisir l’usine qui reçoit une dose\u00a0: ${choiceIn('fr', cities)}.`,
    },
    refusals: {
      'no-factory': ({ city }) => `Il n’y a pas d’usine ${à(city)}`,
      'factory-exists': ({ city }) => `Il y a déjà une usine ${à(city)}`,
      'no-factory-left': ({ count }) => `Les ${count} usines sont déjà construites`,
      'too-few-doses': ({ city, count }) =>
        `L’usine ${de(city)} n’a ${count > 0 ? `que ${doseCount(count)}` : 'aucune dose'}`,
      'no-dose': ({ player }) => `${Le(player)} n’a aucune dose de vaccin`,
      'must-supply-factory': ({ player }) =>
        `${Le(player)} doit d’abord choisir les usines qui reçoivent une dose`,
      'no-supply-due': () => 'Il n’y a pas d’usine à choisir maintenant',
      'factory-not-waiting': ({ city }) => `Aucune usine n’attend de dose ${à(city)}`,
    },
    parts: {
      doses: 'Combien de doses\u00a0?',
    },
    table: {
      doses: doseCount,
    },
  },
  'superbug-1': {
    name: 'Superbactérie 1',
    description: superbugCard,
  },
  'superbug-2': {
    name: 'Superbactérie 2',
    description: superbugCard,
  },
};
