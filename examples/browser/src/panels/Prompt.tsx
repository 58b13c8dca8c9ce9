import { decision } from 'pandemic-rules';
import { isJournal, questionOf } from 'pandemic-rules/tabletop';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Open } from '../App';
import { AskEntry } from '../companion/Ask';
import { Upkeep } from '../companion/Upkeep';
import { useGame } from '../game/context';
import { drawOf } from '../game/session';
import { useWords } from '../labels/words';
import { ActionButton } from '../picker/ActionButton';
import { Answers } from '../picker/Answers';
import { PawnIcon } from '../ui/Pawn';
import { Option } from '../ui/Tool';
import { Coming, Drawn } from './Drawn';

/** What the game is waiting for, and the means to answer. */
export function Prompt({ open }: { open: Open }): ReactNode {
  const { timeline, state, latest, entering, drawn, trail, autoplay } = useGame();
  const { language, labels, name, number } = useWords();
  const now = decision(state);
  const seat = now.kind === 'over' ? undefined : now.player;
  const helper = now.kind === 'cdc' || 'cdc' in now;
  const actor = helper ? 'cdc' : state.players[seat ?? 0]?.role;
  const actions = (helper ? state.turn.cdcActions : state.turn.actionsLeft) ?? 0;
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
  }, [state, entering, drawn, trail, autoplay]);

  return (
    <section
      ref={panel}
      className={`prompt ${state.outcome?.result ?? (helper ? 'good' : `seat-${seat}`)}`}
      data-tick={state.tick}
      data-question={`${state.turn.number} ${state.turn.phase}`}
      aria-labelledby="decision"
    >
      <header>
        {seat !== undefined && !helper && <PawnIcon table={state} seat={seat} />}
        <div>
          <small>{labels.turn(number(state.turn.number))}</small>
          <h2>{now.kind === 'over' ? labels[now.outcome.result] : actor && name(actor)}</h2>
        </div>
        <span className="pips" aria-hidden>
          {Array.from({ length: state.outcome ? 0 : actions }, (_, index) => (
            <i key={index} className="full" />
          ))}
        </span>
      </header>
      <p id="decision" role="status">
        {language.decision(state)}
      </p>
      {onMap && <Coming />}
      {isJournal(timeline) && <Upkeep />}
      {trail.length === 0 && <Onward open={open} />}
      {(!entering || trail.length > 0) && <Answers />}
      {trail.length === 0 && !isJournal(timeline) && <Drawn />}
    </section>
  );
}

/** The way on from a step that asks for no choice, or from the end of the game. */
function Onward({ open }: { open: Open }): ReactNode {
  const { timeline, state, legal, entering, drawn, automatic, following, play, send } = useGame();
  const { labels } = useWords();
  if (state.outcome) {
    return (
      <>
        <Option kind="primary" onClick={() => open('new-game')}>
          {labels.newGame}
        </Option>
        <Option
          onClick={() => {
            send({ type: 'set', to: { notice: null } });
            open('review');
          }}
        >
          {labels.review}
        </Option>
      </>
    );
  }
  // At a real table, the first card of a draw says all that Continue would.
  const action = legal.find(({ type }) => type === 'continue');
  const entry = isJournal(timeline) && (entering ?? (action && drawOf(state, drawn)));
  if (entry && questionOf(state, entry))
    return <AskEntry table={state} entry={entry} onTell={(entry) => send({ type: 'enter', entry })} />;
  if (!action || (automatic && !following)) return null;
  return <ActionButton primary table={state} action={action} onClick={play} />;
}
