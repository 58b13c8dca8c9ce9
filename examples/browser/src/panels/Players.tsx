import { MapPin } from 'lucide-react';
import { handLimit } from 'pandemic-rules';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { isCity } from '../game/moves';
import type { HandCard } from '../game/types';
import { useWords } from '../labels/words';
import { Card, useCardOrder } from '../ui/Card';
import { PawnIcon } from '../ui/Pawn';

/** Every seat, with its hand open: one person plays them all. */
export function Players(): ReactNode {
  const { state, legal, begin, play, send } = useGame();
  const { language, labels, name, number } = useWords();
  const sorted = useCardOrder();
  const use = (card: HandCard): void => {
    const discard = legal.find((action) => action.type === 'discard' && action.card === card);
    if (discard) play(discard);
    else if (isCity(state, card)) send({ type: 'set', to: { city: card } });
    else begin(card as never);
  };
  return (
    <section className="players" aria-label={labels.players}>
      {state.players.map(({ role, city, hand, stored }, seat) => (
        <article
          key={role}
          className={role}
          aria-label={language.name(role)}
          aria-current={seat === state.turn.player}
        >
          <header title={language.describe(role, state)}>
            <PawnIcon role={role} />
            <div>
              <h2>{language.name(role)}</h2>
              <small>
                <MapPin className="icon" />
                {name(city)}
              </small>
            </div>
            <small title={language.name('hand')}>
              {labels.outOf(number(hand.length), number(handLimit(state)))}
            </small>
          </header>
          <div className="cards">
            {sorted(hand).map((card) => (
              <Card key={card} card={card} onClick={() => use(card)} />
            ))}
            {stored && (
              <span className="stored">
                <small>{labels.stored}</small>
                <Card card={stored} onClick={() => use(stored)} />
              </span>
            )}
          </div>
        </article>
      ))}
    </section>
  );
}
