/** The words that are a number, as patterns. */
export const EXACT = { 2: '二', 3: '三', 4: '四', 5: '五', 6: '六', 7: '七', 8: '八', 9: '九' };

/** The words that may stand for a number in another language, but need not. */
export const LOOSE = { 2: '二度|二重|両|双方' };
