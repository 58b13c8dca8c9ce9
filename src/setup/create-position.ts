import { ownState } from '../engine/ownership.js';
import { difference, sum } from '../model/collections.js';
import { InvalidInputError } from '../model/errors.js';
import type { GameId } from '../model/games.js';
import { fieldsWithin, filledFields } from '../model/shape.js';
import type { GameState } from '../model/state.js';
import type { AnyHandCard, AnyState, AnyTable } from '../model/wide.js';
import { infectionCardPlaces } from '../parsers/consistency/cards.js';
import { tableFaults } from '../parsers/consistency/table.js';
import { namedRules } from '../parsers/named-game.js';
import { settingsFaults, settingsOf } from '../parsers/settings.js';
import { dealSideDecks } from '../rules/decks/secret.js';
import { unseenCrises } from '../rules/decks/unseen.js';
import type { Game, Rules } from '../rules/game.js';
import { seededRandom, type Random } from '../rules/random.js';
import { seatedPlayer } from '../rules/roles.js';
import { cubesAndSupply, filledTable } from '../rules/setup.js';
import { cubesElsewhere, playerAt } from '../rules/table.js';
import { freshTurn } from '../rules/turn/turn.js';
import { placesOf, refuseFirst, repeats, seatFaults, type Faults } from '../schema/faults.js';
import { plainCopy } from '../schema/plain.js';
import { conform } from '../schema/schema.js';
import { fillInfectionDeck, infectionDeckFaults } from './position-infections.js';
import { hiddenNext, isGameToPlay, planPlayerDeck, type DeckPlan } from './position-piles.js';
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
  if (isGameToPlay(position) && position.seed === undefined)
    throw new InvalidInputError(
      CODE,
      'seed',
      'is missing: a position with a difficulty is a game to play, whose decks are secret',
    );
  const random = seededRandom(position.seed ?? 0);
  const game = withUnplaced(faceUp(rules, position, random), position);
  const deck = planPlayerDeck(game, position);
  refuseFirst(CODE, playerDeckFaults(game, position, deck));
  refuseFirst(CODE, infectionDeckFaults(game, position));
  refuseFirst(CODE, sideDeckFaults(game, position));
  const state = withDecks(random, game, position, deck);
  refuseFirst(CODE, tableFaults({ table: state, rules }));
  return { position, state: ownState(state) };
}

/** All that the position says but its decks. */
function faceUp(rules: Rules, position: AnyPosition, random: Random): Game {
  const given: AnyTable = {
    ...filledTable(rules, position),
    settings: settingsOf(rules, position, position.difficulty ?? null, 0),
    players: position.players.map((player) => seatedPlayer(rules, player)),
    turn: turnOf(rules, position),
  };
  const table = rules.hooks.positionDefaults.reduce<AnyTable>(
    (sofar, defaults) => ({ ...sofar, ...defaults({ table: sofar, rules }, { ...position }, random) }),
    given,
  );
  const cubes = cubesAndSupply(
    rules,
    (city, color) => position.cubes?.[city]?.[color] ?? 0,
    (color) => cubesElsewhere({ table, rules }, color),
  );
  return { table: { ...table, ...cubes }, rules };
}

/** Puts the special infection cards and the loose crises that the position does not place out of the way. */
function withUnplaced(game: Game, position: AnyPosition): Game {
  const { table, rules } = game;
  const { nextInfections = [], bottomInfections = [], playerPiles } = position;
  const placed = [
    ...rules.cities,
    ...infectionCardPlaces(game).map(({ id }) => id),
    ...nextInfections,
    ...bottomInfections,
  ];
  const loose = difference(unseenCrises(game), hiddenNext(game, position)).filter(
    (card) => !rules.isPiledCrisis(card),
  );
  const removed = {
    ...table.removed,
    crises: [...table.removed.crises, ...(playerPiles || isGameToPlay(position) ? [] : loose)],
  };
  const infectionDiscard = [...difference(rules.infectionCards, placed), ...table.infectionDiscard];
  return { table: { ...table, infectionDiscard, removed }, rules };
}

/** The phase and the actions left each follow from the other, if only one is given. */
function turnOf(rules: Rules, position: AnyPosition): AnyTable['turn'] {
  const { player = 0, actionsLeft, phase = actionsLeft === 0 ? 'draw' : 'action' } = position.turn ?? {};
  const fresh = freshTurn(rules, 1, player, playerAt(position, player).role);
  const turn = { ...fresh, phase, actionsLeft: phase === 'action' ? fresh.actionsLeft : 0, ...position.turn };
  return filledFields(fieldsWithin(rules.shape.turn!), turn, rules);
}

function* sideDeckFaults({ table, rules }: Game, position: AnyPosition): Faults {
  for (const { positionKey, cards } of rules.hooks.deck) {
    const next = placesOf(positionKey, position[positionKey] ?? []);
    yield* repeats(next);
    for (const { path, id } of next)
      if (!cards(table).includes(id)) yield [path, `"${id}" is face up elsewhere`];
  }
}

function withDecks(random: Random, game: Game, position: AnyPosition, deck: DeckPlan): AnyState {
  const { table, rules } = game;
  const { playerDeck, playerPiles, leftOver } = fillPlayerDeck(random, game, deck);
  const { infectionDeck, infectionLayers } = fillInfectionDeck(random, game, position);
  const sideDecks = dealSideDecks(random, game, ({ positionKey }) => position[positionKey] ?? []);
  const toCome =
    sum(playerPiles.map((pile) => pile.epidemics)) + table.turn.pending.filter(rules.isEpidemic).length;
  return {
    ...table,
    settings: { ...table.settings, epidemics: table.epidemics + toCome },
    playerDiscard: [
      ...leftOver.filter((card): card is AnyHandCard => !rules.isThreat(card)),
      ...table.playerDiscard,
    ],
    removed: { ...table.removed, crises: [...leftOver.filter(rules.isCrisis), ...table.removed.crises] },
    playerPiles,
    infectionLayers,
    secret: { rng: random.getState(), playerDeck, infectionDeck, ...sideDecks },
  };
}
