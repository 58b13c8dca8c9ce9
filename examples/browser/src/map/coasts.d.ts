/** Made by `coast.ts`, through the plugin in vite.config.ts. */
declare module 'virtual:coasts' {
  const coasts: { games: string[]; land: string; grid: string }[];
  export default coasts;
}
