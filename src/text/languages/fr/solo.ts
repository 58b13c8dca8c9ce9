import type { Entries } from '../../phrasebook/source.js';
import { au, bleu, counted, du, laCarte, le, Le, list, à } from './grammar.js';

export const solo: Entries = {
  cdc: {
    name: 'CDC',
    description: ({ handLimit }) =>
      `L’allié du jeu en solo a une main visible de ${counted(handLimit, 'carte')} au plus, mais ni pion ni rôle. Il peut faire une action après chaque tour du joueur, et ses évènements se jouent comme ceux du joueur.`,
    actions: {
      'cdc-move': {
        name: 'Transport du CDC',
        description: () =>
          'Pour l’action du CDC, le pion prend la voiture, un vol direct, un vol charteur ou la navette, aux frais du CDC.',
        label: ({ to, by }, { name }) =>
          `Faire envoyer le pion ${à(to)} par ${le(name('cdc'))} (${name(by)})`,
      },
      'cdc-reassign': {
        name: 'Réaffectation du CDC',
        aliases: ['réaffecter'],
        description: () =>
          'Pour l’action du CDC, le joueur, à une station de recherche, prend un rôle libre. L’ancien quitte le jeu.',
        label: ({ role }, { name }) => `Recevoir ${du(name('cdc'))} le rôle suivant\u00a0: ${role}`,
      },
      'cdc-exchange': {
        name: 'Échange avec le CDC',
        aliases: ['échanger'],
        description: () =>
          'Pour l’action du CDC, le joueur, à une station de recherche, lui donne une carte Ville de la couleur de cette ville et lui prend une carte Ville au choix.',
        label: ({ give, take }, { name }) =>
          `Échanger ${laCarte(give)} contre ${laCarte(take)} ${du(name('cdc'))}`,
      },
      'cdc-draw': {
        name: 'Pioche du CDC',
        description: () =>
          'Pour son action, le CDC pioche une carte Joueur. Une épidémie se résout comme d’habitude.',
        label: (_, { name }) => `Faire piocher une carte ${au(name('cdc'))}`,
      },
      'cdc-cure': {
        name: 'Remède du CDC',
        description: ({ cureCards }) =>
          `Pour son action, le CDC défausse ${counted(cureCards, 'carte')} Ville d’une couleur pour en découvrir le remède, sans station de recherche. Avec le laboratoire, il fait à la place une action de laboratoire.`,
        label: ({ color, cards }, { name }) =>
          `Faire découvrir le remède ${bleu(color)} ${au(name('cdc'))} avec ${list(cards)}`,
      },
    },
    effects: {
      'cdc-began': ({ actions }, { name }) => `${Le(name('cdc'))} a ${counted(actions, 'action')}.`,
      'cards-exchanged': ({ player, give, take }, { name }) =>
        `${Le(player)} donne ${laCarte(give)} ${au(name('cdc'))} et reçoit ${laCarte(take)}.`,
      'role-retired': ({ role }) => `Le rôle ${du(role)} quitte le jeu.`,
    },
    decisions: {
      cdc: (_, { name }) => `${Le(name('cdc'))} peut agir ou passer.`,
    },
    refusals: {
      'cdc-must-act': (_, { name }) => `${Le(name('cdc'))} doit d’abord agir ou passer`,
      'not-cdc-turn': (_, { name }) => `${Le(name('cdc'))} n’agit qu’après l’étape de propagation`,
      'cdc-lacks-card': ({ card }, { name }) => `${Le(name('cdc'))} n’a pas ${laCarte(card)} en main`,
      'cdc-must-discard': ({ count }, { name }) =>
        `${Le(name('cdc'))} doit d’abord défausser ${counted(count, 'carte')}`,
      'role-out-of-game': ({ role }) => `Le rôle ${du(role)} a quitté le jeu`,
      'cdc-cannot-cure': (_, { name }) =>
        `Avec le laboratoire, ${le(name('cdc'))} fait une action de laboratoire au lieu de découvrir un remède`,
    },
    parts: {
      by: 'Par quel moyen\u00a0?',
      give: 'Quelle carte donnez-vous\u00a0?',
      take: 'Quelle carte prenez-vous\u00a0?',
    },
    table: {
      retired: 'Rôles hors du jeu',
    },
  },
};
