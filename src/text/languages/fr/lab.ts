import { capital } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { bleu, bleue, bleus, counted, cubes, de, into, laCarte, le, Le, list, place } from './grammar.js';

export const lab: Entries = {
  lab: {
    name: 'Laboratoire',
    description: ({ name, labCureCards }) =>
      `Les remèdes se font au laboratoire. Un traitement peut placer un cube dans une boîte d’échantillons. À une station de recherche, des actions lient une ligne à une maladie, y amènent des cubes et la testent. Une fois la ligne testée et pleine, ${counted(labCureCards, 'carte')} de la couleur donnent le remède. Pour le violet, toute carte Ville convient. Une nouvelle station offre une action de laboratoire gratuite. Trois rôles en ont aussi une, une fois pendant leur tour\u00a0: ${le(name('researcher'))} séquence, ${le(name('epidemiologist'))} transfère, et ${le(name('local-liaison'))} caractérise ou teste.`,
    actions: {
      characterize: {
        name: 'Caractériser une maladie',
        aliases: ['caractériser', 'lier'],
        description: () =>
          'Pour une action, à une station de recherche, posez une carte de la couleur d’une maladie sur une ligne ouverte dont la carte Séquence l’accepte. Le violet demande la carte d’une ville qui en a.',
        label: ({ line, color, card }) =>
          `Lier ${place(line)} à la maladie ${bleue(color)} avec ${laCarte(card)}`,
      },
      process: {
        name: 'Transférer un échantillon',
        aliases: ['transférer'],
        description: () =>
          'Pour une action, à une station de recherche, videz une boîte\u00a0: des échantillons dans la centrifugeuse, qui garde une couleur, ou dans la boîte de séparation, qui garde un cube de chacune\u00a0; l’une de ces deux dans la boîte de culture, qui les double\u00a0; ou l’une de ces trois sur une ligne liée. Les autres cubes vont à la réserve.',
        label: ({ purple, from, to, color }) =>
          `${purple ? `Mettre le cube en attente ${into(purple)}, puis vider` : 'Vider'} ${place(from)} ${into(to)}${color ? ` en gardant les cubes ${bleus(color)}` : ''}`,
      },
      test: {
        name: 'Tester un remède',
        aliases: ['tester'],
        description: () =>
          'Pour une action, à une station de recherche, posez une carte de la couleur de sa maladie sur une ligne liée qui a un cube, et retirez un cube de cette maladie de n’importe quelle ville.',
        label: ({ line, card, city }) =>
          `Tester ${place(line)} avec ${laCarte(card)}${city ? ` et retirer un cube ${de(city)}` : ''}`,
      },
      sequence: {
        name: 'Séquencer une maladie',
        aliases: ['séquencer'],
        description: () => 'Pour une action, à une station de recherche, piochez une carte Séquence.',
        label: () => 'Piocher une carte Séquence',
      },
      'place-sequence': {
        name: 'Placer la carte Séquence',
        aliases: ['placer'],
        description: () =>
          'Posez la carte Séquence piochée sur une ligne, ou n’en désignez aucune pour la défausser. Une ligne ne garde sa maladie que si la nouvelle carte l’accepte, et une ligne fermée ne s’ouvre qu’avec 2 stations de recherche.',
        label: ({ line }) =>
          line ? `Poser la carte Séquence ${into(line)}` : 'Jeter la carte Séquence piochée',
      },
      decline: {
        name: 'Renoncer',
        description: () =>
          'Renoncez à l’action de laboratoire offerte par une nouvelle station de recherche.',
        label: () => 'Renoncer à l’action de laboratoire gratuite',
      },
    },
    effects: {
      'lab-cubes-moved': ({ from, color, to, count }) =>
        from.id === 'beside'
          ? `Le cube ${bleu(color)} en attente va ${into(to)}.`
          : `${cubes(count, color)} ${count === 1 ? 'quitte' : 'quittent'} ${place(from)} pour ${place(to)}.`,
      'line-tied': ({ player, line, color, card }) =>
        `${Le(player)} lie ${place(line)} à la maladie ${bleue(color)} avec ${laCarte(card)}.`,
      'line-tested': ({ player, line, card }) => `${Le(player)} teste ${place(line)} avec ${laCarte(card)}.`,
      'line-cleared': ({ line, cards }) =>
        `${capital(place(line))} est libérée${cards.length > 0 ? `, et ses cartes sont défaussées\u00a0: ${list(cards)}` : ''}.`,
      'sequence-card-drawn': ({ card }) => `La carte Séquence piochée est ${card}.`,
      'sequence-card-placed': ({ card, replaced, line }) =>
        `La carte Séquence ${card} ${replaced ? `remplace ${replaced} sur` : 'ouvre'} ${place(line)}.`,
      'sequence-card-discarded': ({ card, line }) =>
        `La carte Séquence ${card} ${line ? `quitte ${place(line)}` : 'est défaussée'}.`,
      'sequence-deck-reshuffled': ({ count }) =>
        `Le paquet Séquence est vide\u00a0: sa défausse (${counted(count, 'carte')}) est mélangée pour le reformer.`,
      'lab-action-free': ({ player, by }) =>
        `${Le(player)} fait une action de laboratoire gratuite${by === 'station' ? ' grâce à la nouvelle station' : ''}.`,
      'lab-action-declined': ({ player }) => `${Le(player)} renonce à l’action de laboratoire gratuite.`,
    },
    decisions: {
      sequence: ({ player, card }) => `${Le(player)} doit poser ou défausser la carte Séquence ${card}.`,
      'free-lab-action': ({ player }) =>
        `${Le(player)} peut faire une action de laboratoire gratuite grâce à la nouvelle station.`,
    },
    refusals: {
      'line-closed': ({ line }) => `${capital(place(line))} est fermée`,
      'line-already-tied': ({ line }) => `${capital(place(line))} est déjà liée à une maladie`,
      'line-untied': ({ line }) => `${capital(place(line))} n’est liée à aucune maladie`,
      'line-already-tested': ({ line }) => `${capital(place(line))} est déjà testée`,
      'line-untested': ({ line }) => `${capital(place(line))} n’est pas encore testée`,
      'line-empty': ({ line }) => `${capital(place(line))} doit avoir un cube pour être testée`,
      'line-not-full': ({ count, line }) => `Il manque encore ${counted(count, 'cube')} ${into(line)}`,
      'no-line-for-disease': ({ color }) => `Aucune ligne n’est liée à la maladie ${bleue(color)}`,
      'disease-not-allowed': ({ line, color }) =>
        `La carte Séquence de ${place(line)} n’accepte pas la maladie ${bleue(color)}`,
      'dish-empty': ({ dish }) => `${capital(place(dish))} est vide`,
      'dish-lacks-color': ({ dish, color }) => `${capital(place(dish))} n’a aucun cube ${bleu(color)}`,
      'no-such-route': ({ dish, target }) => `On ne peut pas vider ${place(dish)} ${into(target)}`,
      'purple-cube-used': () => 'Aucun cube violet n’attend à côté du laboratoire',
      'too-few-stations': ({ count }) => `Une ligne fermée ne s’ouvre qu’avec ${count} stations de recherche`,
      'must-place-sequence': ({ player }) =>
        `${Le(player)} doit d’abord poser ou défausser la carte Séquence`,
      'no-sequence-card': () => 'Aucune carte Séquence n’attend d’être posée',
      'must-take-lab-action': ({ player }) =>
        `${Le(player)} doit d’abord faire l’action de laboratoire gratuite, ou y renoncer`,
      'no-free-lab-action': () => 'Aucune action de laboratoire gratuite n’est proposée',
    },
    parts: {
      line: 'Quelle ligne\u00a0?',
      dish: 'Où va l’un des cubes\u00a0?',
      purple: 'Mettre d’abord le cube violet en attente dans une boîte\u00a0?',
      'process.from': 'Quelle boîte vider\u00a0?',
      'process.color': 'Quelle couleur garder\u00a0?',
    },
    options: {
      noDish: 'Dans la réserve',
      noPurple: 'Le laisser en attente',
      noLine: 'Aucune, défausser la carte',
    },
    table: {
      closed: 'fermée',
      untied: 'non liée',
      tiedTo: (color) => `liée à la maladie ${bleue(color)}`,
      tested: 'testée',
      untested: 'non testée',
      allows: 'Maladies possibles',
      onLine: 'Contient',
      needs: 'Il manque',
      full: 'aucun cube',
      graySpots: (count) => `${counted(count, 'cube')} de sa maladie`,
      anySpots: (count) => `${counted(count, 'cube')} de n’importe quelle couleur`,
      neverPlaced: 'Jamais sur le plateau',
    },
  },
};
