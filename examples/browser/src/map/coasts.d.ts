/** The `coasts` of coast.ts, worked out at build time. */
declare module 'virtual:coasts' {
  const coasts: Record<string, { land: string; grid: string }>;
  export default coasts;
}
