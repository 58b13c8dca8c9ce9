import { ownState } from '../engine/ownership.js';
import { refuseFirst, seatFaults } from '../input/faults.js';
import { plainCopy } from '../input/plain.js';
import { conform } from '../input/schema.js';
import { tableFaults } from '../io/consistency/table.js';
import { namedRules } from '../io/named-game.js';
import { settingsFaults, settingsOf } from '../io/settings.js';
import { isEpidemic } from '../model/cards.js';
import { recordOf, sum } from '../model/collections.js';
import type { GameState } from '../model/state.js';
import type { GameId } from '../model/vocabulary.js';
import type { AnyColor, AnyState, AnyTable } from '../model/wide.js';
import type { Game, Rules } from '../rules/game.js';
import { seededRandom } from '../rules/random.js';
import { blankTable, cubesAndSupply } from '../rules/setup.js';
import { playerAt } from '../rules/table.js';
import { freshTurn } from '../rules/turn/turn.js';
import { fillInfectionDeck, infectionDeckFaults } from './position-infections.js';
import { fillPlayerDeck, playerDeckFaults } from './position-player-deck.js';
import { positionSchema } from './position-schema.js';
import type { AnyPosition, Position } from './position.js';

const CODE = 'invalid-position';

/**
 * Sets up a game in progress.
 * @throws {@link InvalidInputError} with the path and the cause, for a contradiction or a finished game.
 */
export function createPosition<R extends GameId = 'base'>(position: Position<R>): GameState<NoInfer<R>>;
export function createPosition(input: AnyPosition): AnyState {
  return readPosition(input).state;
}

/** A checked copy of a position, and the state that it describes. */
export function readPosition(input: unknown): { position: AnyPosition; state: AnyState } {
  const value = plainCopy(input, CODE);
  const rules = namedRules(value, CODE);
  const position = conform(positionSchema(rules), value, CODE);
  refuseFirst(CODE, settingsFaults(position, ''));
  refuseFirst(CODE, seatFaults('turn.player', position.turn?.player ?? 0, position.players.length));
  const game = { table: faceUp(rules, position), rules };
  refuseFirst(CODE, playerDeckFaults(game, position));
  refuseFirst(CODE, infectionDeckFaults(game, position));
  const state = withDecks(game, position);
  refuseFirst(CODE, tableFaults({ table: state, rules }));
  return { position, state: ownState(state) };
}

/** All that the position says but its two decks. */
function faceUp(rules: Rules, position: AnyPosition): AnyTable {
  const blank = blankTable(rules);
  const players = position.players.map(({ role, city = rules.start, hand = [], stored = null }) => ({
    role,
    city,
    hand,
    stored,
  }));
  const lost = (color: AnyColor): number => position.removed?.cubes?.[color] ?? 0;
  return {
    ...blank,
    ...cubesAndSupply(rules, (city, color) => position.cubes?.[city]?.[color] ?? 0, lost),
    settings: settingsOf(rules, position, position.difficulty ?? null, 0),
    players,
    turn: turnOf(rules, position),
    diseases: { ...blank.diseases, ...position.diseases },
    stations: position.stations ?? blank.stations,
    outbreaks: position.outbreaks ?? 0,
    epidemics: position.epidemics ?? 0,
    playerDiscard: position.playerDiscard ?? [],
    infectionDiscard: position.infectionDiscard ?? [],
    playerPiles: position.playerPiles ?? [],
    infectionLayers: position.infectionLayers ?? [],
    crisis: position.crisis ?? null,
    quietNight: position.quietNight ?? false,
    removed: { ...blank.removed, ...position.removed, cubes: recordOf(rules.colors, lost) },
  };
}

/** The phase and the actions left each follow from the other, if only one is given. */
function turnOf(rules: Rules, position: AnyPosition): AnyTable['turn'] {
  const { player = 0, actionsLeft, phase = actionsLeft === 0 ? 'draw' : 'action' } = position.turn ?? {};
  const fresh = freshTurn(rules, 1, player, playerAt(position, player).role);
  return { ...fresh, phase, actionsLeft: phase === 'action' ? fresh.actionsLeft : 0, ...position.turn };
}

function withDecks(game: Game, position: AnyPosition): AnyState {
  const { table } = game;
  const random = seededRandom(position.seed ?? 0);
  const { playerDeck, playerPiles, leftOver } = fillPlayerDeck(random, game, position);
  const { infectionDeck, infectionLayers } = fillInfectionDeck(random, game, position);
  const toCome =
    sum(playerPiles.map((pile) => pile.epidemics)) + table.turn.pending.filter(isEpidemic).length;
  return {
    ...table,
    settings: { ...table.settings, epidemics: table.epidemics + toCome },
    playerDiscard: [...leftOver, ...table.playerDiscard],
    playerPiles,
    infectionLayers,
    secret: { rng: random.getState(), playerDeck, infectionDeck },
  };
}
