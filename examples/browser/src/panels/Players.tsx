import { MapPin } from 'lucide-react';
import { cityOf, handLimit, rulesetOf } from 'pandemic-rules';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { isCity } from '../game/moves';
import type { HandCard, Table } from '../game/types';
import { useWords } from '../labels/words';
import { Card } from '../ui/Card';
import { PawnIcon } from '../ui/Pawn';

/** Every seat, with its hand open: one person plays them all. */
export function Players(): ReactNode {
  const { state, legal, begin, play, send } = useGame();
  const { language, labels, number } = useWords();
  const use = (card: HandCard): void => {
    const discard = legal.find((action) => action.type === 'discard' && action.card === card);
    if (discard) play(discard);
    else if (isCity(state, card)) send({ type: 'set', to: { city: card } });
    else begin(card);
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
          <header title={language.describe(role, state.ruleset)}>
            <PawnIcon role={role} />
            <div>
              <h2>{language.name(role)}</h2>
              <small>
                <MapPin className="icon" />
                {language.name(city)}
              </small>
            </div>
            <small title={language.name('hand')}>
              {labels.outOf(number(hand.length), number(handLimit(state)))}
            </small>
          </header>
          <div className="cards">
            {byColor(state, hand).map((card) => (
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

function byColor(table: Table, hand: readonly HandCard[]): HandCard[] {
  const { colors } = rulesetOf(table);
  const rank = (card: HandCard): number =>
    isCity(table, card) ? colors.indexOf(cityOf(table, card).color) : colors.length;
  return hand.toSorted((a, b) => rank(a) - rank(b));
}
