// Compiled by types.test.ts and never run. Each function is one promise that the types make to users.
import {
  actorOf,
  advance,
  apply,
  check,
  createGame,
  createPosition,
  cubesAt,
  decision,
  isRuleset,
  legalActions,
  parseState,
  rulesetOf,
  step,
  tryApply,
  view,
  type Action,
  type City,
  type Crisis,
  type GameId,
  type GameState,
  type RulesetId,
  type Table,
  type Variant,
} from 'pandemic-rules';

type HotZone = 'hot-zone-north-america';

/** Compiles only if the argument has exactly the type `T`: no wider, no narrower, and not `any`. */
declare function exactly<T>(): <U>(
  value: U,
  ...same: (<X>() => X extends T ? 1 : 2) extends <X>() => X extends U ? 1 : 2 ? [] : [never]
) => void;

/** React's signature. */
declare function useReducer<S, A extends [] | [unknown]>(
  reducer: (state: S, ...args: A) => S,
  initial: S,
): [S, (...args: A) => void];

const base = createGame({ seed: 1, players: 2 });
const hotZone = createGame({ ruleset: 'hot-zone-north-america', seed: 1, players: ['generalist', 'random'] });

export function plainTypesAreTheBaseGames() {
  exactly<GameState>()(base);
  exactly<GameState>()(apply(base, { type: 'drive', to: 'chicago' }));
  exactly<GameState>()(createPosition({ players: [{ role: 'medic' }, { role: 'scientist' }] }));
  exactly<Action[]>()(legalActions(view(base)));
  exactly<number>()(base.cubes.paris.black);
  exactly<GameState<HotZone>>()(advance(step(hotZone, { type: 'borrowed-time' }).state).state);
  exactly<number>()(hotZone.cubes.dallas.red);
  // @ts-expect-error `exactly` can fail
  exactly<GameState<RulesetId>>()(base);
}

export function aForeignOrMisspeltIdIsAnError() {
  // @ts-expect-error Dallas is not on the world board
  apply(base, { type: 'drive', to: 'dallas' });
  // @ts-expect-error nor does it widen the ruleset here
  tryApply(base, { type: 'drive', to: 'dallas' });
  // @ts-expect-error or here
  step(base, { type: 'airlift', pawn: 0, to: 'dallas' });
  // @ts-expect-error or here
  actorOf(base, { type: 'discard', card: 'dallas' });
  // @ts-expect-error or here
  cubesAt(base, 'dallas', 'red');
  // @ts-expect-error a misspelt city
  apply(base, { type: 'drive', to: 'chicgo' });
  // @ts-expect-error Hot Zone has no Paris
  apply(hotZone, { type: 'drive', to: 'paris' });
  // @ts-expect-error or black
  apply(hotZone, { type: 'treat', color: 'black' });
  // @ts-expect-error or building
  apply(hotZone, { type: 'build-station' });
  // @ts-expect-error the base game has no Borrowed Time
  apply(base, { type: 'borrowed-time' });
  // @ts-expect-error a drive needs its destination
  apply(base, { type: 'drive' });
}

export function optionsAndPositionsFollowTheRuleset() {
  // @ts-expect-error the seed is required
  createGame({ players: 2 });
  // @ts-expect-error five players
  createGame({ seed: 1, players: 5 });
  // @ts-expect-error a misspelt option
  createGame({ seed: 1, players: 2, dificulty: 'heroic' });
  // @ts-expect-error the Generalist is Hot Zone's
  createGame({ seed: 1, players: ['generalist', 'medic'] });
  // @ts-expect-error and so are crises
  createGame({ seed: 1, players: 2, crises: ['hot-spot'] });
  createGame({
    ruleset: 'hot-zone-north-america',
    seed: 1,
    players: 2,
    // @ts-expect-error a house rule of the base game
    houseRules: ['medic-blocks-all-diseases'],
  });
  // @ts-expect-error a pawn in Dallas
  createPosition({ players: [{ role: 'medic', city: 'dallas' }, { role: 'scientist' }] });
  // @ts-expect-error cubes in Dallas
  createPosition({ players: [{ role: 'medic' }, { role: 'scientist' }], cubes: { dallas: { red: 1 } } });
  // @ts-expect-error the type that is wanted does not pick the ruleset
  exactly<GameState<HotZone>>()(createGame({ seed: 1, players: 2 }) satisfies GameState<HotZone>);
}

export function aRulesetPickedAtRunTimeNeedsNoCast(ruleset: RulesetId) {
  let state = createGame({ ruleset, seed: 1, players: 2 });
  exactly<GameState<RulesetId>>()(state);
  for (const action of legalActions(state)) state = apply(state, action);
  for (const to of rulesetOf(state).cities) state = tryApply(state, { type: 'drive', to });
  exactly<number>()(cubesAt(state, 'dallas', 'red'));
  exactly<number | undefined>()(state.cubes.paris?.black);
  // @ts-expect-error this board may have no Paris
  void state.cubes.paris.black;
  // @ts-expect-error it may not be a base game
  void (state satisfies GameState);
  return [state, base, hotZone] satisfies GameState<RulesetId>[];
}

