import { useLayoutEffect, useState, type ReactNode } from 'react';
import { GameContext, useNewSession } from './game/context';
import { targetOf } from './game/moves';
import { firstSession, useAutosave } from './game/saves';
import { PACES, TEMPO } from './game/timeline';
import { useFlow } from './game/use-flow';
import { browserTag, TAGS, WORDS, WordsContext } from './labels/words';
import { Board } from './map/Board';
import { Hint } from './panels/Hint';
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
import { useSetting } from './ui/use-setting';

export function App(): ReactNode {
  const [{ session, resumed }] = useState(firstSession);
  const [dialog, setDialog] = useState<'new-game' | 'menu' | null>(resumed ? null : 'new-game');
  const [showOdds, setShowOdds] = useState(false);
  const tag = useSetting('language', TAGS, browserTag());
  const pace = useSetting('pace', PACES, 'calm');
  const game = useNewSession(session);
  const advice = useFlow(game, pace.value, dialog !== null || game.offered !== null);
  const words = WORDS[tag.value];
  const hinted = game.hinting ? advice?.plan[0] : undefined;
  const openNewGame = (): void => setDialog('new-game');
  const close = (): void => setDialog(null);

  useAutosave(game);
  useLayoutEffect(() => {
    const page = document.documentElement;
    page.lang = words.language.tag;
    page.dir = words.language.direction;
    page.style.setProperty('--tempo', String(TEMPO[pace.value]));
  }, [words, pace.value]);

  return (
    <WordsContext value={words}>
      <GameContext value={game}>
        <main>
          <header className="top">
            <h1 className="spoken">{words.language.name(game.state.ruleset)}</h1>
            <Tracks />
            <Toolbar
              showOdds={showOdds}
              onOdds={() => setShowOdds(!showOdds)}
              onMenu={() => setDialog('menu')}
            />
          </header>
          <Board key={game.state.ruleset} showOdds={showOdds} hinted={hinted && targetOf(hinted)} />
          <div className="side">
            {game.hinting && !game.state.outcome && <Hint advice={advice} />}
            <InForce />
            <Prompt onNewGame={openNewGame} />
            <Piles />
            <Log />
          </div>
          <Players />
        </main>
        <Toast />
        <Replace />
        {dialog === 'menu' && <Menu tag={tag} pace={pace} onNewGame={openNewGame} onClose={close} />}
        {dialog === 'new-game' && <NewGame tag={tag} onClose={close} />}
      </GameContext>
    </WordsContext>
  );
}
