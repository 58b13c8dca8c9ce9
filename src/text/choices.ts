// Words for the steps of `choices`.
import type { ChoiceValues, Part } from '../model/choices.js';
import type { ActionType, GameId } from '../model/games.js';
import { isRecord } from '../model/guards.js';
import type { SeatTable, SeatView } from '../model/seat.js';
import type { Table } from '../model/state.js';
import { en } from './en.js';
import type { Language } from './language.js';
import type { OptionPhrases } from './phrasebook/phrasebook.js';
import { entry, refuseArgument } from './speak/entry.js';
import { colored } from './speak/lines.js';
import { nextStep, pageOf, type GivenTable, type Page } from './speak/scene.js';
import { voiceOf } from './speak/voice.js';

/** The label of the option that leaves a part out, or ends its list. */
const LEFT_OUT: { readonly [P in Part]?: keyof OptionPhrases } = {
  samples: 'withoutSamples',
  from: 'newStation',
  cubes: 'enough',
  cards: 'noMoreCards',
  pawns: 'noMorePawns',
  passenger: 'noPassenger',
  dish: 'noDish',
  purple: 'noPurple',
  line: 'noLine',
};

function wordsFor(page: Page, part: Part, value: unknown, type?: string): string {
  const { book, table, ruleset, namer, scene } = page;
  entry(book.parts, part, 'part');
  if (value === null) return book.options[LEFT_OUT[part] ?? 'none'];
  if (part === 'samples' && value === true) return book.options.withSamples;
  if (part === 'cubes') {
    if (!isRecord(value)) refuseArgument('value', 'a cube', value);
    return colored(page, value.city as string, value.color as string);
  }
  const step = part === 'type' && value === 'continue' && nextStep(table, ruleset);
  if (step) return book.steps[step](scene);
  const named = namer.field(part, value, type);
  if (isRecord(named)) return named.name as string;
  return typeof value === 'number' ? book.table.number(value) : namer.name(value as string).name;
}

/**
 * The question for a `part` of `choices`: "Where to?" Given the `type` of the action that is being built, it can be
 * more exact: "Which research station moves?"
 */
export function partText(part: Part, language: Language = en, type?: ActionType<GameId>): string {
  const { parts } = voiceOf(language).book;
  const general = entry(parts, part, 'part');
  return (type && parts[`${type}.${part}`]) ?? general;
}

/**
 * A label for the `value` of one option of a `part`: "Direct Flight", "Paris", "No more cubes". The action's `type`
 * tells a dish from a custom board's city of the same id.
 */
export function optionText<R extends GameId>(
  source: Table<R> | SeatTable<R> | SeatView<R>,
  part: Part,
  value: ChoiceValues<NoInfer<R>>[Part],
  language?: Language,
  type?: ActionType<NoInfer<R>>,
): string;
export function optionText(
  source: GivenTable | SeatView<GameId>,
  part: Part,
  value: unknown,
  language: Language = en,
  type?: string,
): string {
  const table = isRecord(source) && isRecord(source.table) ? source.table : source;
  return wordsFor(pageOf(voiceOf(language), table as GivenTable), part, value, type);
}
