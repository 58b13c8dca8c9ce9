// Between On the Brink's moves and the rules' actions.
import { sum } from '../../../model/collections.js';
import type { AnyAction, AnyCity } from '../../../model/wide.js';
import { sortCubes } from '../../../rules/board/cubes.js';
import { KINDS, typeOf } from '../actions.js';
import { cityCardsOf } from '../facts.js';
import { idIn, ROLES } from '../ids.js';
import type { Model } from '../model.js';
import { firstOf, type Move, moveOf, secondOf } from '../move.js';
import { bitOf, Disease } from '../numbers.js';
import { specialCureMove, specialCureOf } from './cures.js';
import { vaccinatedCities, vaccineMove } from './vaccine.js';

export function brinkActionOf(model: Model, move: Move): AnyAction {
  const { board } = model.game;
  const type = typeOf(move);
  const [first, second] = [firstOf(move), secondOf(move)];
  const city = (card: number): AnyCity => board.idOf(card);
  switch (type) {
    case 'discover-cure': {
      const { color, cards, withSamples } = specialCureOf(model, move);
      return {
        type,
        color: board.colorId(color),
        cards: cards.map(city).sort(),
        ...(withSamples && { samples: true as const }),
      };
    }
    case 'take-sample':
    case 'return-sample':
    case 'remove-cube':
      return { type, color: board.colorId(first) };
    case 'rapid-vaccine-deployment': {
      const color = board.colorId(model.expansion.justCured);
      return { type, cubes: sortCubes(vaccinatedCities(move).map((at) => ({ city: city(at), color }))) };
    }
    case 'collect-card':
      return { type, card: city(second), giver: first };
    case 'new-assignment':
      return { type, player: first, role: idIn(ROLES, second) };
    case 're-examined-research':
      return { type, player: first, card: city(second) };
    case 'special-orders':
      return { type, pawn: first };
    default:
      return { type } as AnyAction;
  }
}

export function brinkMoveFor(model: Model, action: AnyAction): Move {
  const { board } = model.game;
  const kind = KINDS[action.type]!;
  switch (action.type) {
    case 'discover-cure': {
      const color = board.colorOf(action.color);
      const hand = cityCardsOf(model, model.player);
      const bits = action.cards
        .map((id) => board.numberOf(id))
        .map((city) => (color === Disease.Purple ? 1 << hand.indexOf(city) : bitOf(city)));
      return specialCureMove(color, sum(bits), 'samples' in action);
    }
    case 'take-sample':
    case 'return-sample':
    case 'remove-cube':
      return moveOf(kind, board.colorOf(action.color));
    case 'rapid-vaccine-deployment':
      return vaccineMove(action.cubes.map(({ city }) => board.numberOf(city)));
    case 'collect-card':
      return moveOf(kind, action.giver, board.numberOf(action.card));
    case 'new-assignment':
      return moveOf(kind, action.player, ROLES[action.role]);
    case 're-examined-research':
      // Only a seat can take the card in a game that fits.
      return moveOf(kind, Number(action.player), board.numberOf(action.card));
    case 'special-orders':
      return moveOf(kind, action.pawn);
    default:
      return kind;
  }
}
