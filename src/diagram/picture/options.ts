import * as v from 'valibot';
import { rulesFrom } from '../../engine/guard.js';
import type { Rules } from '../../rules/game.js';
import { conform, flag, oneOf, sparse, whole } from '../../schema/schema.js';
import { InvalidInputError } from '../../model/errors.js';
import { isRecord } from '../../model/guards.js';
import type { City, GameId, RulesetId } from '../../model/games.js';
import type { AnyCity } from '../../model/wide.js';
import type { SeatTable } from '../../model/seat.js';
import type { Table } from '../../model/state.js';
import { en } from '../../text/en.js';
import type { Language } from '../../text/language.js';
import type { Namer } from '../../text/speak/namer.js';
import { voiceOf } from '../../text/speak/voice.js';
import { namerFor, pageOf, type Page, type SeenTable } from '../../text/speak/scene.js';
import { layoutOf, type AnyLayout } from '../layout/layout.js';
import { THEMES, type Theme } from './theme.js';

/** How `toSvg` draws. */
export interface DiagramOptions<R extends GameId = 'base'> {
  /** The language of the names and numbers. The default is English. */
  readonly language?: Language;
  /** The default is `light`. */
  readonly theme?: 'light' | 'dark';
  /** Cities to mark with a ring. */
  readonly highlight?: readonly City<R>[];
  /**
   * Shows only the part of the map that holds these cities. `true` stands for the highlighted cities and
   * their neighbors, or if none is highlighted, for the cities with a cube, a pawn, a station, a marker or a factory.
   */
  readonly crop?: boolean | readonly City<R>[];
  /**
   * Other tables on the same board, such as the one before a move. Pictures of any of them with this same list have
   * one size, and each city in one place.
   */
  readonly alongside?: readonly (Table<R> | SeatTable<R>)[];
  /** Whether to show the diseases, the counters and the lasting cards above the map. The default is true. */
  readonly status?: boolean;
  /** Whether to show each player's role and hand below the map. The default is true. */
  readonly players?: boolean;
  /** Whether to show the lab, in a game that has one. The default is true. */
  readonly lab?: boolean;
  /** Whether to show the map. The default is true. */
  readonly map?: boolean;
  /** The width of a picture without its map, from 380 to 2000. The default is 760. */
  readonly width?: number;
  /** The picture's name, for screen readers and tooltips. The default is the game's name. */
  readonly title?: string;
}

/** What every part of a picture is drawn from. */
export interface Drawing {
  /** Null for a bare board. */
  readonly table: SeenTable | null;
  readonly ruleset: Rules;
  /** The table in the picture's language, or null for a bare board. */
  readonly page: Page | null;
  readonly layout: AnyLayout;
  readonly options: DiagramOptions<RulesetId>;
  readonly language: Language;
  readonly theme: Theme;
  readonly namer: Namer;
  /** The name of anything but a city or a card. */
  readonly name: (id: string) => string;
  readonly number: (value: number) => string;
}

/** A game's id, or that with a variant and nothing else. */
function isBare(source: unknown): boolean {
  if (!isRecord(source)) return typeof source === 'string';
  return 'ruleset' in source && Object.keys(source).every((key) => key === 'ruleset' || key === 'variant');
}

export function drawingOf(source: SeenTable | RulesetId, given: unknown): Drawing {
  const table = isBare(source) ? null : (source as SeenTable);
  const ruleset = rulesFrom(source);
  const options = readOptions(ruleset.cities, given);
  const { language = en, theme = 'light' } = options;
  const voice = voiceOf(language);
  const page = table && pageOf(voice, table);
  const namer = page?.namer ?? namerFor(voice, ruleset);
  return {
    table,
    page,
    ruleset,
    layout: layoutOf<RulesetId>(source),
    options,
    language,
    theme: THEMES[theme],
    namer,
    name: (id) => namer.name(id).name,
    number: new Intl.NumberFormat(language.tag).format,
  };
}

function readOptions(ids: readonly AnyCity[], given: unknown): DiagramOptions<RulesetId> {
  const cities = v.array(oneOf(ids, 'a city of this board'), 'a list of cities');
  const schema = sparse({
    language: v.custom<Language>(
      (value) => isRecord(value) && typeof value.name === 'function',
      'a language, such as `en` of pandemic-rules/text',
    ),
    theme: oneOf(['light', 'dark'] as const, 'a theme'),
    highlight: cities,
    crop: v.lazy((value) => (typeof value === 'boolean' ? flag() : cities)),
    alongside: v.array(
      v.custom<SeenTable>(
        (value) => typeof value === 'object' && rulesFrom(value).cities.join() === ids.join(),
        'a table on the same board',
      ),
      'a list of tables',
    ),
    status: flag(),
    players: flag(),
    lab: flag(),
    map: flag(),
    width: whole(380, 2000),
    title: v.string('a text'),
  });
  const options = conform(schema, given, 'invalid-argument', ['options']);
  if (options.width === undefined || options.map === false) return options;
  throw new InvalidInputError(
    'invalid-argument',
    'options.width',
    'a map has its own width, so this goes with `map: false`',
  );
}
