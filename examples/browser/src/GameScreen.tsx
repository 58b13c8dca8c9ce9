import { Bot, Lightbulb, Pause, Percent, Wrench } from 'lucide-react';
import { isForced } from 'pandemic-rules';
import { isJournal } from 'pandemic-rules/tabletop';
import { useState, type ReactNode } from 'react';
import type { Open } from './App';
import { Hint } from './bot/Hint';
import { Review } from './bot/Review';
import { useBot } from './bot/use-bot';
import { Correct } from './companion/Correct';
import { Decks } from './companion/Decks';
import { GameContext, useNewGame, type Game } from './game/context';
import type { Pace } from './game/cues';
import { useFlow } from './game/use-flow';
import { useWords } from './labels/words';
import { Board } from './map/Board';
import { InForce } from './panels/InForce';
import { Lab } from './panels/Lab';
import { Log } from './panels/Log';
import { Piles } from './panels/Piles';
import { Players } from './panels/Players';
import { Prompt } from './panels/Prompt';
import { Toolbar } from './panels/Toolbar';
import { Tracks } from './panels/Tracks';
import { targetOf } from './picker/trail';
import { Tool } from './ui/Tool';
import { useShortcuts } from './ui/use-shortcuts';

interface Props {
  timeline: Game['timeline'];
  pace: Pace;
  dialog: Parameters<Open>[0];
  open: Open;
}

/** A whole table: one that is dealt on screen, or a real one. */
export function GameScreen({ timeline, pace, dialog, open }: Props): ReactNode {
  const game = useNewGame(timeline);
  const { state, chosen, autoplay, send } = game;
  const { labels, name } = useWords();
  const [showOdds, setShowOdds] = useState(false);
  const over = state.outcome !== null;
  const hinting = game.hinting && !over && !isForced(state);
  const advised = useBot('hint', hinting && !chosen ? state : null, send);
  const plans = hinting && chosen ? [chosen] : advised;
  const hinted = plans?.[0]?.plan[0];
  const hint = (): void => send({ type: 'set', to: { hinting: !hinting, chosen: null, autoplay: false } });
  const odds = (): void => setShowOdds(!showOdds);
  const toggleAutoplay = (): void =>
    send({ type: 'set', to: { autoplay: !autoplay, hinting: false, trail: [], notice: null } });
  useShortcuts({ h: hint, o: odds });
  useFlow(game, pace, Boolean(dialog ?? game.offer));

  return (
    <GameContext value={game}>
      <main>
        <header className="top">
          <h1 className="spoken">{name(state.ruleset)}</h1>
          <Tracks />
          <Toolbar open={open}>
            <Tool
              worded
              icon={Lightbulb}
              label={labels.hint}
              aria-pressed={hinting}
              disabled={over}
              onClick={hint}
            />
            {isJournal(timeline) ? (
              <Tool
                worded
                icon={Wrench}
                label={labels.correct}
                disabled={over}
                onClick={() => open('correct')}
              />
            ) : (
              <Tool
                worded
                icon={autoplay ? Pause : Bot}
                label={labels.autoplay}
                aria-pressed={autoplay}
                disabled={over}
                onClick={toggleAutoplay}
              />
            )}
            <Tool worded icon={Percent} label={labels.odds} aria-pressed={showOdds} onClick={odds} />
          </Toolbar>
        </header>
        <Board key={state.ruleset} showOdds={showOdds} hinted={hinted && targetOf(hinted)} />
        <div className="side">
          {hinting && <Hint plans={plans} />}
          <InForce />
          <Prompt open={open} />
          <Lab />
          {isJournal(timeline) && <Decks decks={state} />}
          <Piles />
          <Log />
        </div>
        <Players />
      </main>
      {dialog === 'review' && <Review onClose={() => open(null)} />}
      {dialog === 'correct' && isJournal(timeline) && (
        <Correct journal={timeline} onClose={() => open(null)} />
      )}
    </GameContext>
  );
}
