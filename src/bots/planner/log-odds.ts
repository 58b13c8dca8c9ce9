/** Keeps the log-odds of 0 and 1 finite. */
const TINY = 1e-9;

export function logOddsOf(chance: number): number {
  return Math.log((chance + TINY) / (1 - chance + TINY));
}

export function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Adds to a chance's log-odds. A chance of 0 or 1 stays as it is. */
export function addLogOdds(chance: number, added: number): number {
  const raised = chance * Math.exp(added);
  return Math.min(1, raised / (raised + Math.max(0, 1 - chance)));
}
