/** The words that are a number, as patterns. */
export const EXACT = {
  2: 'دو',
  3: 'سه|سوم(ین|ی)?',
  4: 'چهار(م|مین|می)?',
  5: 'پنج(م|مین|می)?',
  6: 'شش(م|مین|می)?',
  7: 'هفت(م|مین|می)?',
  8: 'هشت(م|مین|می)?',
  9: 'نهم(ین|ی)?',
  10: 'ده(م|مین)?',
  11: 'یازده',
  12: 'دوازده',
};

/** The words that may stand for a number in another language, but need not. */
export const LOOSE = { 2: '(هر|آن|این) دو|دوم(ین|ی)?|دوبار', 9: 'نُ?ه' };
