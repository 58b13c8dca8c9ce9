import { decision, type Decision, type RulesetId } from 'pandemic-rules';
import { useEffect, useRef, type ReactNode } from 'react';
import { useGame } from '../game/context';
import { isForced } from '../game/moves';
import { useWords } from '../labels/words';
import { ActionButton } from '../ui/ActionButton';
import { PawnIcon } from '../ui/Pawn';
import { Chooser } from './Chooser';
import { Crises, Discards, Events, TurnActions } from './Choices';
import { Drawn } from './Drawn';
import { Forecast } from './Forecast';

/** What the game is waiting for, and the means to answer. */
export function Prompt({ onNewGame }: { onNewGame(): void }): ReactNode {
  const { state, latest, choosing } = useGame();
  const { language, labels, number } = useWords();
  const now = decision(state);
  const role = now.kind === 'over' ? undefined : state.players[now.player]?.role;
  const panel = useRef<HTMLElement>(null);

  // The keyboard comes here when the button just used is gone, or when the map has nothing left to offer.
  const onMap = now.kind === 'action';
  useEffect(() => {
    const held = document.activeElement;
    const idle = held === document.body || (!onMap && held?.closest('.board'));
    if (!latest || choosing || !idle) return;
    panel.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [latest, choosing, onMap]);

  return (
    <section
      ref={panel}
      className={`prompt ${role ?? state.outcome?.result}`}
      data-tick={state.tick}
      aria-labelledby="decision"
    >
      <header>
        {role && <PawnIcon role={role} />}
        <div>
          <small>{labels.turn(number(state.turn.number))}</small>
          <h2>{now.kind === 'over' ? labels[now.outcome.result] : role && language.name(role)}</h2>
        </div>
        <span className="pips" aria-hidden>
          {Array.from({ length: role ? state.turn.actionsLeft : 0 }, (_, index) => (
            <i key={index} className="full" />
          ))}
        </span>
      </header>
      <p id="decision" role="status">
        {language.decision(state)}
      </p>
      {choosing ? <Chooser key={choosing} type={choosing} /> : <Answers now={now} onNewGame={onNewGame} />}
      {!choosing && <Events />}
      {!choosing && <Drawn />}
    </section>
  );
}

function Answers({ now, onNewGame }: { now: Decision<RulesetId>; onNewGame(): void }): ReactNode {
  const { state, following } = useGame();
  const { labels } = useWords();
  switch (now.kind) {
    case 'action':
      return <TurnActions />;
    case 'discard':
      return <Discards />;
    case 'forecast':
      return <Forecast key={now.cards.join()} cards={now.cards} />;
    case 'choose-crisis':
      return <Crises />;
    case 'over':
      return (
        <button type="button" className="option primary" onClick={onNewGame}>
          {labels.newGame}
        </button>
      );
    default:
      return (following || !isForced(state)) && <ActionButton primary action={{ type: 'continue' }} />;
  }
}
