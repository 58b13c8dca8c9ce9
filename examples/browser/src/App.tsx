import { isTracker, tableOf } from 'pandemic-rules/tabletop';
import { useLayoutEffect, useReducer, useState, type ReactNode } from 'react';
import { Setup } from './companion/Setup';
import { TrackerScreen } from './companion/TrackerScreen';
import { ShellContext } from './game/context';
import { PACES, TEMPO } from './game/cues';
import { firstSession, useAutosave } from './game/saves';
import { reduce } from './game/session';
import { GameScreen } from './GameScreen';
import { browserTag, TAGS, VOICES, WordsFor } from './labels/words';
import { Menu } from './panels/Menu';
import { NewGame } from './panels/NewGame';
import { Replace } from './panels/Replace';
import { Toast } from './panels/Toast';
import { useSetting } from './ui/use-setting';

export type Open = (dialog: 'new-game' | 'menu' | 'review' | 'correct' | null) => void;

export function App(): ReactNode {
  const [first] = useState(firstSession);
  const [session, send] = useReducer(reduce, first.session);
  const [dialog, open] = useState<Parameters<Open>[0]>(first.resumed ? null : 'new-game');
  const tag = useSetting('language', TAGS, browserTag());
  const pace = useSetting('pace', PACES, 'calm');
  const shell = { ...session, send };
  const { timeline, entering } = session;
  const { language } = VOICES[tag.value];
  const setup = entering && 'options' in entering ? entering : null;

  useAutosave(shell);
  useLayoutEffect(() => {
    const page = document.documentElement;
    page.lang = language.tag;
    page.dir = language.direction;
    page.style.setProperty('--tempo', String(TEMPO[pace.value]));
  }, [language, pace.value]);

  return (
    <WordsFor
      game={
        setup ? { ruleset: 'base', ...setup.options } : isTracker(timeline) ? timeline : tableOf(timeline)
      }
      tag={tag.value}
    >
      <ShellContext value={shell}>
        {setup ? (
          <Setup entry={setup} open={open} />
        ) : isTracker(timeline) ? (
          <TrackerScreen tracker={timeline} open={open} />
        ) : (
          <GameScreen timeline={timeline} pace={pace.value} dialog={dialog} open={open} />
        )}
        <Toast />
        <Replace />
        {dialog === 'menu' && <Menu tag={tag} pace={pace} open={open} />}
        {dialog === 'new-game' && <NewGame tag={tag} onClose={() => open(null)} />}
      </ShellContext>
    </WordsFor>
  );
}
