import type { ReactNode } from 'react';
import { useShell } from '../game/context';
import { exportGame } from '../game/saves';
import { useWords } from '../labels/words';
import { Dialog } from '../ui/Dialog';
import { Option } from '../ui/Tool';

/** Asks before a game under way, or its undone entries, are lost. */
export function Replace(): ReactNode {
  const { timeline, offer, send } = useShell();
  const { labels } = useWords();
  if (!offer) return null;
  const whole = offer.loses === 'game';
  const keep = (): void => send({ type: 'set', to: { offer: null } });
  return (
    <Dialog title={whole ? labels.replaceTitle : labels.dropTitle} onClose={keep}>
      <p>{whole ? labels.replaceWarning : labels.dropWarning}</p>
      <div className="stack">
        <Option onClick={() => exportGame(timeline)}>{labels.exportGame}</Option>
        <Option onClick={() => send({ type: 'set', to: offer.next })}>
          {whole ? labels.replace : labels.drop}
        </Option>
        <Option type="submit" kind="primary" onClick={keep}>
          {whole ? labels.keepPlaying : labels.back}
        </Option>
      </div>
    </Dialog>
  );
}
