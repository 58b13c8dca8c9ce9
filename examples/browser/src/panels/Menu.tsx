import { Download, Plus, Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useGame } from '../game/context';
import { exportRecord, importRecord } from '../game/saves';
import { PACES, type Pace } from '../game/timeline';
import { useWords, type Tag } from '../labels/words';
import { Dialog } from '../ui/Dialog';
import { Segments } from '../ui/Segments';
import type { Setting } from '../ui/use-setting';
import { Languages } from './Languages';

interface Props {
  tag: Setting<Tag>;
  pace: Setting<Pace>;
  onNewGame(): void;
  onClose(): void;
}

export function Menu({ tag, pace, onNewGame, onClose }: Props): ReactNode {
  const { history, send } = useGame();
  const { labels } = useWords();
  const picker = useRef<HTMLInputElement>(null);
  const load = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    send(await importRecord(file));
    onClose();
  };
  return (
    <Dialog title={labels.menu} onClose={onClose}>
      <div className="stack">
        <button type="button" className="option" onClick={onNewGame}>
          <Plus className="icon" />
          {labels.newGame}
        </button>
        <button type="button" className="option" onClick={() => exportRecord(history)}>
          <Download className="icon" />
          {labels.exportGame}
        </button>
        <button type="button" className="option" onClick={() => picker.current?.click()}>
          <Upload className="icon" />
          {labels.importGame}
        </button>
        <input
          ref={picker}
          hidden
          type="file"
          accept=".json,application/json"
          onChange={(event) => load(event.target.files?.[0])}
        />
      </div>
      <Languages tag={tag} />
      <Segments
        label={labels.pace}
        choices={PACES}
        value={pace.value}
        name={(id) => labels[id]}
        onChange={pace.set}
      />
      <p className="aside">{labels.keys}</p>
      <p className="aside">
        {labels.unofficial} {labels.credits}
      </p>
    </Dialog>
  );
}
