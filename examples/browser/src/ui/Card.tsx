import { Sparkles } from 'lucide-react';
import { cityOf } from 'pandemic-rules';
import type { ComponentProps, ReactNode } from 'react';
import { useGame } from '../game/context';
import { isCity } from '../game/moves';
import type { HandCard } from '../game/types';
import { useWords } from '../labels/words';
import { DiseaseIcon } from './Disease';

/** A card: a button if it has an `onClick`. */
export function Card({
  card,
  children,
  ...button
}: { card: HandCard } & ComponentProps<'button'>): ReactNode {
  const { state } = useGame();
  const { language } = useWords();
  const color = isCity(state, card) ? cityOf(state, card).color : undefined;
  const shared = {
    className: `card ${color ?? 'event'}`,
    title: isCity(state, card) ? undefined : language.describe(card, state.ruleset),
    children: (
      <>
        {color ? <DiseaseIcon color={color} /> : <Sparkles className="icon" />}
        {language.name(card)}
        {children}
      </>
    ),
  };
  return button.onClick ? <button type="button" {...shared} {...button} /> : <span {...shared} />;
}
