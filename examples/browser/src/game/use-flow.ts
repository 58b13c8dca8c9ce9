import { useEffect } from 'react';
import { useBot } from '../bot/use-bot';
import type { Game } from './context';
import { TEMPO, cuesOf, type Pace } from './cues';

const PAUSE = 300;

/**
 * Plays what nobody has to click: a forced `continue` and, under autoplay, the bot's choice. It is `advance`
 * in slow motion, with time for each step's animation. Nothing is played while a dialog has the game `covered`.
 */
export function useFlow(game: Game, pace: Pace, covered: boolean): void {
  const { state, automatic, latest, autoplay, following, notice, send } = game;
  const chosen = useBot('move', autoplay && !automatic ? state : null, send);
  const paused = covered || (following && !autoplay) || notice?.kind === 'undoReveals';

  useEffect(() => {
    const action = automatic ? ({ type: 'continue' } as const) : chosen;
    if (!action || paused) return;
    const wait = (cuesOf(latest).length + PAUSE) * TEMPO[pace];
    const timer = setTimeout(() => send({ type: 'play', actions: [action], tick: state.tick }), wait);
    return () => clearTimeout(timer);
  }, [state, automatic, chosen, paused, latest, pace, send]);
}
