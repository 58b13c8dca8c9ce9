import { MapPin, Syringe } from 'lucide-react';
import { choices, handLimit } from 'pandemic-rules';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import type { HandCard } from '../game/types';
import { useWords } from '../labels/words';
import { optionsOf } from '../picker/trail';
import { Card, useCardOrder } from '../ui/Card';
import { DiseaseIcon } from '../ui/Disease';
import { PawnIcon } from '../ui/Pawn';

/** Every seat, with its hand open: one person plays them all. */
export function Players(): ReactNode {
  const { state, pick, send } = useGame();
  const { language, labels, ruleset, name, number } = useWords();
  const sorted = useCardOrder();
  /** A card that can be discarded is, though an event first asks. Otherwise a city is shown, and an event begun. */
  const use = (card: HandCard): void => {
    const uses = optionsOf(choices(state, { card }));
    const discard = uses.find(({ value, refusal }) => value === 'discard' && !refusal);
    const event = uses.find(({ value }) => value === card);
    if (discard && event && !event.refusal)
      return send({
        type: 'set',
        to: { trail: [{ part: 'card', value: card, next: { card }, refusal: null }] },
      });
    const option = discard ?? event;
    if (option) pick(option);
    else if (card in ruleset.board) send({ type: 'set', to: { city: card } });
  };
  const cards = (hand: readonly HandCard[]): ReactNode =>
    sorted(hand).map((card) => <Card key={card} card={card} onClick={() => use(card)} />);
  return (
    <section className="players" aria-label={labels.players}>
      {state.players.map(({ role, city, hand, stored, samples, doses }, seat) => (
        <article
          key={seat}
          className={`seat-${seat}`}
          aria-label={language.name(role)}
          aria-current={seat === state.turn.player}
        >
          <header title={language.describe(role, state)}>
            <PawnIcon table={state} seat={seat} />
            <div>
              <h2>{language.name(role)}</h2>
              <small>
                <MapPin className="icon" />
                {name(city)}
                <span title={language.name('hand')}>
                  {labels.outOf(number(hand.length), number(handLimit(state, seat)))}
                </span>
              </small>
            </div>
          </header>
          <div className="cards">
            {cards(hand)}
            {!!doses && (
              <span className="supply">
                <Syringe className="icon" />
                {labels.doses} {number(doses)}
              </span>
            )}
            {samples && (
              <span className="stored samples">
                <small>{labels.samples}</small>
                {ruleset.colors.map(
                  (color) =>
                    !!samples[color] && (
                      <span
                        key={color}
                        role="img"
                        className="supply"
                        aria-label={`${language.name(color)} ${number(samples[color])}`}
                      >
                        <DiseaseIcon color={color} />
                        {number(samples[color])}
                      </span>
                    ),
                )}
              </span>
            )}
            {stored && (
              <span className="stored">
                <small>{labels.stored}</small>
                <Card card={stored} onClick={() => use(stored)} />
              </span>
            )}
          </div>
        </article>
      ))}
      {state.cdc && (
        <article aria-label={name('cdc')} title={language.describe('cdc', state)}>
          <h2>{name('cdc')}</h2>
          <div className="cards">{cards(state.cdc.hand)}</div>
        </article>
      )}
    </section>
  );
}