export function genericCodeKeepsItsRuleset<R extends RulesetId>(state: GameState<R>): GameState<R> {
  const [action] = legalActions(view(state));
  return action ? advance(apply(state, action)).state : state;
}

export function isRulesetNarrows(state: GameState<RulesetId>, table: Table<RulesetId>) {
  if (isRuleset(state, 'base')) {
    exactly<number>()(state.cubes.paris.black);
    void (apply(state, { type: 'drive', to: 'paris' }) satisfies GameState);
    // @ts-expect-error Dallas is not on the world board
    apply(state, { type: 'drive', to: 'dallas' });
  } else {
    void state.tick;
  }
  if (isRuleset(table, 'hot-zone-north-america')) {
    void (legalActions(table) satisfies Action<HotZone>[]);
    // @ts-expect-error a table gains no secret by narrowing
    void table.secret;
  }
}

export function theReducerFitsUseReducerAndReduce(any: GameState<RulesetId>, actions: Action[]) {
  const [state, dispatch] = useReducer(tryApply, base);
  exactly<GameState>()(state);
  dispatch({ type: 'drive', to: 'chicago' });
  // @ts-expect-error a misspelt city
  dispatch({ type: 'drive', to: 'chicgo' });
  useReducer(tryApply, hotZone)[1]({ type: 'drive', to: 'dallas' });
  useReducer(tryApply, any)[1]({ type: 'drive', to: 'dallas' });
  // @ts-expect-error Dallas is not on the world board
  useReducer(tryApply<'base'>, base)[1]({ type: 'drive', to: 'dallas' });
  exactly<GameState>()(actions.reduce(apply, base));
}

export function aViewCannotBePlayedOrPeekedAt() {
  // @ts-expect-error playing takes the secret
  apply(view(base), { type: 'pass' });
  // @ts-expect-error a view has no decks
  void view(base).secret.playerDeck;
  // @ts-expect-error a state is no view
  void (base satisfies ReturnType<typeof view<'base'>>);
}

export function stateIsDeeplyReadonly() {
  // @ts-expect-error a field
  base.outbreaks = 0;
  // @ts-expect-error a row of cubes
  base.cubes.paris.blue = 0;
  // @ts-expect-error a hand
  base.players[0]?.hand.pop();
  // @ts-expect-error a deck
  base.secret.infectionDeck.pop();
}

export function unionsNarrowByTheirTag(message: unknown) {
  const verdict = check(base, message);
  if (verdict.ok) apply(base, verdict.action);
  else if (verdict.code === 'must-discard') exactly<number>()(verdict.params.count);
  const waiting = decision(hotZone);
  if (waiting.kind === 'choose-crisis') exactly<readonly Crisis<HotZone>[]>()(waiting.cards);
  // @ts-expect-error a game that is over waits for nobody
  void waiting.player;
  for (const effect of step(base, { type: 'continue' }).effects) {
    if (effect.type === 'outbreak') exactly<City | null>()(effect.parent);
  }
}

export function everyBoxHasItsOwnIdsAndActions() {
  const solo = createGame({ ruleset: 'in-the-lab', seed: 1, players: 1, challenges: ['lab'] });
  exactly<GameState<'in-the-lab'>>()(apply(solo, { type: 'cdc-move', by: 'drive', to: 'miami' }));
  apply(solo, { type: 'process', from: 'sample-1', to: 'centrifuge', color: 'blue' });
  exactly<number>()(solo.cubes.paris.blue ?? 0);
  // @ts-expect-error quarantines are State of Emergency's
  apply(solo, { type: 'quarantine' });
  // @ts-expect-error and so are expansions
  createGame({ ruleset: 'in-the-lab', seed: 1, players: 2, expansions: ['on-the-brink'] });
  // @ts-expect-error which has no solo game
  createGame({ ruleset: 'state-of-emergency', seed: 1, players: 1 });
  // @ts-expect-error Legendary is not the base game's
  createGame({ seed: 1, players: 2, difficulty: 'legendary' });
  createPosition({
    ruleset: 'state-of-emergency',
    expansions: ['in-the-lab'],
    challenges: ['superbug', 'lab'],
    players: [{ role: 'colonel', hand: ['bonus-blue-1'], doses: 1 }, { role: 'none' }],
    quarantines: { lima: 2 },
    lab: { lines: { upper: { card: 'any-red' } }, dishes: { growth: { red: 2 } } },
  });
}

export function aParserCoversEveryGameUnlessNarrowed(json: string) {
  exactly<GameState<GameId>>()(parseState(json));
  exactly<GameState<'on-the-brink'>>()(parseState(json, 'on-the-brink'));
  const state = parseState(json);
  if (isRuleset(state, 'base')) exactly<number>()(state.cubes.paris.black);
  return [base, hotZone, state] satisfies GameState<GameId>[];
}

export function onACustomBoardOnlyTheCitiesAreStrings(variant: Variant) {
  const state = createGame({ ruleset: 'custom', variant, seed: 1, players: ['medic', 'none'] });
  apply(state, { type: 'drive', to: 'anywhere' });
  // @ts-expect-error a misspelt color
  apply(state, { type: 'treat', color: 'bleu' });
  // @ts-expect-error a misspelt role
  createGame({ ruleset: 'custom', variant, seed: 1, players: ['medik', 'random'] });
}
