// From the engine's actions to the model's moves. The planner itself only ever translates the other way.
import { forecastCards } from '../../../src/bots/compact/decks.js';
import { Kind, moveOf, orderOf } from '../../../src/bots/compact/move.js';
import { bitOf, Missing } from '../../../src/bots/compact/numbers.js';

export function moveFor(model, action) {
  const { board } = model.game;
  const card = (id) => (id === undefined ? Missing.None : board.numberOf(id));
  const color = (id) => board.ruleset.colors.indexOf(id);
  const movement = (kind) =>
    moveOf(kind, action.pawn ?? model.player, card(action.to), action.card ? card(action.card) : 0);
  const moves = {
    drive: () => movement(Kind.Walk),
    'shuttle-flight': () => movement(Kind.Walk),
    'direct-flight': () => movement(Kind.DirectFlight),
    'charter-flight': () => movement(Kind.CharterFlight),
    'operations-flight': () => movement(Kind.OperationsFlight),
    dispatch: () => movement(Kind.Dispatch),
    airlift: () => movement(Kind.Airlift),
    'build-station': () => moveOf(Kind.Build, model.cityOf(model.player), card(action.from)),
    'government-grant': () => moveOf(Kind.GovernmentGrant, card(action.city), card(action.from)),
    treat: () => moveOf(Kind.Treat, color(action.color)),
    'share-knowledge': () => moveOf(Kind.Share, action.giver, action.taker, card(action.card)),
    'discover-cure': () =>
      moveOf(
        Kind.Cure,
        color(action.color),
        0,
        action.cards.reduce((mask, id) => mask | bitOf(card(id)), 0),
      ),
    'store-event': () => moveOf(Kind.Store, card(action.card)),
    pass: () => Kind.Pass,
    continue: () => Kind.Continue,
    discard: () => moveOf(Kind.Discard, model.discarder(), card(action.card)),
    'resolve-crisis': () => moveOf(Kind.ResolveCrisis, card(action.card)),
    'one-quiet-night': () => Kind.OneQuietNight,
    'resilient-population': () => moveOf(Kind.ResilientPopulation, card(action.city)),
    forecast: () => Kind.Forecast,
    'arrange-forecast': () =>
      moveOf(Kind.ArrangeForecast, 0, 0, orderOf(forecastCards(model.decks), action.order.map(card))),
    'borrowed-time': () => Kind.BorrowedTime,
    'remote-treatment': () => {
      const [first, second] = action.cubes;
      const colors = color(first.color) + 4 * (second ? color(second.color) : 0);
      return moveOf(Kind.RemoteTreatment, card(first.city), card(second?.city), colors);
    },
  };
  return moves[action.type]();
}

/** The luck that deals the cards which the engine dealt, and insists that the model thought them possible. */
export function chanceOf({ game: { board } }, effects) {
  const dealer = (ids) => (possible) => {
    const card = board.numberOf(ids.shift());
    if (!possible.includes(card)) throw new Error(`The model ruled out ${board.idOf(card)}`);
    return card;
  };
  const infections = (from) =>
    effects
      .filter((effect) => effect.type === 'infection-card-drawn' && effect.from === from)
      .map(({ city }) => city);
  const drawn = dealer(effects.filter(({ type }) => type === 'card-drawn').map(({ card }) => card));
  const shown = effects.find(({ type }) => type === 'forecast-shown')?.cards ?? [];
  return {
    playerCard: ({ unseen, unseenCrises, piles }) =>
      drawn([
        ...unseen,
        ...(piles.at(-1).crises > 0 ? unseenCrises : []),
        ...(piles.at(-1).epidemics > 0 ? [board.numberOf('epidemic')] : []),
      ]),
    topCard: dealer([...infections('top'), ...shown]),
    bottomCard: dealer(infections('bottom')),
  };
}
