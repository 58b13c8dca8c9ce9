export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isSeat(value: unknown, seats: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < seats;
}
