// Model-written questions, each with the rules that answer it: ['the question', 'rule.id', …].

/** The search was tuned on these. */
export const TUNING = [];

/** Written after the tuning, to measure it. Tuning on these would make the figure in docs/citing.md false. */
export const HELD_OUT = [];
