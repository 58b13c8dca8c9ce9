// A program written against release 1.0.0, with a table for every id and its own Bot and Language.
// Compiled, never run, and never edited.
import * as game from 'pandemic-rules';
import type {
  Action,
  ActionsByType,
  ActionType,
  City,
  Color,
  Crisis,
  CubeCause,
  Decision,
  DecisionKind,
  Difficulty,
  DiseaseStatus,
  Effect,
  EffectsByType,
  EffectType,
  EventCard,
  GameOptions,
  GameRecord,
  GameState,
  GameHistory,
  HouseRule,
  LossReason,
  Phase,
  Player,
  Position,
  Protection,
  Refusal,
  Role,
  Ruleset,
  RulesetId,
  SeatView,
  Table,
  Transport,
  Verdict,
  Vocabulary,
} from 'pandemic-rules';
import * as bots from 'pandemic-rules/bots';
import type { Bot, PlannerBot, PlannerExplanation, UniversalBot } from 'pandemic-rules/bots';
import { ruleById, rules, type Rule } from 'pandemic-rules/rulebook';
import {
  en,
  findCity,
  formatMove,
  parseMove,
  type Describable,
  type Language,
  type Nameable,
  type Term,
} from 'pandemic-rules/text';

type Every<K extends string> = Record<K, 1>;

export const games: Every<RulesetId> = { base: 1, 'hot-zone-north-america': 1 };
export const vocabularies: Every<keyof Vocabulary> = games;
export const colors: Every<Color<RulesetId>> = { blue: 1, yellow: 1, black: 1, red: 1 };
export const roles: Every<Role<RulesetId>> = {
  'contingency-planner': 1,
  dispatcher: 1,
  generalist: 1,
  medic: 1,
  'operations-expert': 1,
  'quarantine-specialist': 1,
  researcher: 1,
  scientist: 1,
};
export const events: Every<EventCard<RulesetId>> = {
  airlift: 1,
  'borrowed-time': 1,
  forecast: 1,
  'government-grant': 1,
  'one-quiet-night': 1,
  'remote-treatment': 1,
  'resilient-population': 1,
};
export const crises: Every<Crisis<RulesetId>> = {
  contamination: 1,
  'hot-spot': 1,
  'limited-options': 1,
  'logistics-failure': 1,
  'planes-grounded': 1,
  'unacceptable-losses': 1,
};
export const houseRules: Every<HouseRule<RulesetId>> = {
  'researcher-reaches-neighbors': 1,
  'medic-blocks-all-diseases': 1,
  'operations-flight-between-stations': 1,
  'one-outbreak-per-city-per-turn': 1,
  'last-infection-rate-loses': 1,
  'one-cube-per-city-per-chain': 1,
};
export const difficulties: Every<Difficulty> = { introductory: 1, standard: 1, heroic: 1 };
export const statuses: Every<DiseaseStatus> = { active: 1, cured: 1, eradicated: 1 };
export const losses: Every<LossReason> = { outbreaks: 1, cubes: 1, 'player-deck': 1, 'infection-rate': 1 };
export const phases: Every<Phase> = {
  action: 1,
  draw: 1,
  'choose-crisis': 1,
  crisis: 1,
  epidemic: 1,
  intensify: 1,
  infect: 1,
};
export const decisions: Every<DecisionKind> = { ...phases, discard: 1, forecast: 1, over: 1 };
export const transports: Every<Transport> = {
  drive: 1,
  'direct-flight': 1,
  'charter-flight': 1,
  'shuttle-flight': 1,
  dispatch: 1,
  'operations-flight': 1,
  airlift: 1,
};
export const causes: Every<CubeCause> = {
  infection: 1,
  epidemic: 1,
  'hot-spot': 1,
  outbreak: 1,
  contamination: 1,
};
export const protections: Every<Protection> = {
  eradicated: 1,
  'quarantine-specialist': 1,
  medic: 1,
  'already-broke-out': 1,
  'already-reached': 1,
};
export const removals: Every<EffectsByType['cubes-removed']['by']> = {
  treat: 1,
  medic: 1,
  'remote-treatment': 1,
};
export const discards: Every<EffectsByType['card-discarded']['reason']> = { spent: 1, 'hand-limit': 1 };
export const actions: Every<ActionType<RulesetId>> = {
  ...transports,
  ...events,
  'build-station': 1,
  treat: 1,
  'share-knowledge': 1,
  'discover-cure': 1,
  'store-event': 1,
  pass: 1,
  continue: 1,
  discard: 1,
  'resolve-crisis': 1,
  'arrange-forecast': 1,
};
export const actionShapes: Every<keyof ActionsByType> = actions;
export const effects: Every<EffectType> = {
  'turn-began': 1,
  'action-spent': 1,
  'actions-passed': 1,
  'actions-gained': 1,
  'pawn-moved': 1,
  'card-drawn': 1,
  'card-discarded': 1,
  'card-shared': 1,
  'event-played': 1,
  'event-stored': 1,
  'station-built': 1,
  'cube-placed': 1,
  'cube-prevented': 1,
  'cubes-removed': 1,
  'cubes-lost': 1,
  outbreak: 1,
  'cure-discovered': 1,
  'disease-eradicated': 1,
  epidemic: 1,
  'infection-card-drawn': 1,
  intensified: 1,
  'infection-deck-reshuffled': 1,
  'infection-card-removed': 1,
  'infection-skipped': 1,
  'infection-step-added': 1,
  'forecast-shown': 1,
  'forecast-arranged': 1,
  'crisis-began': 1,
  'crisis-ended': 1,
  'game-ended': 1,
};
export const effectShapes: Every<keyof EffectsByType> = effects;
export const terms: Every<Term> = {
  player: 1,
  hand: 1,
  outbreaks: 1,
  epidemics: 1,
  'infection-rate': 1,
  stations: 1,
  supply: 1,
  'player-deck': 1,
  'player-discard': 1,
  'infection-deck': 1,
  'infection-discard': 1,
  'house-rules': 1,
};
export const describable: Every<Describable> = { ...roles, ...events, ...crises, ...houseRules };
declare const cities: Every<City<RulesetId>>;
export const nameable: Every<Nameable> = {
  ...cities,
  ...describable,
  ...colors,
  ...actions,
  ...games,
  ...difficulties,
  ...statuses,
  ...terms,
  epidemic: 1,
};

