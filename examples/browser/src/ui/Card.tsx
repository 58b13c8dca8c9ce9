import { Sparkles, TriangleAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useWords } from '../labels/words';
import { DiseaseIcon } from './Disease';

/** A card of either deck: a button if it has an `onClick`. */
export function Card({ card, children, ...button }: { card: string } & ComponentProps<'button'>): ReactNode {
  const { name, describe, isEvent, colorOf } = useWords();
  const color = colorOf(card);
  const Icon = isEvent(card) ? Sparkles : TriangleAlert;
  const shared = {
    className: `card ${color ?? (isEvent(card) ? 'event' : 'bad')}`,
    title: isEvent(card) ? describe(card) : undefined,
    children: (
      <>
        {color ? <DiseaseIcon color={color} /> : <Icon className="icon" />}
        {name(card)}
        {children}
      </>
    ),
  };
  return button.onClick ? <button type="button" {...shared} {...button} /> : <span {...shared} />;
}

/** Sorts cards for the eye: threats, then cities by color and by name, then events. */
export function useCardOrder(): (cards: readonly string[]) => string[] {
  const { ruleset, language, name, isEvent, colorOf } = useWords();
  const { colors } = ruleset;
  const rank = (card: string): number =>
    isEvent(card) ? colors.length : colors.findIndex((color) => color === colorOf(card));
  const { compare } = new Intl.Collator(language.tag);
  return (cards) => cards.toSorted((a, b) => rank(a) - rank(b) || compare(name(a), name(b)));
}
