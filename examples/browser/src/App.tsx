import { useLayoutEffect, useState, type ReactNode } from 'react';
import { Hint } from './bot/Hint';
import { Review } from './bot/Review';
import { useBot } from './bot/use-bot';
import { Correct } from './companion/Correct';
import { Decks } from './companion/Decks';
import { Setup } from './companion/Setup';
import { isForced, isJournal } from './game/chronicle';
import { GameContext, useNewSession } from './game/context';
import { firstSession, useAutosave } from './game/saves';
import { PACES, TEMPO } from './game/cues';
import { useFlow } from './game/use-flow';
import { browserTag, TAGS, VOICES, WordsFor } from './labels/words';
import { Board } from './map/Board';
import { InForce } from './panels/InForce';
import { Log } from './panels/Log';
import { Menu } from './panels/Menu';
import { NewGame } from './panels/NewGame';
import { Piles } from './panels/Piles';
import { Players } from './panels/Players';
import { Prompt } from './panels/Prompt';
import { Replace } from './panels/Replace';
import { Toast } from './panels/Toast';
import { Toolbar } from './panels/Toolbar';
import { Tracks } from './panels/Tracks';
import { targetOf } from './picker/trail';
import { useSetting } from './ui/use-setting';

export type DialogName = 'new-game' | 'menu' | 'review' | 'correct';

export function App(): ReactNode {
  const [{ session, resumed }] = useState(firstSession);
  const [dialog, open] = useState<DialogName | null>(resumed ? null : 'new-game');
  const [showOdds, setShowOdds] = useState(false);
  const tag = useSetting('language', TAGS, browserTag());
  const pace = useSetting('pace', PACES, 'calm');
  const game = useNewSession(session);
  const { chronicle, state, entering } = game;
  const { language } = VOICES[tag.value];
  const setup = entering && 'options' in entering ? entering : null;
  const hinting = game.hinting && !state.outcome && !isForced(state);
  const advised = useBot('hint', hinting && !game.chosen ? state : null, game.send);
  const plans = hinting && game.chosen ? [game.chosen] : advised;
  const hinted = plans?.[0]?.plan[0];
  const close = (): void => open(null);

  useFlow(game, pace.value, Boolean(dialog ?? game.offered ?? setup));
  useAutosave(game);
  useLayoutEffect(() => {
    const page = document.documentElement;
    page.lang = language.tag;
    page.dir = language.direction;
    page.style.setProperty('--tempo', String(TEMPO[pace.value]));
  }, [language, pace.value]);

  return (
    <WordsFor table={state} tag={tag.value}>
      <GameContext value={game}>
        <main>
          <header className="top">
            <h1 className="spoken">{language.name(state.ruleset)}</h1>
            <Tracks />
            <Toolbar showOdds={showOdds} onOdds={() => setShowOdds(!showOdds)} open={open} />
          </header>
          <Board key={state.ruleset} showOdds={showOdds} hinted={hinted && targetOf(hinted)} />
          <div className="side">
            {hinting && <Hint plans={plans} />}
            <InForce />
            <Prompt open={open} />
            {isJournal(chronicle) && <Decks />}
            <Piles />
            <Log />
          </div>
          <Players />
        </main>
        <Toast />
        <Replace />
        {setup && <Setup entry={setup} />}
        {dialog === 'menu' && (
          <Menu tag={tag} pace={pace} onNewGame={() => open('new-game')} onClose={close} />
        )}
        {dialog === 'new-game' && <NewGame tag={tag} onClose={close} />}
        {dialog === 'review' && <Review onClose={close} />}
        {dialog === 'correct' && isJournal(chronicle) && <Correct journal={chronicle} onClose={close} />}
      </GameContext>
    </WordsFor>
  );
}
