import { toSvg } from 'pandemic-rules/diagram';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';

const LAB_ALONE = { map: false, status: false, players: false, theme: 'dark', width: 380 } as const;

/** The library's picture of the dishes and the research lines. It escapes every name, so it is safe to inline. */
export function Lab(): ReactNode {
  const { state } = useGame();
  const { language } = useWords();
  if (!state.lab) return null;
  const picture = toSvg(state, { ...LAB_ALONE, language, title: language.name('lab') });
  return <section className="lab" dangerouslySetInnerHTML={{ __html: picture }} />;
}
