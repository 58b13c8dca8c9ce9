import { ownState } from '../engine/ownership.js';
import { recordOf, sum } from '../model/collections.js';
import type { GameState } from '../model/state.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyState, AnyTable } from '../model/wide.js';
import { seededRandom } from '../rules/random.js';
import { blankTable, cubesAndSupply } from '../rules/setup.js';
import { playerAt } from '../rules/table.js';
import { freshTurn } from '../rules/turn/turn.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { refuseFirst, seatFaults } from '../io/consistency/faults.js';
import { tableFaults } from '../io/consistency/table.js';
import { namedRuleset } from '../io/id-schemas.js';
import { plainCopy } from '../io/plain.js';
import { deckFaults, fillInfectionDeck, fillPlayerDeck } from './position-decks.js';
import { positionSchema, type AnyPosition, type Position } from './position.js';
import { conform } from '../io/schema.js';
import { settingsFaults, settingsLists } from '../io/settings.js';

const CODE = 'invalid-position';

/**
 * Sets up a game in progress.
 * @throws {@link InvalidInputError} with the path and the cause, for a contradiction or a finished game.
 */
export function createPosition<R extends RulesetId = 'base'>(position: Position<R>): GameState<NoInfer<R>>;
export function createPosition(input: AnyPosition): AnyState {
  return readPosition(input).state;
}

/** A checked copy of a position, and the state that it describes. */
export function readPosition(input: unknown): { position: AnyPosition; state: AnyState } {
  const value = plainCopy(input, CODE);
  const ruleset = namedRuleset(value, CODE);
  const position = conform(positionSchema(ruleset), value, CODE);
  refuseFirst(CODE, settingsFaults(position, ''));
  refuseFirst(CODE, seatFaults('turn.player', position.turn?.player ?? 0, position.players.length));
  const table = faceUp(ruleset, position);
  refuseFirst(CODE, deckFaults(table, position, ruleset));
  const state = withDecks(table, position, ruleset);
  refuseFirst(CODE, tableFaults(state, ruleset));
  return { position, state: ownState(state) };
}

/** All that the position says but its two decks. */
function faceUp(ruleset: AnyRuleset, position: AnyPosition): AnyTable {
  const blank = blankTable(ruleset);
  const players = position.players.map(({ role, city = ruleset.start, hand = [], stored = null }) => ({
    role,
    city,
    hand,
    stored,
  }));
  const lostCubes = recordOf(ruleset.colors, (color) => position.removed?.cubes?.[color] ?? 0);
  return {
    ...blank,
    ...cubesAndSupply(ruleset, (city, color) => position.cubes?.[city]?.[color] ?? 0, lostCubes),
    settings: { difficulty: null, epidemics: 0, ...settingsLists(ruleset, position) },
    players,
    turn: turnOf(position),
    diseases: { ...blank.diseases, ...position.diseases },
    stations: position.stations ?? blank.stations,
    outbreaks: position.outbreaks ?? 0,
    epidemics: position.epidemics ?? 0,
    playerDiscard: position.playerDiscard ?? [],
    infectionDiscard: position.infectionDiscard ?? [],
    playerPiles: [],
    infectionLayers: position.infectionLayers ?? [],
    crisis: position.crisis ?? null,
    quietNight: position.quietNight ?? false,
    removed: { ...blank.removed, ...position.removed, cubes: lostCubes },
  };
}

/** The phase and the actions left each follow from the other, if only one is given. */
function turnOf(position: AnyPosition): AnyTable['turn'] {
  const { player = 0, actionsLeft, phase = actionsLeft === 0 ? 'draw' : 'action' } = position.turn ?? {};
  const fresh = freshTurn(1, player, playerAt(position, player).role);
  return { ...fresh, phase, actionsLeft: phase === 'action' ? fresh.actionsLeft : 0, ...position.turn };
}

function withDecks(table: AnyTable, position: AnyPosition, ruleset: AnyRuleset): AnyState {
  const random = seededRandom(position.seed ?? 0);
  const { playerDeck, playerPiles, leftOver } = fillPlayerDeck(random, table, position, ruleset);
  const { infectionDeck, infectionLayers } = fillInfectionDeck(random, table, position, ruleset);
  const toCome =
    sum(playerPiles.map((pile) => pile.epidemics)) +
    table.turn.pending.filter((card) => card === 'epidemic').length;
  return {
    ...table,
    settings: { ...table.settings, epidemics: table.epidemics + toCome },
    playerDiscard: [...leftOver, ...table.playerDiscard],
    playerPiles,
    infectionLayers,
    secret: { rng: random.getState(), playerDeck, infectionDeck },
  };
}
