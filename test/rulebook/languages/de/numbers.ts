/** The words that are a number, as patterns. */
export const EXACT = {
  2: 'zwei(er|en)?',
  3: 'drei(er|en)?|dritte[mnrs]?',
  4: 'vier|vierte[mnrs]?',
  5: 'fünf|fünfte[mnrs]?',
  6: 'sechs|sechste[mnrs]?',
  7: 'sieben|siebte[mnrs]?',
  8: 'acht|achte[mnrs]?',
  9: 'neun|neunte[mnrs]?',
  10: 'zehn|zehnte[mnrs]?',
  11: 'elf',
  12: 'zwölf',
};

/** The words that may stand for a number in another language, but need not. */
export const LOOSE = {
  2: 'beide[mnrs]?|zweite[mnrs]?|zweit|zweimal|doppelt',
  3: 'dritt|dreimal',
  4: 'viert|viermal',
  5: 'fünft',
};
