import { useEffect, useRef, type ReactNode } from 'react';

/** What went wrong in the player's language, and under it the library's own account of the place and cause. */
export function Fault({ detail, children }: { detail: string; children: ReactNode }): ReactNode {
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(() => void line.current?.scrollIntoView({ block: 'nearest' }), [detail]);
  return (
    <p role="alert" className="fault" ref={line}>
      {children}
      <small lang="en" dir="ltr">
        {detail}
      </small>
    </p>
  );
}
