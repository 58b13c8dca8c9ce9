// Plays a game by a fixed policy and hashes what a program can see of it, but for the wording of messages. The
// policy and the probes use nothing from the other tests, so that only a change in the library can change a digest.
import { createHash } from 'node:crypto';
import {
  actorOf,
  actors,
  check,
  decision,
  legalActions,
  replay,
  rulesetOf,
  seatEffects,
  step,
} from 'pandemic-rules';
import { actionSpace, epidemicOdds, infectionOdds, observe, sample } from 'pandemic-rules/bots';

export const ASPECTS = ['states', 'effects', 'actions', 'refusals', 'seats', 'samples', 'encodings'];

/** A type is picked before an action, or the hundreds of flights would drown the one cure. Others weigh 2. */
const WEIGHTS = {
  'discover-cure': 80,
  treat: 16,
  continue: 16,
  'store-event': 10,
  'build-station': 8,
  drive: 6,
  pass: 1,
};

/** The slower aspects are taken at one move in this many. */
const STRIDE = 5;

// prettier-ignore
const FIELDS = {
  drive: 'to pawn', 'direct-flight': 'to pawn', 'charter-flight': 'to pawn', 'shuttle-flight': 'to pawn',
  dispatch: 'pawn to', 'operations-flight': 'to card', 'build-station': 'from', treat: 'color',
  'share-knowledge': 'card giver taker', 'discover-cure': 'color cards', 'store-event': 'card', pass: '',
  continue: '', discard: 'card', 'resolve-crisis': 'card', airlift: 'pawn to', 'government-grant': 'city from',
  'one-quiet-night': '', 'resilient-population': 'city', forecast: '', 'arrange-forecast': 'order',
  'borrowed-time': '', 'remote-treatment': 'cubes',
};

// prettier-ignore
const BRINK_FIELDS = {
  'recover-card': '', 'collect-card': 'card giver', 'take-sample': 'color', 'return-sample': 'color',
  'commercial-travel-ban': '', 'mobile-hospital': '', 'remove-cube': 'color', 'new-assignment': 'player role',
  'rapid-vaccine-deployment': 'cubes', 're-examined-research': 'player card', 'special-orders': 'pawn',
};

/** Picks items by a linear congruential generator. */
export function picker(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

export function choose(legal, pick) {
  const types = [...new Set(legal.map(({ type }) => type))];
  const type = pick(types.flatMap((each) => Array(WEIGHTS[each] ?? 2).fill(each)));
  return pick(legal.filter((action) => action.type === type));
}

/** One action of every type, with plausible fields. Most are illegal, and some are malformed. */
function probes(state, pick) {
  const { cities, colors, events, crises, roles } = rulesetOf(state);
  const { hand } = state.players[state.turn.player];
  const near = [
    ...state.players.map(({ city }) => city),
    ...state.stations,
    ...state.infectionDiscard.slice(-1),
  ];
  const city = () => pick(pick([cities, near]));
  const seat = () => pick([...state.players.keys()]);
  const card = () => pick(pick([cities, near, events, crises, hand, hand, state.players[seat()].hand]));
  const cube = () => ({ city: pick([city(), ...state.infectionDiscard]), color: pick(colors) });
  const values = {
    to: city,
    city,
    from: () => pick([undefined, city()]),
    pawn: () => pick([undefined, seat(), seat()]),
    giver: seat,
    taker: seat,
    player: seat,
    role: () => pick(roles),
    card,
    color: () => pick(colors),
    cards: () => [...hand, city(), city(), city()].slice(0, pick([3, 4, 5])),
    order: () => [...(state.forecast?.cards ?? [])].slice(pick([0, 1])),
    cubes: () => [cube(), cube()].slice(pick([0, 0, 1])),
  };
  const types = state.ruleset === 'on-the-brink' ? { ...FIELDS, ...BRINK_FIELDS } : FIELDS;
  return Object.entries(types).map(([type, fields]) => ({
    type,
    ...Object.fromEntries(
      fields
        .split(' ')
        .filter(Boolean)
        .map((key) => [key, values[key]()]),
    ),
  }));
}

/** What a program acts on. A refusal's message may be reworded, and its `params` may gain keys. */
function gist({ ok, action, code, rule }) {
  return { ok, action, code, rule };
}

function shorten(hash) {
  return hash.digest('base64url').slice(0, 8);
}

/** A short hash of a value's JSON. */
export function digestOf(value) {
  return shorten(createHash('sha256').update(JSON.stringify(value)));
}

/** A short hash for each of `ASPECTS`, in that order. */
export function digestsOf(start, seed) {
  const hashes = Object.fromEntries(ASPECTS.map((aspect) => [aspect, createHash('sha256')]));
  const note = (aspect, ...values) => hashes[aspect].update(JSON.stringify(values));
  const pick = picker(seed);
  let state = replay({ format: 1, revision: 1, ...start, actions: [] });
  const hadEncodings = state.ruleset !== 'on-the-brink' && !state.settings.variant;
  const space = hadEncodings ? actionSpace(state) : null;
  for (;;) {
    const legal = legalActions(state);
    const thorough =
      state.tick % STRIDE === 0 || legal.length === 0 || decision(state).player !== state.turn.player;
    const seat = pick([null, ...state.players.keys()]);
    note('states', state, decision(state));
    note('actions', legal);
    if (thorough) {
      for (const probe of probes(state, pick))
        note(
          'refusals',
          gist(check(state, probe)),
          gist(check(state, probe, { seat })),
          actorOf(state, probe),
        );
      note('seats', actors(state));
      note('samples', sample(state, state.tick).secret, epidemicOdds(state), infectionOdds(state, 3));
    }
    if (thorough && space) {
      note('encodings', space.legal(state));
      hashes.encodings.update(observe(state));
    }
    if (legal.length === 0) return ASPECTS.map((aspect) => shorten(hashes[aspect]));
    const next = step(state, choose(legal, pick));
    note('effects', next.effects);
    note('seats', seatEffects(state, next.effects, seat));
    state = next.state;
  }
}