export function looksUpWhatTheLibraryGives(saved: string, message: unknown) {
  const state = game.parseState(saved);
  const ruleset: Ruleset<RulesetId> = game.rulesetOf(state);
  const due: Decision<RulesetId> = game.decision(state);
  const seen: SeatView<RulesetId> = game.seatView(state, 0);
  const verdict: Verdict<RulesetId> = game.check(state, message);
  const found: 1[] = [
    games[state.ruleset],
    games[game.parseTable(saved).ruleset],
    games[game.replay(game.parseRecord(saved)).ruleset],
    phases[state.turn.phase],
    decisions[due.kind],
    difficulties[state.settings.difficulty ?? 'standard'],
    ...game.rulesetIds.map((id) => games[id]),
    ...game.rulesetIds.map(game.rulesetOf).map(({ id }) => games[id]),
    ...ruleset.colors.map((color) => colors[color]),
    ...ruleset.roles.map((role) => roles[role]),
    ...state.players.flatMap(({ role, hand }) => [roles[role], ...hand.map((card) => nameable[card])]),
    ...state.secret.playerDeck.map((card) => nameable[card]),
    ...[...state.infectionDiscard, ...state.infectionLayers.flat()].map((city) => cities[city]),
    ...seen.actions.map(({ type }) => actions[type]),
    ...rules.flatMap((rule: Rule) => rule.rulesets.map((id) => games[id])),
  ];
  if (!verdict.ok) {
    if (verdict.code === 'role-required') found.push(roles[verdict.params.role]);
    if (verdict.code === 'no-cubes') found.push(colors[verdict.params.color], cities[verdict.params.city]);
    if (verdict.code === 'not-in-ruleset') found.push(actions[verdict.params.action]);
    return [verdict satisfies Refusal, ruleById(verdict.rule)];
  }
  for (const effect of game.step(state, verdict.action).effects) {
    found.push(effects[effect.type]);
    if (effect.type === 'pawn-moved') found.push(transports[effect.by]);
    if (effect.type === 'cube-placed') found.push(causes[effect.cause], colors[effect.color]);
    if (effect.type === 'cube-prevented') found.push(protections[effect.by]);
    if (effect.type === 'cubes-removed') found.push(removals[effect.by]);
    if (effect.type === 'infection-card-drawn') found.push(cities[effect.city]);
  }
  return found;
}

