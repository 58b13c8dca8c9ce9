// A transcript's first line is its start, and each line that begins with `>` an action. All else follows from those.
import { decision, legalActions, step, type GameState, type RulesetId } from 'pandemic-rules';
import { begin } from '../support/index.js';

/** Plays the start and the actions of a transcript, and writes it afresh. */
export function retell(transcript: string): string {
  const [start, ...lines] = transcript.split(/\r?\n/);
  const actions = lines.filter((line) => line.startsWith('>')).map((line) => JSON.parse(line.slice(1)));
  let state = begin(JSON.parse(start));
  const told = [start, '', ...stateLines(state), ''];
  for (const action of actions) {
    const { state: next, effects } = step(state, action);
    told.push(promptLine(state), `> ${JSON.stringify(action)}`);
    told.push(...effects.map(({ type, ...facts }) => `    ${type} ${words(facts)}`.trimEnd()));
    if (next.turn.number > state.turn.number) told.push('');
    state = next;
  }
  return [...told, promptLine(state), '', ...stateLines(state), ''].join('\n');
}

/** The decision, and how many legal actions there are of each type. */
function promptLine(state: GameState<RulesetId>): string {
  const { kind, ...facts } = decision(state);
  const counts = {};
  for (const type of legalActions(state)
    .map(({ type }) => type)
    .sort())
    counts[type] = (counts[type] ?? 0) + 1;
  return `? ${kind} ${words(facts)} | ${words(counts)}`.trimEnd();
}

function stateLines({ cubes, players, secret, ...rest }: GameState<RulesetId>): string[] {
  const placed = Object.entries(cubes).flatMap(([city, row]) =>
    Object.entries(row).flatMap(([color, count]) => (count ? [`${city}:${count}-${color}`] : [])),
  );
  const seats = Object.fromEntries(players.map((player, seat) => [`players.${seat}`, player]));
  return Object.entries({ ...rest, ...seats, cubes: placed, ...secret }).map(
    ([key, value]) => `${key}: ${word(value)}`,
  );
}

function words(record: object): string {
  return Object.entries(record)
    .map(([key, value]) => `${key}=${word(value)}`)
    .join(' ');
}

function word(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(word).join(' ')}]`;
  return typeof value === 'object' && value !== null ? `{${words(value)}}` : String(value);
}
