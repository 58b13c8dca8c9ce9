// Turns ids and seats into nouns. This is the one place that decides whose name for a thing is used.
import { InvalidInputError } from '../../model/errors.js';
import { isRecord } from '../../model/guards.js';
import { quote } from '../../model/quote.js';
import { entry } from './entry.js';
import { kindOf } from '../phrasebook/ids.js';
import type { CityCubes, Noun, NounField, NounKind } from '../phrasebook/noun.js';
import type { Voice } from './voice.js';

/** What a game adds to a language's names. */
export interface Cast {
  /** The role in each seat. */
  readonly roles?: readonly string[];
  /** A custom board's name for each of its cities. */
  readonly board?: ReadonlyMap<string, string>;
}

const AGAINST = { ltr: /[\p{sc=Arabic}\p{sc=Hebrew}]/u, rtl: /(?![\p{sc=Arabic}\p{sc=Hebrew}])\p{L}/u };

/** Text in any script, isolated so that it neither reorders a sentence nor is reordered by it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

/** How each field is named. A city of a custom board may share its id with a heading or a type of action. */
const FIELDS: Readonly<Record<NounField, 'card' | 'player' | 'name'>> = {
  action: 'name',
  card: 'card',
  cards: 'card',
  city: 'card',
  color: 'name',
  colors: 'name',
  from: 'card',
  giver: 'player',
  order: 'card',
  parent: 'card',
  pawn: 'player',
  player: 'player',
  role: 'name',
  source: 'card',
  taker: 'player',
  to: 'card',
  type: 'name',
};

/** The names of one language in one game: those given to `withNames`, then the board's, then the language's. */
export class Namer {
  constructor(
    private readonly voice: Voice,
    private readonly cast: Cast = {},
  ) {}

  /** Anything but a city of a custom board. */
  readonly name = (id: string): Noun => this.noun(id, kindOf(id), this.voice.names.get(id));

  readonly city = (id: string): Noun =>
    this.noun(id, 'city', this.voice.names.get(id) ?? this.cast.board?.get(id));

  /** A card of either deck, or any other id, with a custom board's cities first. */
  readonly card = (id: string): Noun => (this.cast.board?.has(id) ? this.city(id) : this.name(id));

  /** The player in a seat. Some refusals know only a role, which then stands for the player. */
  readonly player = (seat: number | string, path = 'player'): Noun => {
    if (typeof seat === 'string') return this.name(seat);
    const role = this.cast.roles?.[seat];
    const person = this.voice.players[seat];
    if (role === undefined) {
      throw new InvalidInputError('invalid-argument', path, `the table has no seat ${quote(seat)}`);
    }
    return person ? this.noun(role, 'person', person) : this.name(role);
  };

  /** The player who has a role, or else the role itself. */
  readonly holder = (role: string): Noun => {
    const seat = this.cast.roles?.indexOf(role) ?? -1;
    return this.player(seat < 0 ? role : seat);
  };

  /** A copy of `subject` as `WithNouns` describes it. The compiler cannot follow that, so it fits any sentence. */
  withNouns(subject: object): never {
    const fields = Object.entries(subject).map(([field, value]) => [field, this.field(field, value)]);
    return Object.fromEntries(fields) as never;
  }

  private field(field: string, value: unknown): unknown {
    if (value === null || value === undefined) return value;
    if (field === 'outcome' && isRecord(value)) return this.withNouns(value);
    if (field === 'cubes' && Array.isArray(value)) return this.byCity(value);
    if (!Object.hasOwn(FIELDS, field)) return value;
    const how = FIELDS[field as NounField];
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
    const { names, direction } = this.voice.book;
    const name = given ?? entry<Readonly<Record<string, string>>, string>(names, id);
    const text = given && AGAINST[direction].test(given) ? isolated(given) : name;
    return { id, kind, name, given: given !== undefined, toString: () => text };
  }
}
