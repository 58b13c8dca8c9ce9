/** The words that are a number, as patterns. */
export const EXACT = {
  2: 'deux',
  3: 'trois|troisième',
  4: 'quatre|quatrième',
  5: 'cinq|cinquième',
  6: 'six|sixième',
  7: 'sept|septième',
  8: 'huit|huitième',
  9: 'neuf|neuvième',
  10: 'dix|dixième',
  11: 'onze',
  12: 'douze',
};

/** The words that may stand for a number in another language, but need not. */
export const LOOSE = { 2: '(les|des|tous|toutes) deux|deuxième|seconde?|double' };
