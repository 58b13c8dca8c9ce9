import {
  cardsToCure,
  cityOf,
  distance,
  legalActions,
  rulesetOf,
  type Action,
  type ActionType,
  type RulesetId,
  type Table,
} from 'pandemic-rules';

type AnyAction = Action<RulesetId>;

/** A type is picked before an action, or the hundreds of flights would drown the one cure. Others weigh 2. */
const WEIGHTS: Partial<Record<ActionType<RulesetId>, number>> = {
  'discover-cure': 60,
  'rapid-vaccine-deployment': 40,
  'cdc-cure': 60,
  test: 30,
  'distribute-vaccine': 20,
  process: 16,
  'first-response': 16,
  'emergency-response': 16,
  characterize: 10,
  'collect-vaccine': 10,
  'build-factory': 8,
  'cdc-draw': 6,
  'borrowed-time': 4,
  treat: 16,
  continue: 16,
  'store-event': 10,
  'take-sample': 10,
  'recover-card': 10,
  'build-station': 8,
  'share-knowledge': 6,
  discard: 6,
  drive: 5,
  'shuttle-flight': 4,
  pass: 1,
  'direct-flight': 1,
};

/** The action that a whole number stands for at this table. Zero, to which choices shrink, does the least. */
export function choose(table: Table<RulesetId>, choice: number, legal = legalActions(table)): AnyAction {
  if (choice === 0) return legal.find(({ type }) => IDLE.includes(type))!;
  const errand = choice % 4 > 0 && driveToCure(table, legal);
  if (errand) return errand;
  // Among so many roles, the one that brings more markers would seldom be taken.
  const colonel = legal.find((action) => action.type === 'new-assignment' && action.role === 'colonel');
  if (colonel && choice % 3 === 0) return colonel;
  const types = [...new Set(legal.map(({ type }) => type))];
  const lots = types.flatMap((type) => Array(WEIGHTS[type] ?? 2).fill(type));
  const roll = Math.floor(choice / 4);
  const ofType = legal.filter(({ type }) => type === lots[roll % lots.length]);
  return ofType[Math.floor(roll / lots.length) % ofType.length]!;
}

// prettier-ignore
const IDLE = [
  'pass', 'continue', 'discard', 'arrange-forecast', 'resolve-crisis', 'remove-cube', 'place-sequence', 'decline',
  'dismiss-rumor', 'arrange-player-cards', 'supply-factory',
];

/** A drive toward the nearest station, if the current player holds a cure. */
function driveToCure(table: Table<RulesetId>, legal: AnyAction[]): AnyAction | undefined {
  const { city, hand } = table.players[table.turn.player]!;
  if (table.turn.actionsLeft === 0 || table.stations.includes(city)) return undefined;
  const { cities, colors } = rulesetOf(table);
  const held = cities.filter((card) => hand.includes(card)).map((card) => cityOf(table, card).color);
  const holdsCure = colors.some(
    (color) =>
      table.diseases[color] === 'active' &&
      held.filter((each) => each === color).length >= cardsToCure(table, table.turn.player, color),
  );
  if (!holdsCure) return undefined;
  const away = (from: typeof city) => Math.min(...table.stations.map((to) => distance(table, from, to)));
  return legal.find(
    (action) => action.type === 'drive' && !('pawn' in action) && away(action.to) < away(city),
  );
}
