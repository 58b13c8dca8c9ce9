import type { Rules } from '../../../translation.js';

export const turn: Rules = {
  'turn.order': {
    title: 'Le déroulement d’un tour',
    text: 'Un joueur fait ses actions, pioche {cardsPerDraw, plural, one {# carte Joueur} other {# cartes Joueur}}, résout les épidémies et les crises qui s’y trouvent, respecte la limite de main et infecte des villes. Puis le tour suivant commence.',
    keywords: 'ordre des phases, comment se déroule un tour',
    examples: [
      'D’abord les actions, puis la pioche, puis les infections',
      'L’épidémie précède la défausse, et la défausse les infections',
    ],
  },
  'turn.actions': {
    title: 'Les actions d’un tour',
    text: 'Un joueur fait jusqu’à {actionsPerTurn, plural, one {# action} other {# actions}} par tour, dans n’importe quel ordre, et peut répéter la même. Seul un rôle ou un évènement qui le précise en donne davantage. Passer, c’est renoncer à celles qui restent.',
    keywords:
      'combien d’actions, passer son tour, obligé de faire toutes ses actions, plusieurs fois la même action, moins d’actions',
    examples: [
      'Un tour a quatre actions, et pas de cinquième',
      'Les actions auxquelles on a renoncé sont perdues',
    ],
  },
  'action.spent-cards': {
    title: 'Les cartes dépensées sont défaussées',
    text: 'Une carte qui paie une action va dans la défausse Joueur.',
    keywords: 'où vont les cartes utilisées',
    examples: [
      'Les cartes arrivent dans la défausse dans l’ordre où elles sont dépensées',
      'Les quatre cartes d’un remède sont défaussées',
    ],
  },
  'action.sender': {
    title: 'Qui envoie une action',
    text: 'Un évènement ou une défausse est envoyé par celui qui a la carte. L’ordre d’une Prévision revient à celui qui l’a jouée, et tout le reste au joueur actif. Un spectateur n’envoie rien.',
    examples: [
      'Seul le joueur actif se déplace, mais un coéquipier joue son propre évènement',
      'Personne ne défausse pour un coéquipier, et un spectateur ne fait rien',
    ],
  },
  'action.consent': {
    title: 'Une action envoyée vaut accord',
    text: 'Partager une carte, ou déplacer un coéquipier par Pont aérien ou comme Répartiteur, demande l’accord de ce coéquipier. C’est au programme hôte de le demander : la bibliothèque tient toute action envoyée pour acceptée.',
    keywords: 'permission, refuser, contre son gré',
    examples: [
      'Une carte est prise sans consulter son détenteur',
      'Un pion est déplacé sans consulter son propriétaire',
    ],
  },
  'action.well-formed': {
    title: 'Une action ne nomme que ce qui existe',
    text: 'Une action a un type connu et exactement les champs de ce type, et ne nomme que des places, des villes, des couleurs et des cartes de ce jeu. Tout le reste est refusé, jamais deviné ni ignoré.',
    examples: [
      'Un type inconnu, un champ manquant, un champ en trop et une place vide sont tous refusés',
      'Zone rouge n’a ni Paris ni maladie noire',
    ],
  },
};
