import { useEffect } from 'react';
import type { Advice } from '../bot/advice';
import { useAdvice } from '../bot/use-advice';
import type { Game } from './context';
import { isForced } from './moves';
import { TEMPO, timeline, type Pace } from './timeline';

const PAUSE = 300;

/**
 * Plays what nobody has to click: a forced `continue` and, under autoplay, the bot's choice. It is `advance`
 * in slow motion, with time for each step's animation. Nothing is played while a
 * dialog has the game `covered`. Returns the bot's advice, once it was asked and came.
 */
export function useFlow(game: Game, pace: Pace, covered: boolean): Advice | undefined {
  const { state, latest, autoplay, hinting, following, notice, send } = game;
  const forced = isForced(state);
  const wanted = forced || state.outcome ? null : autoplay ? 'move' : hinting ? 'hint' : null;
  const advice = useAdvice(state, wanted, send);
  const chosen = autoplay ? advice?.plan[0] : undefined;
  const paused = covered || (following && !autoplay) || notice?.kind === 'undoReveals';

  useEffect(() => {
    const action = forced ? ({ type: 'continue' } as const) : chosen;
    if (!action || paused) return;
    const wait = (timeline(latest).length + PAUSE) * TEMPO[pace];
    const timer = setTimeout(() => send({ type: 'play', actions: [action], tick: state.tick }), wait);
    return () => clearTimeout(timer);
  }, [state, forced, chosen, paused, latest, pace, send]);

  return advice;
}
