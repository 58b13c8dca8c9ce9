import type { ReactNode } from 'react';
import { TAGS, useWords, VOICES, type Tag } from '../labels/words';
import { Segments } from '../ui/Segments';
import type { Setting } from '../ui/use-setting';

export function Languages({ tag }: { tag: Setting<Tag> }): ReactNode {
  const { labels } = useWords();
  return (
    <Segments
      label={labels.language}
      choices={TAGS}
      value={tag.value}
      name={(id) => VOICES[id].labels.ownName}
      onChange={tag.set}
    />
  );
}
