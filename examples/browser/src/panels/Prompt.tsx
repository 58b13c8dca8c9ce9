import { decision, type Decision, type GameId } from 'pandemic-rules';
import { useEffect, useRef, type ReactNode } from 'react';
import type { DialogName } from '../App';
import { Ask } from '../companion/Ask';
import { needOf } from '../companion/need';
import { Upkeep } from '../companion/Upkeep';
import { isAutomatic, isJournal } from '../game/chronicle';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';
import { ActionButton } from '../ui/ActionButton';
import { PawnIcon } from '../ui/Pawn';
import { Chooser } from './Chooser';
import { Crises, Discards, Events, TurnActions } from './Choices';
import { Drawn } from './Drawn';
import { Forecast } from './Forecast';

interface Props {
  open(dialog: DialogName): void;
}

/** What the game is waiting for, and the means to answer. */
export function Prompt({ open }: Props): ReactNode {
  const { chronicle, state, latest, entering, choosing, autoplay } = useGame();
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

  // On a phone, the button just used may have been far below what comes next.
  useEffect(() => {
    if (!autoplay) scrollTo({ top: 0 });
  }, [state, entering, choosing, autoplay]);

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
      {isJournal(chronicle) && <Upkeep />}
      {choosing ? <Chooser key={choosing} type={choosing} /> : <Answers now={now} open={open} />}
      {!choosing && !entering?.revealed?.length && <Events />}
      {!choosing && !isJournal(chronicle) && <Drawn />}
    </section>
  );
}

function Answers({ now, open }: Props & { now: Decision<GameId> }): ReactNode {
  const { chronicle, state, legal, entering, following, send } = useGame();
  const { labels } = useWords();
  // At a real table, the first card of a draw says all that Continue would.
  const draw = legal.find(({ type }) => type === 'continue');
  const entry = entering ?? (draw && { action: draw });
  if (isJournal(chronicle) && entry && 'action' in entry && needOf(state, entry))
    return <Ask table={state} entry={entry} onTell={(entry) => send({ type: 'enter', entry })} />;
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
        <>
          <button type="button" className="option primary" onClick={() => open('new-game')}>
            {labels.newGame}
          </button>
          <button type="button" className="option" onClick={() => open('review')}>
            {labels.review}
          </button>
        </>
      );
    default:
      return (following || !isAutomatic(chronicle)) && <ActionButton primary action={{ type: 'continue' }} />;
  }
}
