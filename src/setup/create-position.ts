import { ownState } from '../engine/ownership.js';
import { refuseFirst, seatFaults } from '../schema/faults.js';
import { plainCopy } from '../schema/plain.js';
import { conform } from '../schema/schema.js';
import { infectionCardPlaces } from '../parsers/consistency/cards.js';
import { tableFaults } from '../parsers/consistency/table.js';
import { namedRules } from '../parsers/named-game.js';
import { settingsFaults, settingsOf } from '../parsers/settings.js';
import { isEpidemic, isPiledCrisis } from '../model/cards.js';
import { difference, recordOf, sum } from '../model/collections.js';
import type { GameState } from '../model/state.js';
import type { GameId } from '../model/games.js';
import type { AnyColor, AnyPlayer, AnyState, AnyTable } from '../model/wide.js';
import { unseenCrises } from '../rules/decks/unseen.js';
import type { Game, Rules } from '../rules/game.js';
import { seededRandom } from '../rules/random.js';
import { blankTable, cubesAndSupply } from '../rules/setup.js';
import { playerAt, samplesOf } from '../rules/table.js';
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
  const game = { table: withUnplaced({ table: faceUp(rules, position), rules }, position), rules };
  refuseFirst(CODE, playerDeckFaults(game, position));
  refuseFirst(CODE, infectionDeckFaults(game, position));
  const state = withDecks(game, position);
  refuseFirst(CODE, tableFaults({ table: state, rules }));
  return { position, state: ownState(state) };
}

/** All that the position says but its two decks. */
function faceUp(rules: Rules, position: AnyPosition): AnyTable {
  const blank = blankTable(rules);
  const players = position.players.map((player) => playerOf(rules, player));
  const settings = settingsOf(rules, position, position.difficulty ?? null, 0);
  const lost = (color: AnyColor): number => position.removed?.cubes?.[color] ?? 0;
  return {
    ...blank,
    ...cubesAndSupply(
      rules,
      (city, color) => position.cubes?.[city]?.[color] ?? 0,
      (color) => lost(color) + sum(players.map((player) => samplesOf(player, color))),
    ),
    settings,
    players,
    turn: turnOf(rules, position),
    diseases: { ...blank.diseases, ...position.diseases },
    stations: position.stations ?? blank.stations,
    outbreaks: position.outbreaks ?? 0,
    epidemics: position.epidemics ?? position.strain?.cards.length ?? 0,
    playerDiscard: position.playerDiscard ?? [],
    infectionDiscard: position.infectionDiscard ?? [],
    playerPiles: position.playerPiles ?? [],
    infectionLayers: position.infectionLayers ?? [],
    crisis: position.crisis ?? null,
    quietNight: position.quietNight ?? false,
    removed: { ...blank.removed, ...position.removed, cubes: recordOf(rules.colors, lost) },
    ...(position.strain && { strain: position.strain }),
    ...(position.travelBan && { travelBan: position.travelBan }),
  };
}

function playerOf(rules: Rules, given: AnyPosition['players'][number]): AnyPlayer {
  const { role, city = rules.start, hand = [], stored = null, samples } = given;
  const own = rules.powers[role].playerState?.(rules);
  return { role, city, hand, stored, ...own, ...(samples && { samples: { ...own?.samples, ...samples } }) };
}

/** Puts the mutation cards and events that the position does not place where they would be out of the way. */
function withUnplaced({ table, rules }: Game, position: AnyPosition): AnyTable {
  const { nextInfections = [], bottomInfections = [], nextPlayerCards = [], playerPiles } = position;
  const placed = [
    ...rules.cities,
    ...infectionCardPlaces(table).map(({ id }) => id),
    ...nextInfections,
    ...bottomInfections,
  ];
  const unplaced = playerPiles
    ? []
    : difference(unseenCrises(table), nextPlayerCards).filter((card) => !isPiledCrisis(card));
  return {
    ...table,
    infectionDiscard: [...difference(rules.infectionCards, placed), ...table.infectionDiscard],
    removed: { ...table.removed, crises: [...table.removed.crises, ...unplaced] },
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
