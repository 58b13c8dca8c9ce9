import type { ReactNode } from 'react';

/** The most letters on one line. */
const MOST_LETTERS = 14;
/** A custom board may have far longer names, which the city's menu shows whole. */
const CUT_AFTER = 16;

/** A city's name under its mark, on two lines if it is long. */
export function Name({ text }: { text: string }): ReactNode {
  return (
    <text className="name">
      {linesOf(text).map((line, index) => (
        <tspan key={line} x={0} y={26 + 13 * index}>
          {line.length > CUT_AFTER ? `${line.slice(0, CUT_AFTER - 1)}…` : line}
        </tspan>
      ))}
    </text>
  );
}

/** Breaks at the space or hyphen nearest the middle. */
function linesOf(text: string): string[] {
  if (text.length <= MOST_LETTERS) return [text];
  const middle = Math.ceil(text.length / 2);
  const [cut] = [...text.matchAll(/[ -]/g)]
    .map(({ index }) => index + 1)
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return cut ? [text.slice(0, cut).trim(), text.slice(cut)] : [text];
}
