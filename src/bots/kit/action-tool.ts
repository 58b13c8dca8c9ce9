import { rulesFor } from '../../engine/guard.js';
import { isOptional, type FieldKind } from '../../model/action-fields.js';
import { distinct } from '../../model/collections.js';
import type { GameId } from '../../model/games.js';
import type { SeatTable } from '../../model/seat.js';
import type { Table } from '../../model/state.js';
import type { AnyActionType } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';

/** A tool for a language model, in the parts that its API asks for. */
export interface ActionTool {
  /** `play`. */
  name: string;
  /** What the tool does, with a line for each type of action. */
  description: string;
  /** The JSON Schema of its arguments: one flat object, with no references and no alternatives. */
  inputSchema: {
    /** Always `object`. */
    type: 'object';
    /** `type`, and every field that some action has. */
    properties: Record<string, Record<string, unknown>>;
    /** `type` alone, since it decides which others are needed. */
    required: string[];
    /** Always false. */
    additionalProperties: false;
  };
}

const ACTIONS: Record<AnyActionType, string> = {
  drive: 'move to a linked city',
  'direct-flight': "pay a city's card to fly there",
  'charter-flight': "pay the card of the pawn's city to fly anywhere",
  'shuttle-flight': 'fly from one research station to another',
  dispatch: 'as the Dispatcher, move a pawn to another pawn',
  'operations-flight': 'as the Operations Expert, pay any city card to fly from a station to anywhere',
  'build-station': "build a research station in the pawn's city",
  treat: "take cubes of one color off the pawn's city",
  'share-knowledge': 'pass a city card between the current player and a teammate',
  'discover-cure': 'at a station, pay a set of city cards to cure a disease',
  'store-event': 'as the Contingency Planner, keep a discarded event',
  'recover-card': "as the Archivist, take the card of the pawn's city from the discard",
  'collect-card': 'as the Epidemiologist, take a city card from a teammate in the same city',
  'take-sample': "as the Field Operative, keep a cube from the pawn's city",
  'return-sample': 'as the Field Operative, put a sample back in the supply',
  pass: "give up the rest of the turn's actions",
  continue: 'go on to the next draw, epidemic or infection',
  discard: 'drop a card from a hand that is over the limit',
  'resolve-crisis': 'choose which of two drawn cards comes first',
  'arrange-forecast': 'put back the cards that Forecast showed',
  'remove-cube': 'choose the cube that Mobile Hospital takes',
  airlift: 'move any pawn to any city',
  'borrowed-time': 'give the current player two more actions',
  'commercial-travel-ban': 'lower the infection rate to 1 for a round',
  forecast: 'look at the next infection cards, in order to arrange them',
  'government-grant': 'build a research station in any city',
  'mobile-hospital': "let each of this turn's drives remove a cube where it ends",
  'new-assignment': 'give a player a role that nobody has',
  'one-quiet-night': 'skip the next Infect Cities step',
  'rapid-vaccine-deployment': 'right after a cure, remove up to five of its cubes from linked cities',
  're-examined-research': 'give a player a discarded city card',
  'remote-treatment': 'remove two cubes from anywhere',
  'resilient-population': 'take a discarded infection card out of the game',
  'special-orders': "let the current player move a teammate's pawn this turn",
};

const FIELDS: Record<string, string> = {
  to: 'The destination.',
  pawn: 'The seat whose pawn is moved. In an ordinary move, leave it out for the current player.',
  card: 'The card that is paid, passed or chosen.',
  cards: 'The city cards that are paid.',
  city: 'The city that the event is played on.',
  from: 'The station to move. Give it only when every station is built.',
  color: 'The disease.',
  giver: 'The seat that gives the card.',
  taker: 'The seat that takes the card.',
  player: 'The seat that the event is played on.',
  role: 'The new role.',
  order: 'The shown cards, the next to be drawn first.',
  cubes: 'One item for each cube.',
  samples: "Give it when the Field Operative's samples stand in for two cards.",
};

/**
 * A tool through which a language model plays one game, with that game's actions, cities and seats alone. It
 * stays the same from the deal to the end. A call's arguments are an action, legal or not: give them to `check`.
 */
export function actionTool(table: Table<GameId> | SeatTable<GameId>): ActionTool {
  const rules = rulesFor(table);
  const isEvent = (type: AnyActionType): boolean => rules.actionRules[type].cost === 'card';
  const types = rules.actions.filter((type) => !isEvent(type) || table.settings.events.includes(type));
  const fieldsOf = (type: AnyActionType): [string, FieldKind][] =>
    Object.entries(rules.actionRules[type].fields);
  const lines = types.map((type) => {
    const fields = fieldsOf(type).map(([name, kind]) => (isOptional(kind) ? `${name}?` : name));
    return `${type}(${fields.join(', ')}): ${isEvent(type) ? 'an event; ' : ''}${ACTIONS[type]}`;
  });

  const properties: ActionTool['inputSchema']['properties'] = {
    type: { description: 'The kind of action.', ...oneOf(types) },
  };
  for (const [name, kind] of types.flatMap(fieldsOf)) {
    // `card` is a city in one action and an event in another.
    const [earlier, schema] = [properties[name]?.enum, schemaOf(kind, rules, table.players.length)];
    const both = earlier && schema.enum ? { enum: distinct([earlier, schema.enum].flat()) } : {};
    properties[name] = { description: FIELDS[name], ...schema, ...both };
  }
  const intro = `Plays one action of ${rules.name}. Give its type and its own fields, and no others; ? marks an optional one. Seats count from 0, so Player 1 is seat 0.`;
  return {
    name: 'play',
    description: [intro, ...lines].join('\n'),
    inputSchema: { type: 'object', properties, required: ['type'], additionalProperties: false },
  };
}

function schemaOf(kind: FieldKind, rules: Rules, seats: number): Record<string, unknown> {
  switch (kind) {
    case 'city':
    case 'city?':
    case 'city-card':
      return oneOf(rules.cities);
    case 'card':
      return oneOf([...rules.cities, ...rules.events]);
    case 'color':
      return oneOf(rules.colors);
    case 'event':
      return oneOf(rules.events);
    case 'crisis':
      return oneOf(rules.crises);
    case 'role':
      return oneOf(rules.roles);
    case 'seat':
    case 'teammate?':
      return { type: 'integer', minimum: 0, maximum: seats - 1 };
    case 'true?':
      return { type: 'boolean', enum: [true] };
    case 'city-cards':
      return { type: 'array', items: oneOf(rules.cities) };
    case 'order':
      return { type: 'array', items: oneOf(rules.infectionCards) };
    case 'cubes': {
      const properties = { city: oneOf(rules.cities), color: oneOf(rules.colors) };
      return { type: 'array', items: { type: 'object', properties, required: ['city', 'color'] } };
    }
  }
}

function oneOf(ids: readonly string[]): { type: 'string'; enum: string[] } {
  return { type: 'string', enum: [...ids] };
}
