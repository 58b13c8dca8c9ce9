// Turns ids and seats into nouns. This is the one place that decides whose name for a thing is used.
import { InvalidInputError } from '../../model/errors.js';
import { isRecord } from '../../model/guards.js';
import { quote } from '../../model/quote.js';
import { entry } from './entry.js';
import { kindOf } from '../phrasebook/ids.js';
import type { CityCubes, Noun, NounField, NounKind } from '../phrasebook/noun.js';
import { unclearSeats } from './unclear.js';
import type { Voice } from './voice.js';

/** What a game adds to a language's names. */
export interface Cast {
  /** The role in each seat. */
  readonly roles?: readonly string[];
  /** A custom board's name for each of its cities. */
  readonly board?: ReadonlyMap<string, string>;
  /** The ids whose names would not tell them from others, and so are written with the id. */
  readonly unclear?: ReadonlySet<string>;
  /** Whether the game calls its crises emergencies. */
  readonly emergencies?: boolean;
}

const AGAINST = { ltr: /[\p{sc=Arabic}\p{sc=Hebrew}]/u, rtl: /(?![\p{sc=Arabic}\p{sc=Hebrew}])\p{L}/u };

/** Text in any script, isolated so that it neither reorders a sentence nor is reordered by it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

type Naming = 'card' | 'player' | 'name';

/** How each field is named. A city of a custom board may share its id with a heading or a type of action. */
const FIELDS: Readonly<Record<NounField, Naming>> = {
  action: 'name',
  card: 'card',
  cards: 'card',
  cities: 'card',
  city: 'card',
  color: 'name',
  colors: 'name',
  dish: 'name',
  from: 'card',
  give: 'card',
  giver: 'player',
  line: 'name',
  order: 'card',
  parent: 'card',
  passenger: 'player',
  pawn: 'player',
  pawns: 'player',
  player: 'player',
  purple: 'name',
  replaced: 'name',
  role: 'name',
  source: 'card',
  take: 'card',
  taker: 'player',
  target: 'name',
  to: 'card',
  type: 'name',
};

/** The fields that hold something else in one type of action, effect or decision. Null leaves a field as it is. */
const OTHER_FIELDS: Readonly<Record<string, Readonly<Record<string, Naming | null>>>> = {
  'infection-card-drawn': { from: null },
  'role-changed': { from: 'name', to: 'name' },
  process: { from: 'name', to: 'name' },
  'lab-cubes-moved': { from: 'name', to: 'name' },
  sequence: { card: 'name' },
  'sequence-card-drawn': { card: 'name' },
  'sequence-card-placed': { card: 'name' },
  'sequence-card-discarded': { card: 'name' },
};

/** The names of one language in one game: those given to `withNames`, then the board's, then the language's. */
export class Namer {
  constructor(
    private readonly voice: Voice,
    private readonly cast: Cast = {},
  ) {}

  /** Anything but a city of a custom board. */
  readonly name = (id: string): Noun => {
    const kind = kindOf(id);
    return this.noun(
      id,
      kind === 'crisis' && this.cast.emergencies ? 'emergency' : kind,
      this.voice.names.get(id),
    );
  };

  readonly city = (id: string): Noun =>
    this.noun(id, 'city', this.voice.names.get(id) ?? this.cast.board?.get(id));

  /** A card of either deck, or any other id, with a custom board's cities first. */
  readonly card = (id: string): Noun => (this.cast.board?.has(id) ? this.city(id) : this.name(id));

  /** The player in a seat. A role, or the CDC, stands for itself. */
  readonly player = (seat: number | string, path = 'player'): Noun => {
    if (typeof seat === 'string') return this.name(seat);
    const role = this.cast.roles?.[seat];
    const person = this.voice.players[seat];
    if (role === undefined) {
      throw new InvalidInputError('invalid-argument', path, `the table has no seat ${quote(seat)}`);
    }
    if (person) {
      return this.written(
        role,
        'person',
        unclearSeats(this.voice).has(seat) ? `${person} (${seat + 1})` : person,
        true,
      );
    }
    // Any number of seats may have no role.
    return role === 'none'
      ? this.written(role, 'person', this.voice.book.table.seat(seat + 1), false)
      : this.name(role);
  };

  /** The player who has a role, or else the role itself. */
  readonly holder = (role: string): Noun => {
    const seat = this.cast.roles?.indexOf(role) ?? -1;
    return this.player(seat < 0 ? role : seat);
  };

  /** A copy of `subject` as `WithNouns` describes it. The compiler cannot follow that, so it fits any sentence. */
  withNouns(subject: object, type = ''): never {
    const fields = Object.entries(subject).map(([field, value]) => [field, this.field(field, value, type)]);
    if ('cdc' in subject && subject.cdc) fields.push(['player', this.name('cdc')]);
    return Object.fromEntries(fields) as never;
  }

  /** One field of an action, effect or decision of some `type`, with a noun for each id or seat in it. */
  field(field: string, value: unknown, type = ''): unknown {
    if (value === null || value === undefined) return value;
    if (field === 'outcome' && isRecord(value)) return this.withNouns(value);
    if (field === 'cubes' && Array.isArray(value)) return this.byCity(value);
    const other = OTHER_FIELDS[type]?.[field];
    const how = other === undefined && Object.hasOwn(FIELDS, field) ? FIELDS[field as NounField] : other;
    if (!how) return value;
    const noun = (id: never): Noun => (how === 'player' ? this.player(id, field) : this[how](id));
    return Array.isArray(value) ? (value as never[]).map(noun) : noun(value as never);
  }

  private byCity(cubes: readonly { city: string; color: string }[]): CityCubes[] {
    return [...new Set(cubes.map((cube) => cube.city))].map((city) => {
      const colors = cubes.filter((cube) => cube.city === city).map((cube) => cube.color);
      const stacks = [...new Set(colors)].map((color) => ({
        color: this.name(color),
        count: colors.filter((other) => other === color).length,
      }));
      return { city: this.city(city), stacks };
    });
  }

  private noun(id: string, kind: NounKind, given: string | undefined): Noun {
    const name = given ?? entry<Readonly<Record<string, string>>, string>(this.voice.book.names, id);
    if (this.cast.unclear?.has(id)) return this.written(id, kind, `${name} (${id})`, true);
    return this.written(id, kind, name, given !== undefined);
  }

  private written(id: string, kind: NounKind, name: string, given: boolean): Noun {
    const text = given && AGAINST[this.voice.book.direction].test(name) ? isolated(name) : name;
    return { id, kind, name, given, toString: () => text };
  }
}
