import { decision } from 'pandemic-rules';
import { useEffect, useRef, type ReactNode } from 'react';
import type { DialogName } from '../App';
import { Ask } from '../companion/Ask';
import { needOf } from '../companion/need';
import { Upkeep } from '../companion/Upkeep';
import { isAutomatic, isJournal } from '../game/chronicle';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';
import { ActionButton } from '../picker/ActionButton';
import { Answers } from '../picker/Answers';
import { PawnIcon } from '../ui/Pawn';
import { Coming, Drawn } from './Drawn';

interface Props {
  open(dialog: DialogName): void;
}

/** What the game is waiting for, and the means to answer. */
export function Prompt({ open }: Props): ReactNode {
  const { chronicle, state, latest, entering, trail, autoplay } = useGame();
  const { language, labels, number } = useWords();
  const now = decision(state);
  const role = now.kind === 'over' ? undefined : state.players[now.player]?.role;
  const panel = useRef<HTMLElement>(null);

  // The keyboard comes here when the button just used is gone, or when the map has nothing left to offer.
  const onMap = now.kind === 'action';
  useEffect(() => {
    const held = document.activeElement;
    const idle = held === document.body || (!onMap && held?.closest('.board'));
    if (!latest || trail.length > 0 || !idle) return;
    panel.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [latest, trail, onMap]);

  // On a phone, the button just used may have been far below what comes next.
  useEffect(() => {
    if (!autoplay && trail.length === 0) scrollTo({ top: 0 });
  }, [state, entering, trail, autoplay]);

  return (
    <section
      ref={panel}
      className={`prompt ${role ?? state.outcome?.result}`}
      data-tick={state.tick}
      data-question={`${state.turn.number} ${state.turn.phase}`}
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
      {onMap && <Coming />}
      {isJournal(chronicle) && <Upkeep />}
      {trail.length === 0 && <Onward open={open} />}
      {!entering && <Answers />}
      {trail.length === 0 && !isJournal(chronicle) && <Drawn />}
    </section>
  );
}

/** The way on from a step that asks for no choice, or from the end of the game. */
function Onward({ open }: Props): ReactNode {
  const { chronicle, state, legal, entering, following, play, send } = useGame();
  const { labels } = useWords();
  if (state.outcome) {
    return (
      <>
        <button type="button" className="option primary" onClick={() => open('new-game')}>
          {labels.newGame}
        </button>
        <button
          type="button"
          className="option"
          onClick={() => {
            send({ type: 'set', to: { notice: null } });
            open('review');
          }}
        >
          {labels.review}
        </button>
      </>
    );
  }
  // At a real table, the first card of a draw says all that Continue would.
  const action = legal.find(({ type }) => type === 'continue');
  const entry = entering ?? (action && { action });
  if (isJournal(chronicle) && entry && 'action' in entry && needOf(state, entry))
    return <Ask table={state} entry={entry} onTell={(entry) => send({ type: 'enter', entry })} />;
  if (!action || (isAutomatic(chronicle) && !following)) return null;
  return <ActionButton primary table={state} action={action} onClick={play} />;
}
