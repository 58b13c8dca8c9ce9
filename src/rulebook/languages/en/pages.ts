// The words of the pages that `pandemic-rules rulebook` writes.
import type { Basis } from '../../rule.js';

export const PAGE = {
  rules: 'The rules',
  intro:
    'The {count, number} rules of {games} as the library pandemic-rules plays them, in its own words: they are not the publisher’s text. Each has a lasting id, which is also its anchor, and examples that the library’s tests replay.',
  translated: 'This rulebook is model-translated from the English.',
  variant: 'The texts have this game’s numbers. The examples are played in the game as it comes in its box.',
  contents: 'Contents',
  bases: 'What a rule rests on',
  'least-certain':
    'Where the parts of a rule differ, it bears the least certain mark, and its text says which part that is.',
  'every-rule': 'Every rule',
  id: 'Id',
  rule: 'Rule',
  box: 'Box',
  basis: 'Basis',
  'see-also': 'See also: {rules}',
  disputes: 'Table disputes',
  games: 'The games',
  numbers: 'The numbers',
  'builds-on': 'It builds on {boxes}, whose rules hold wherever its own do not differ.',
  unconfirmed: 'What is unconfirmed',
  'unconfirmed-intro': 'These rules may differ from the game in your box.',
  boards: 'The boards',
  'board-size':
    '{cities, plural, one {# city} other {# cities}} and {links, plural, one {# link} other {# links}}.',
  city: 'City',
  color: 'Color',
  population: 'Population',
  links: 'Linked to',
};

export const BASES: Readonly<Record<Basis, string>> = {
  rulebook: 'Published rule',
  ruling: 'Ruling',
  unconfirmed: 'Unconfirmed',
  'house-rule': 'House rule',
};

export const MEANINGS: Readonly<Record<Basis, string>> = {
  rulebook: 'It is in the rulebook or on a card, as far as the sources of its box show.',
  ruling: 'The published rules leave the point open, and this library decides it.',
  unconfirmed: 'It rests on one fan source, or on an assumption.',
  'house-rule': 'A published variation, off unless the game’s options name it.',
};

/** What is known of each box, and what is left out of it. */
export const SOURCES = {
  base: 'The rules follow the 2013 English rulebook, the cards and the board. The links agree across twelve public implementations. Populations are the cards’ figures, by the majority of six public transcriptions. Coordinates are from GeoNames (CC BY 4.0).',
  'hot-zone-north-america':
    'A shorter game on a smaller board. The publisher’s rulebook was not available: its published rules are known through a summary, the printed role and action cards, or several sources that agree. Its populations are stand-ins, and its coordinates approximate.',
  'on-the-brink':
    'The 2013 edition. The publisher’s rulebook was not available: its published rules are known through the printed cards, a detailed fan guide and a separate rules audit. Its challenges can be combined. The Bio-Terrorist is not implemented.',
  'in-the-lab':
    'The publisher’s rulebook was not available: its published rules are known through the printed cards and independent accounts. Its challenges and its solo game can be combined, but only one challenge may bring purple. The team game is left out, because its rules could not be read.',
  'state-of-emergency':
    'The publisher’s rulebook was not available: its published rules are known through the printed cards and one detailed fan guide. Its challenges can be combined, and either other expansion can join it, without the solo game. The colors of the bonus cards are an assumption, which the option bonusCards replaces. Hinterlands is left out, because its links could not be read.',
};

/** How an example is told. */
export const EXAMPLE = {
  dealt: 'The game is dealt from seed {seed}.',
  sentence: '{words}.',
  part: '{label}: {value}',
  group: '{label} ({parts})',
  /** Between the parts of a group. */
  separator: '; ',
  yes: 'yes',
  no: 'no',
  none: 'none',
  cards: '{count, plural, one {# card} other {# cards}}',
  'sent-by': '{action} (sent by: {sender})',
  spectator: 'Spectator',
  refused: 'Refused: {action}.',
  because: '{reason} ({rule}).',
  repeated: '{sentence} (×{count, number})',
  'goes-on': 'The game goes on.',
  before: 'Before',
  after: 'After',
};

/** A label for each part of a table, position or example that `pandemic-rules/text` has no name for. */
export const FACTS = {
  actionsLeft: 'Actions left',
  actionsPerTurn: 'Actions in a turn',
  bottomInfections: 'From the bottom of the infection deck',
  card: 'Card',
  cards: 'Cards',
  challenges: 'Challenges',
  cities: 'Cities',
  citiesPerColor: 'Cities of each color',
  city: 'City',
  color: 'Color',
  colors: 'Diseases',
  crises: 'Crises',
  crisis: 'Crisis in force',
  crisisSet: 'The set of crises',
  cubes: 'Cubes',
  cubesPerColor: 'Cubes of each color',
  cureCards: 'Cards for a cure',
  delayed: 'Delayed emergencies',
  difficulty: 'Difficulty',
  discard: 'Discarded',
  diseases: 'Diseases',
  dishes: 'Dishes',
  eventCount: 'Events in the hands and the player deck',
  events: 'Events',
  expansions: 'Expansions',
  firstDiscards: 'At the bottom of the infection discard',
  firstPlayer: 'First player',
  handLimit: 'Hand limit',
  handSizes: 'Cards in each hand',
  infectionCards: 'Infection cards',
  infectionDeckSize: 'Cards in the infection deck',
  infectionRates: 'Infection rate, by epidemics',
  knownPlayerCards: 'Known on top of the player deck',
  lines: 'Research lines',
  losingOutbreak: 'The outbreak that loses',
  maxStations: 'Research stations',
  neverPlaced: 'Never on the board',
  nextInfections: 'Next in the infection deck',
  nextPlayerCards: 'Next in the player deck',
  nextSequenceCards: 'Next in the sequence deck',
  number: 'Number',
  openHands: 'Open hands',
  playerCards: 'Player cards',
  playerCounts: 'Players',
  playerDeckSize: 'Cards in the player deck',
  playerPiles: 'Piles of the player deck, from the bottom',
  players: 'Players',
  purpleWaits: 'The purple cube waits',
  quietNight: 'A quiet night is waiting',
  recovered: 'Card recovered',
  removed: 'Out of the game',
  retired: 'Roles out of the game',
  revealedCubes: 'Cubes in the cities of the infection discard',
  role: 'Role',
  roles: 'Roles',
  sampled: 'Sample taken',
  samples: 'Samples',
  seenInfections: 'Infection cards whose order is known',
  setupCubes: 'Cubes at setup',
  size: 'Cards',
  startingHands: 'Starting hand, by players',
  stored: 'Stored event',
  strain: 'Virulent strain',
  strainCardCount: 'Different strain cards in the player deck',
  strainCards: 'Strain cards',
  tested: 'Tested',
  topLayers: 'Known on top of the infection deck',
  travelBan: 'Travel ban',
  turn: 'Turn',
  variant: 'Variant',
};
