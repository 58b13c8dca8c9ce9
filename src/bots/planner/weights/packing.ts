// The network's weights as text: each is a signed 18-bit number of 1/8192ths, in three base-64 digits.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const STEPS = 8192;
const ZERO = 1 << 17;

export function pack(weights: Float64Array): string {
  return Array.from(weights, (weight) => {
    const number = Math.max(0, Math.min(2 * ZERO - 1, Math.round(weight * STEPS) + ZERO));
    return DIGITS[number >> 12]! + DIGITS[(number >> 6) & 63]! + DIGITS[number & 63]!;
  }).join('');
}

export function unpack(text: string): Float64Array {
  const digit = (at: number): number => DIGITS.indexOf(text[at]!);
  return Float64Array.from({ length: text.length / 3 }, (_, index) => {
    const number = (digit(3 * index) << 12) + (digit(3 * index + 1) << 6) + digit(3 * index + 2);
    return (number - ZERO) / STEPS;
  });
}
