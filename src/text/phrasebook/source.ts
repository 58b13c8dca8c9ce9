// How a built-in language is written: one entry for each card and action, with all of its words. `assemble`
// sorts the entries into a phrasebook.
import type { RefusalCode } from '../../model/refusal.js';
import type { ActionType, Crisis, EventCard, HouseRule, Role, RulesetId } from '../../model/games.js';
import type { Describable, Nameable } from '../language.js';
import type {
  CommonMove,
  Effects,
  GameFacts,
  Labels,
  Phrasebook,
  Refusals,
  WordedGame,
} from './phrasebook.js';

type WordedAction = ActionType<WordedGame>;

/** The actions, effects and refusals that only one card brings, beside an event's own action. */
interface Owned {
  'contingency-planner': {
    actions: 'store-event';
    effects: 'event-stored';
    refusals: 'event-already-stored';
  };
  dispatcher: { actions: 'dispatch'; refusals: 'dispatcher-drives-only' | 'no-pawn-there' };
  'operations-expert': { actions: 'operations-flight'; refusals: 'flight-used' };
  'borrowed-time': { refusals: 'draw-has-passed' };
  forecast: {
    actions: 'arrange-forecast';
    effects: 'forecast-shown' | 'forecast-arranged';
    refusals: 'must-arrange-forecast' | 'no-forecast-open' | 'infection-deck-empty' | 'wrong-forecast-cards';
  };
  'one-quiet-night': { effects: 'infection-skipped'; refusals: 'quiet-night-waiting' };
  'remote-treatment': { refusals: 'only-one-cube' | 'board-empty' | 'wrong-cube-count' };
  'resilient-population': { effects: 'infection-card-removed'; refusals: 'not-in-infection-discard' };
  'logistics-failure': { effects: 'infection-step-added' };
  'planes-grounded': { refusals: 'flights-grounded' };
  archivist: { actions: 'recover-card' };
  epidemiologist: { actions: 'collect-card' };
  'field-operative': {
    actions: 'take-sample' | 'return-sample';
    effects: 'sample-taken' | 'samples-returned';
    refusals: 'too-few-samples' | 'inside-epidemic';
  };
  troubleshooter: { effects: 'card-shown' | 'infection-cards-seen' };
  'commercial-travel-ban': { effects: 'travel-ban-ended' };
  'mobile-hospital': { actions: 'remove-cube'; refusals: 'must-choose-cube' | 'no-cube-choice' };
  'new-assignment': { effects: 'role-changed' | 'stored-event-discarded'; refusals: 'role-taken' };
  'rapid-vaccine-deployment': {
    refusals:
      'no-cure-just-made' | 'wrong-vaccine-count' | 'wrong-vaccine-color' | 'too-few-cubes' | 'isolated-city';
  };
  'special-orders': { effects: 'pawn-ordered'; refusals: 'own-pawn' | 'other-pawn-ordered' };
  'virulent-strain': { effects: 'strain-fixed' | 'strain-card-began' };
  'government-interference': { refusals: 'pawn-held' };
  'hidden-pocket': { effects: 'disease-returned' };
  'rate-effect': { effects: 'infection-card-added' };
  mutation: { refusals: 'no-infected-city' };
}

type Part = 'actions' | 'effects' | 'refusals';
type OwnedBy<Id, P extends Part> = Id extends keyof Owned ? Owned[Id][P & keyof Owned[Id]] : never;
type Shared<All, P extends Part> = Exclude<All, OwnedBy<keyof Owned, P>>;

interface Named {
  readonly name: string;
  /** Other spellings that `parseMove` accepts. */
  readonly aliases?: readonly string[];
}

interface Described {
  readonly description: (facts: GameFacts) => string;
}

type ActionEntries = {
  readonly [T in WordedAction]: Named & { readonly label: Labels[T] } & (T extends CommonMove
      ? Described
      : unknown);
};

interface Tables {
  actions: ActionEntries;
  effects: Effects;
  refusals: Refusals;
}

type CardEntry<Id, Parts extends Part> = Named &
  Described &
  (Id extends WordedAction ? { readonly label: Labels[Id] } : unknown) & {
    readonly [P in Parts as [OwnedBy<Id, P>] extends [never] ? never : P]: Pick<
      Tables[P],
      OwnedBy<Id, P> & keyof Tables[P]
    >;
  };

type Cards<Id extends string, Parts extends Part> = { readonly [K in Id]: CardEntry<K, Parts> };

/** English has no refusals in its entries: they are the engine's own messages. */
export type ExceptRefusals = Exclude<Part, 'refusals'>;

export type Roles<Parts extends Part = Part> = Cards<Role<WordedGame>, Parts>;
export type Events<Parts extends Part = Part> = Cards<EventCard<WordedGame>, Parts>;
export type Crises<Parts extends Part = Part> = Cards<Crisis<RulesetId>, Parts>;
/** The challenges of On the Brink, and all of their cards. */
export type Challenges<Parts extends Part = Part> = Cards<
  Exclude<Describable<WordedGame>, keyof (Roles & Events & Crises & HouseRules)>,
  Parts
>;
export type HouseRules = Cards<HouseRule<WordedGame>, Part>;

export type SharedActions = Pick<
  ActionEntries,
  Exclude<Shared<WordedAction, 'actions'>, EventCard<WordedGame>>
>;
export type SharedEffects = Pick<Effects, Shared<keyof Effects, 'effects'>>;
export type SharedRefusals = Pick<Refusals, Shared<RefusalCode, 'refusals'>>;

/** The names of all that has no entry: cities, colors, games and headings. */
export type Names = Readonly<
  Record<Exclude<Nameable<WordedGame>, Describable<WordedGame> | WordedAction> | 'custom', string>
>;

interface Source extends Omit<Phrasebook, 'names' | 'descriptions' | 'labels' | 'effects' | 'refusals'> {
  readonly names: Names;
  readonly cards: readonly [
    Roles<ExceptRefusals>,
    Events<ExceptRefusals>,
    Crises<ExceptRefusals>,
    Challenges<ExceptRefusals>,
    HouseRules,
  ];
  readonly actions: SharedActions;
  readonly effects: SharedEffects;
  readonly refusals: SharedRefusals;
}

interface AnyEntry extends Named, Partial<Record<Part, object>> {
  readonly description?: unknown;
  readonly label?: unknown;
}

export function assemble({ cards, actions, ...source }: Source): Phrasebook {
  const cardEntries = cards.flatMap((group) => Object.entries<AnyEntry>(group));
  const owned = (part: Part): object => Object.assign({}, ...cardEntries.map(([, card]) => card[part]));
  const entries = [...cardEntries, ...Object.entries<AnyEntry>({ ...actions, ...owned('actions') })];
  const column = (key: keyof AnyEntry): object =>
    Object.fromEntries(entries.flatMap(([id, words]) => (words[key] ? [[id, words[key]]] : [])));
  // The types of the entries see to it that each table is whole.
  return {
    ...source,
    names: { ...source.names, ...column('name') },
    aliases: { ...source.aliases, ...column('aliases') },
    descriptions: column('description'),
    labels: column('label'),
    effects: { ...source.effects, ...owned('effects') },
    refusals: { ...source.refusals, ...owned('refusals') },
  } as Phrasebook;
}