export function readsAnError(error: unknown) {
  if (!(error instanceof game.IllegalActionError)) return undefined;
  const refusal: Refusal = error.refusal;
  return refusal.code === 'wrong-seat' ? roles[refusal.params.role] : new game.IllegalActionError(refusal);
}

export function writesItsOwnValues(state: GameState, saved: string) {
  const player: Player = { role: 'medic', city: 'lima', hand: ['paris', 'airlift'], stored: null };
  const options: GameOptions = { seed: 1, players: 2, difficulty: 'heroic' };
  const position: Position = { players: [player, { role: 'scientist' }] };
  const record: GameRecord = { format: 1, revision: 1, options, actions: [{ type: 'pass' }] };
  const table: Table = {
    ...state,
    players: [player],
    settings: { difficulty: null, epidemics: 4, events: [], crises: [], houseRules: [] },
    turn: {
      number: 1,
      player: 0,
      actionsLeft: 4,
      phase: 'action',
      pending: [],
      infectSteps: 1,
      infected: 0,
      flown: false,
      brokeOut: [],
    },
  };
  const history: GameHistory = game.stepHistory(game.createHistory({ position }), { type: 'pass' }).history;
  const opened: GameState<RulesetId>[] = [game.parseState(saved)];
  const tables: Table<RulesetId>[] = [game.parseTable(saved)];
  const records: GameRecord<RulesetId>[] = [game.parseRecord(saved)];
  const limits: number[] = [table].map(game.handLimit);
  return [
    game.replay(record),
    [history].map(game.canRedo),
    [history].map(game.redo),
    [history].map(game.toRecord),
    game.undo(history),
    opened,
    tables,
    records,
    limits,
  ];
}

export const firstMove: Bot = { choose: (table) => game.legalActions(table)[0] ?? { type: 'pass' } };

export class Delegate implements UniversalBot, PlannerBot {
  choose<R extends RulesetId>(table: Table<R>): Action<R> {
    return bots.greedyBot(1).choose(table);
  }

  explain<R extends RulesetId>(table: Table<R>): PlannerExplanation<R> {
    return { plan: [this.choose(table)], winChance: 0.5 };
  }
}

export function playsItsOwnBots(state: GameState) {
  const builtIn: UniversalBot[] = [1, 2].flatMap((seed) => [bots.randomBot(seed), bots.plannerBot(seed)]);
  const forBase: Bot[] = [firstMove, new Delegate(), ...builtIn, bots.greedyBot(1)];
  let replaceable = bots.greedyBot(1);
  replaceable = replaceable.choose(state).type === 'pass' ? new Delegate() : replaceable;
  const simulator: bots.Simulator = new bots.Simulator(bots.sample(state, 1)).clone();
  return [forBase.map((bot) => bots.playGame(bot, { seed: 1, players: 2 })), simulator, replaceable];
}

export const shouting: Language = {
  tag: 'en',
  direction: 'ltr',
  aliases: { mumbai: ['Bombay'] },
  name: (id) => (nameable[id] ? en.name(id).toUpperCase() : id),
  describe: (id, ruleset) => (describable[id] && games[ruleset ?? 'base'] ? en.describe(id, ruleset) : id),
  action: (table, action) => en.action(table, action).toUpperCase(),
  effect: (table, effect) => en.effect(table, effect).toUpperCase(),
  refusal: (refusal) => en.refusal(refusal).toUpperCase(),
  decision: (table) => String(games[table.ruleset]),
  table: (table) => table.players.map(({ role }) => roles[role]).join(),
};

export function speaksItsOwnLanguage(state: GameState, effect: Effect) {
  let language = en;
  language = state.tick > 0 ? shouting : language;
  const languages: Language[] = [en, shouting, { ...en, name: shouting.name }];
  const move = parseMove('drive chicago', { language: shouting, ruleset: 'base' });
  return [
    languages.map((each) => each.effect(state, effect)),
    language.action(state, move),
    formatMove(move),
    findCity('lima', { language }),
  ];
}
