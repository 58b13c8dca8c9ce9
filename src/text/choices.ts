// Words for the steps of `choices`.
import type { ChoiceValues, Part } from '../model/choices.js';
import { isRecord } from '../model/guards.js';
import type { SeatTable, SeatView } from '../model/seat.js';
import type { Table } from '../model/state.js';
import type { GameId } from '../model/games.js';
import { en } from './en.js';
import { entry, refuseArgument } from './speak/entry.js';
import type { Language } from './language.js';
import { voiceOf } from './speak/voice.js';
import { nextStep, pageOf, type GivenTable, type Page } from './speak/scene.js';
import { colored } from './speak/table.js';

type Words = (page: Page, value: never) => string;

const seat: Words = ({ namer }, value: number) => namer.player(value, 'value').name;
const term: Words = ({ namer }, value: string) => namer.name(value).name;
const card: Words = ({ namer }, value: string) => namer.card(value).name;

const OPTIONS: Readonly<Record<Part, Words>> = {
  type: ({ book, table, namer, scene }, type: string) => {
    const step = type === 'continue' && nextStep(table);
    return step ? book.steps[step](scene) : namer.name(type).name;
  },
  pawn: seat,
  giver: seat,
  taker: seat,
  player: seat,
  color: term,
  role: term,
  samples: ({ book }, value: true | null) => (value ? book.options.withSamples : book.options.withoutSamples),
  to: card,
  city: card,
  from: ({ book, namer }, city: string | null) =>
    city === null ? book.options.newStation : namer.card(city).name,
  card,
  cards: card,
  order: card,
  cubes: (page, cube: unknown) => {
    if (cube === null) return page.book.options.enough;
    if (!isRecord(cube)) refuseArgument('value', 'a cube', cube);
    return colored(page, cube.city as string, cube.color as string);
  },
};

/** The question for a `part` of `choices`: "Where to?" */
export function partText(part: Part, language: Language = en): string {
  return entry(voiceOf(language).book.parts, part, 'part');
}

/** A label for the `value` of one option of a `part`: "Direct Flight", "Paris", "No more cubes". */
export function optionText<R extends GameId>(
  source: Table<R> | SeatTable<R> | SeatView<R>,
  part: Part,
  value: ChoiceValues<NoInfer<R>>[Part],
  language?: Language,
): string;
export function optionText(
  source: GivenTable | SeatView<GameId>,
  part: Part,
  value: unknown,
  language: Language = en,
): string {
  const table = isRecord(source) && isRecord(source.table) ? source.table : source;
  return entry(OPTIONS, part, 'part')(pageOf(voiceOf(language), table as GivenTable), value as never);
}
