import type { BoardData } from '../board.js';

/**
 * Hot Zone's board. Populations are rough metropolitan figures, not the printed ones; coordinates are
 * approximate. Three links rest on one source: Dallas and Monterrey to New Orleans, and Havana to Mexico City.
 */
export const NORTH_AMERICA: BoardData<'hot-zone-north-america'> = {
  cities: {
    atlanta: ['blue', 5_900_000, 33.749, -84.388],
    boston: ['blue', 4_800_000, 42.36, -71.059],
    calgary: ['red', 1_500_000, 51.045, -114.072],
    chicago: ['blue', 9_500_000, 41.878, -87.63],
    dallas: ['red', 7_500_000, 32.777, -96.797],
    denver: ['red', 2_900_000, 39.739, -104.99],
    guadalajara: ['yellow', 5_200_000, 20.66, -103.35],
    havana: ['yellow', 2_100_000, 23.114, -82.367],
    indianapolis: ['blue', 2_050_000, 39.768, -86.158],
    'los-angeles': ['red', 13_200_000, 34.052, -118.244],
    'mexico-city': ['yellow', 21_600_000, 19.433, -99.133],
    miami: ['yellow', 6_100_000, 25.762, -80.192],
    minneapolis: ['red', 3_600_000, 44.978, -93.265],
    monterrey: ['yellow', 5_000_000, 25.687, -100.316],
    montreal: ['blue', 4_200_000, 45.502, -73.567, 'Montréal'],
    'new-orleans': ['yellow', 1_270_000, 29.951, -90.072],
    'new-york': ['blue', 20_000_000, 40.713, -74.006],
    phoenix: ['red', 4_900_000, 33.448, -112.074],
    'san-francisco': ['red', 4_700_000, 37.775, -122.419],
    'santo-domingo': ['yellow', 3_300_000, 18.486, -69.931],
    seattle: ['red', 3_900_000, 47.606, -122.332],
    tegucigalpa: ['yellow', 1_400_000, 14.072, -87.192],
    toronto: ['blue', 6_300_000, 43.653, -79.383],
    washington: ['blue', 6_200_000, 38.907, -77.037],
  },
  links: {
    atlanta: ['dallas', 'indianapolis', 'miami', 'washington'],
    boston: ['montreal', 'new-york'],
    calgary: ['denver', 'minneapolis', 'seattle'],
    chicago: ['indianapolis', 'minneapolis', 'toronto', 'washington'],
    dallas: ['indianapolis', 'new-orleans', 'phoenix'],
    denver: ['minneapolis', 'phoenix', 'san-francisco'],
    guadalajara: ['los-angeles', 'mexico-city', 'monterrey'],
    havana: ['mexico-city', 'miami', 'santo-domingo', 'tegucigalpa'],
    'los-angeles': ['phoenix', 'san-francisco'],
    'mexico-city': ['monterrey', 'tegucigalpa'],
    miami: ['new-orleans'],
    monterrey: ['new-orleans', 'phoenix'],
    montreal: ['new-york', 'toronto'],
    'new-york': ['toronto', 'washington'],
    'san-francisco': ['seattle'],
  },
};
