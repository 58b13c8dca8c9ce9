import type { ReactNode } from 'react';

/** What went wrong in the player's language, and under it the library's own account of the place and cause. */
export function Fault({ detail, children }: { detail: string; children: ReactNode }): ReactNode {
  return (
    <p role="alert" className="fault" ref={(line) => void line?.scrollIntoView({ block: 'nearest' })}>
      {children}
      <small lang="en" dir="ltr">
        {detail}
      </small>
    </p>
  );
}
