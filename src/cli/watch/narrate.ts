import { step, view, type GameState, type GameId } from 'pandemic-rules';
import type { Bot } from 'pandemic-rules/bots';
import type { Language } from 'pandemic-rules/text';
import { logLines } from '../common/log.js';

/** Plays a game to its end, and tells it line by line: the table as dealt, each turn, and the outcome. */
export function* narrate(dealt: GameState<GameId>, bot: Bot<GameId>, language: Language): Generator<string> {
  const { number, player, actionsLeft } = dealt.turn;
  // The heading of the first turn takes the place of the table's last paragraph, the decision.
  yield* language.table(dealt).split('\n').slice(0, -2);
  yield* logLines(language, dealt, [{ type: 'turn-began', number, player, actions: actionsLeft }]);
  let state = dealt;
  while (!state.outcome) {
    const next = step(state, bot.choose(view(state)));
    yield* logLines(language, state, next.effects);
    state = next.state;
  }
}
