/** The words that are a number, as patterns. */
export const EXACT = {
  2: 'two',
  3: 'three|third',
  4: 'four|fourth',
  5: 'five|fifth',
  6: 'six|sixth',
  7: 'seven|seventh',
  8: 'eight|eighth',
  9: 'nine|ninth',
  10: 'ten|tenth',
  11: 'eleven',
  12: 'twelve',
};

/** The words that may stand for a number in another language, but need not. */
export const LOOSE = { 2: 'both|second|twice|double|pairs?|either|neither|between' };
