/** The score's weights. All are positive. */
export type ScoreWeights = Readonly<Record<ScoreWeight, number>>;

type ScoreWeight =
  // The worth of the card that leaves its holder so many short of a cure, and of the cure itself.
  | `short${0 | 1 | 2 | 3 | 4}`
  | 'cure'
  | 'haste'
  | 'stationTrip'
  | 'pair'
  | 'scarcity'
  // The part of a teammate's card that counts for the best holder, and how fast it fades with distance.
  | 'teammateCard'
  | 'meeting'
  | 'meetingFade'
  | 'waiting'
  | 'researcherCard'
  | 'researcherMeeting'
  // The harm of a city's first, second and third cube: as such, if hit this turn, and if hit soon.
  | `${'cube' | 'hitNow' | 'hitSoon'}${1 | 2 | 3}`
  | 'chain'
  | 'alarm'
  | 'supply'
  | `${'cured' | 'strain' | 'purple'}Harm`
  | 'eradication'
  | 'lastCubes'
  | 'shield'
  // How much of a city's harm a pawn nearby takes away.
  | `${'next' | 'later' | 'mover' | 'medic'}Cover`
  | 'coverFade'
  | 'stationSpread'
  | 'nearStation'
  | 'card'
  | 'crowding'
  | 'quietNight'
  | 'airlift'
  | 'governmentGrant'
  | 'oneQuietNight'
  | 'resilientPopulation'
  | 'forecast'
  | 'borrowedTime'
  | 'remoteTreatment';

/** Above any sum of two distances. */
const DISTANCES = 128;

/** A table of how much is left of something at each distance. */
export function fading(fade: number): Float64Array {
  return new Float64Array(DISTANCES).map((_, steps) => Math.exp(-steps * fade));
}
