import { Download, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Open } from '../App';
import { useShell } from '../game/context';
import { exportGame, importGame } from '../game/saves';
import { PACES, type Pace } from '../game/cues';
import { useWords, type Tag } from '../labels/words';
import { Dialog } from '../ui/Dialog';
import { FileButton } from '../ui/FileButton';
import { Segments } from '../ui/Segments';
import { Option } from '../ui/Tool';
import type { Setting } from '../ui/use-setting';
import { Languages } from './Languages';

interface Props {
  tag: Setting<Tag>;
  pace: Setting<Pace>;
  open: Open;
}

export function Menu({ tag, pace, open }: Props): ReactNode {
  const { timeline, send } = useShell();
  const onClose = (): void => open(null);
  const { labels } = useWords();
  const load = async (file: File): Promise<void> => {
    send(await importGame(file));
    onClose();
  };
  return (
    <Dialog title={labels.menu} onClose={onClose}>
      <div className="stack">
        <Option onClick={() => open('new-game')}>
          <Plus className="icon" />
          {labels.newGame}
        </Option>
        <Option onClick={() => exportGame(timeline)}>
          <Download className="icon" />
          {labels.exportGame}
        </Option>
        <FileButton label={labels.importGame} onFile={load} />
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
