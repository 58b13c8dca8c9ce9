import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
  /** Whether the label is shown beside the icon, where there is room. */
  worded?: boolean;
}

export function Tool({ icon: Icon, label, worded, ...button }: Props): ReactNode {
  return (
    <button type="button" className="tool" aria-label={label} title={label} {...button}>
      <Icon className="icon" />
      {worded && <span>{label}</span>}
    </button>
  );
}

/** A button with words. `kind` is a class for its look. */
export function Option({ kind = '', ...button }: { kind?: string } & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={`option ${kind}`} {...button} />;
}
