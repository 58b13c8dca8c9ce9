import { createPosition, toPosition, view } from 'pandemic-rules';
import {
  addEntry,
  cardsOf,
  correctEntry,
  correctSetup,
  factsOf,
  insertEntry,
  JournalError,
  parseJournal,
  redoEntry,
  removeEntry,
  replaceCard,
  saveJournal,
  swapCards,
  undoEntry,
  withFact,
} from 'pandemic-rules/tabletop';
import { conflictText, entryText } from 'pandemic-rules/text';
import { describe, expect, test } from 'vitest';
import { edited, expectRefusal, refusal } from '../parsers/refusal.js';
import { act, go, journalOf, SETUP, turn, withFacts } from './journals.js';

// Entries 1 to 4 are the Medic's turn, and 5 to 8 the Scientist's.
const journal = journalOf([
  ...turn(['lima', 'cairo'], 'delhi', 'osaka'),
  ...turn(['moscow', 'taipei'], 'riyadh', 'jakarta'),
]);
const DELHI = { entry: 3, card: 0 };
const line = ({ past }) => entryText(past.at(-1));
const reopened = (each) => parseJournal(JSON.stringify(saveJournal(each)));
const pile = (size, epidemics, crises = 0) => ({ size, epidemics, crises });
const at = (position) =>
  journalOf([], { position: { players: [{ role: 'medic' }, { role: 'scientist' }], ...position } });

describe('a correction', () => {
  test('keeps only how it differs, so that a mend behind it shows', () => {
    const corrected = withFacts(journal, { 'cubes.lima.yellow': 2 });
    expect(corrected.past.at(-1).entry).toEqual({ changes: [{ path: 'cubes.lima.yellow', to: 2 }] });
    const { cubes, infectionDiscard } = replaceCard(corrected, DELHI, 'bangkok').table;
    expect([cubes.delhi.black, cubes.bangkok.red, cubes.lima.yellow, infectionDiscard.at(-4)]).toEqual([
      0,
      1,
      2,
      'bangkok',
    ]);
  });

  test.each([
    [
      { 'cubes.lima.yellow': 2 },
      { 'cubes.lima.yellow': 2, 'supply.yellow': 16 },
      'Cubes (Lima, Yellow): 0 → 2',
    ],
    [{ 'stations.lima': true }, { 'stations.1': 'lima' }, 'Research station (Lima): no → yes'],
    [{ 'players.1.city': 'lima' }, { 'players.1.city': 'lima' }, 'Pawn (Scientist): Atlanta → Lima'],
    [
      { 'players.1.role': 'researcher' },
      { 'players.1.role': 'researcher' },
      'Role (Scientist): Scientist → Researcher',
    ],
    [
      { 'players.1.role': 'medic' },
      { 'players.0.role': 'scientist', 'players.1.role': 'medic' },
      'Role (Medic): Medic → Scientist; Role (Scientist): Scientist → Medic',
    ],
    [{ 'turn.player': 1 }, { 'turn.player': 1 }, 'Whose turn: Medic → Scientist'],
    [
      { 'turn.actionsLeft': 0 },
      { 'turn.actionsLeft': 0, 'turn.phase': 'draw' },
      'Actions left: 4 → 0; Step of the turn: Actions → Draw',
    ],
    [
      { 'playerCards.essen': 'playerDiscard' },
      { 'players.0.hand.1': undefined, playerDiscard: ['essen'] },
      'Essen: Hand (Medic) → Player discard',
    ],
    [
      { 'playerCards.essen': 'playerPiles' },
      { 'players.0.hand.1': undefined, 'playerPiles.4.size': 7 },
      'Essen: Hand (Medic) → Player deck; Cards (Pile 1 from the top): 6 → 7',
    ],
    [
      { 'infectionCards.jakarta': 'removed.infectionCards' },
      { 'infectionDiscard.12': undefined, 'removed.infectionCards': ['jakarta'] },
      'Jakarta: Infection discard → Out of the game',
    ],
    [
      { 'infectionCards.jakarta': 'infectionLayers.1' },
      { 'infectionDiscard.12': undefined, 'infectionLayers.1': ['jakarta'] },
      'Jakarta: Infection discard → On top of the deck',
    ],
    [
      { 'playerPiles.4.size': 5 },
      { 'playerPiles.4.size': 5, 'playerPiles.3.size': 11 },
      'Cards (Pile 2 from the top): 10 → 11; Cards (Pile 1 from the top): 6 → 5',
    ],
    [
      { epidemics: 1 },
      { epidemics: 1, 'playerPiles.4': pile(5, 0) },
      'Epidemics: 0 → 1; Cards (Pile 1 from the top): 6 → 5; Epidemics (Pile 1 from the top): 1 → 0',
    ],
  ])('of %j changes that and nothing more', (facts, changes, words) => {
    const corrected = withFacts(journal, facts);
    expect(corrected.table).toEqual(edited(journal.table, changes));
    expect(line(corrected)).toBe(`Correction: ${words}`);
  });

  test('of a stored event, a crisis, the strain and a mutation card', () => {
    const planner = at({
      players: [{ role: 'contingency-planner' }, { role: 'medic' }],
      playerDiscard: ['airlift', 'forecast'],
    });
    const stored = withFacts(planner, { 'players.0.stored': 'airlift' });
    expect(line(stored)).toBe('Correction: Airlift: Player discard → Stored event (Contingency Planner)');
    expect(withFacts(stored, { 'players.0.stored': 'forecast' }).table).toEqual(
      edited(stored.table, { 'players.0.stored': 'forecast', playerDiscard: ['airlift'] }),
    );
    expect(withFacts(stored, { 'players.0.role': 'scientist' }).table.playerDiscard).toEqual([
      'forecast',
      'airlift',
    ]);

    const zone = at({
      ruleset: 'hot-zone-north-america',
      players: [{ role: 'medic' }, { role: 'generalist' }],
      crisis: 'planes-grounded',
    });
    expect(withFacts(zone, { crisis: 'limited-options' }).table).toEqual({
      ...zone.table,
      crisis: 'limited-options',
    });
    expect(withFacts(zone, { crisis: null }).table.removed.crises).toEqual(['planes-grounded']);

    const brink = at({
      ruleset: 'on-the-brink',
      challenges: ['virulent-strain', 'mutation'],
      strain: { color: 'red', cards: ['rate-effect'] },
    });
    const strain = { color: 'blue', cards: ['hidden-pocket'] };
    expect(withFacts(brink, { 'strain.color': 'blue', 'strain.cards.0': 'hidden-pocket' }).table).toEqual({
      ...brink.table,
      strain,
    });
    const { table } = withFacts(brink, { 'infectionCards.mutation-1': 'infectionLayers.1' });
    expect([table.infectionDiscard, table.infectionLayers.at(-1)]).toEqual([['mutation-2'], ['mutation-1']]);
  });

  test('of the lab, the CDC, a marker, an emergency and an event that lies on the table', () => {
    const solo = at({
      ruleset: 'in-the-lab',
      challenges: ['lab'],
      players: [{ role: 'medic', hand: ['lima', 'infection-zone-ban'] }],
    });
    const lab = withFacts(solo, {
      'lab.dishes.growth.red': 2,
      'playerCards.lima': 'cdc.hand',
      'playerCards.infection-zone-ban': 'infectionZoneBan',
    });
    expect(lab.table).toEqual(
      edited(solo.table, {
        'lab.dishes.growth.red': 2,
        'supply.red': 22,
        'players.0.hand': [],
        'cdc.hand': ['lima'],
        infectionZoneBan: { player: 0, stored: false },
      }),
    );
    expect(line(lab)).toBe(
      'Correction: Lima: Hand (Medic) → Hand (CDC); Infection Zone Ban: Hand (Medic) → In force; Growth Dish (Lab, Red): 0 → 2',
    );

    const emergency = at({
      ruleset: 'state-of-emergency',
      challenges: ['quarantines', 'emergency-events'],
      crisis: 'patient-zero',
      patientZero: 'lima',
      quarantines: { cairo: 1 },
    });
    const { table } = withFacts(emergency, {
      'infectionCards.paris': 'patientZero',
      'quarantines.cairo': null,
      'quarantines.tokyo': 2,
      'playerCards.widespread-panic': 'delayed',
    });
    expect([
      table.patientZero,
      table.infectionLayers[0].includes('lima'),
      table.quarantines,
      table.delayed,
    ]).toEqual(['paris', true, { tokyo: 2 }, ['widespread-panic']]);
  });

  test('of the last cube of a cured disease eradicates it, and of a new one brings it back', () => {
    const gone = withFacts(at({ cubes: { lima: { yellow: 1 } }, diseases: { yellow: 'cured' } }), {
      'cubes.lima.yellow': 0,
    });
    expect(
      [gone, withFacts(gone, { 'cubes.lagos.yellow': 1 })].map(({ table }) => table.diseases.yellow),
    ).toEqual(['eradicated', 'cured']);
  });

  test('that shuffles the deck outlasts a mend of a card that was in a layer', () => {
    const layered = journalOf([
      ...turn(['lima', 'cairo'], 'delhi', 'osaka'),
      act('pass'),
      go('moscow', 'epidemic', 'beijing'),
      go(),
    ]);
    const shuffled = replaceCard(withFacts(layered, { shuffled: true }), DELHI, 'bangkok');
    expect([shuffled.table.infectionLayers.length, line(shuffled)]).toEqual([
      1,
      'Correction: The infection deck was shuffled',
    ]);
  });

  test('can be made seven hundred times, saved and opened', () => {
    const changes = (to) => ({ changes: [{ path: 'outbreaks', from: 1 - to, to }] });
    const saved = saveJournal(journal);
    const entries = [
      ...saved.entries,
      ...Array.from({ length: 701 }, (_, index) => changes(1 - (index % 2))),
    ];
    expect(reopened(withFacts(parseJournal({ ...saved, entries }), { outbreaks: 2 })).table.outbreaks).toBe(
      2,
    );
  }, 60_000);
});

describe('a position', () => {
  const correct = (from, changes) => addEntry(from, { position: edited(toPosition(from.table), changes) });

  test('keeps the settings and the piles that it leaves out', () => {
    const options = {
      ...SETUP.options,
      variant: { handLimit: 9 },
      houseRules: ['medic-blocks-all-diseases'],
    };
    const start = journalOf([], { ...SETUP, options });
    const { table } = addEntry(start, {
      position: { players: start.table.players.map(({ role, hand }) => ({ role, hand })) },
    });
    expect([table.settings, table.playerPiles]).toEqual([start.table.settings, start.table.playerPiles]);
    expect(correct(start, { variant: {}, houseRules: [] }).table.settings).toEqual(journal.table.settings);
  });

  test('with a card less in a pile is refused, and discards none', () => {
    const error = refusal(() => correct(journal, { 'playerPiles.4.size': 5 }));
    expect([error.path, conflictText(error.conflict)]).toEqual([
      'entries.9.position.playerPiles',
      '“Correction” in turn 3 does not fit. The piles of the player deck would not match the cards that are left.',
    ]);
  });

  test('with one more past epidemic leaves a game of five', () => {
    expect(correct(journal, { epidemics: 1 }).table).toEqual(withFacts(journal, { epidemics: 1 }).table);
    expect(correct(journal, { epidemics: 1 }).table.settings.epidemics).toBe(5);
  });

  test('that touches the actions left during infection makes nobody draw again', () => {
    const infecting = undoEntry(journal);
    expect(correct(infecting, { turn: { number: 2, player: 1, actionsLeft: 0 } }).table).toEqual(
      infecting.table,
    );
    expectRefusal(
      () => correct(infecting, { turn: { number: 2, player: 1, actionsLeft: 1 } }),
      'invalid-journal',
      'entries.8.position.turn.phase',
      'with 1 actions left',
    );
  });

  test('takes up a game that was lost by mistake', () => {
    const position = { players: [{ role: 'medic' }, { role: 'scientist' }], turn: { phase: 'infect' } };
    const lost = addEntry(at({ ...position, outbreaks: 7, cubes: { lima: { yellow: 3 } } }), go('lima'));
    expect(lost.table.outcome.result).toBe('lost');
    expect(reopened(addEntry(lost, { position })).table).toEqual({
      ...view(createPosition(position)),
      tick: 1,
    });
    expect(refusal(() => addEntry(lost, { changes: [] })).conflict.cause).toEqual({ kind: 'closed' });
  });
});

describe('a mend', () => {
  test('that overtakes a correction is refused by the name of that correction', () => {
    const error = refusal(() =>
      replaceCard(withFacts(journal, { 'cubes.delhi.black': 2 }), DELHI, 'bangkok'),
    );
    expect(error).toBeInstanceOf(JournalError);
    expect([error.index, error.message, conflictText(error.conflict)]).toEqual([
      9,
      'Entry 9 in turn 3 (a correction) no longer fits: cubes.delhi.black was 1 when it was corrected, and is now none',
      '“Correction: Cubes (Delhi, Black): 1 → 2” in turn 3 does not fit. This is no longer as it was when it was corrected: Cubes (Delhi, Black).',
    ]);
  });

  test('to the same end as a correction leaves it nothing to do', () => {
    const corrected = withFacts(journal, {
      'playerCards.taipei': 'playerPiles',
      'playerCards.beijing': 'players.1.hand',
    });
    expect(replaceCard(corrected, { entry: 6, card: 1 }, 'beijing').table).toEqual(corrected.table);
  });

  test('of a starting hand leaves the past turns with who played them', () => {
    const { table } = replaceCard(journal, { entry: 0, card: 9 }, 'atlanta');
    expect(table).toEqual(edited(journal.table, { 'players.0.hand.0': 'atlanta' }));
    expect(replaceCard(journalOf([]), { entry: 0, card: 9 }, 'atlanta').table.turn.player).toBe(1);
  });

  test('changes who started, or a role', () => {
    const { table } = correctSetup(journal, { firstPlayer: 1, players: ['researcher', 'scientist'] });
    expect([table.turn.player, table.players[0].role, table.players[1].hand.slice(4)]).toEqual([
      1,
      'researcher',
      ['lima', 'cairo'],
    ]);
  });

  test('swaps two cards of different turns', () => {
    const { table } = swapCards(journal, { entry: 2, card: 0 }, { entry: 6, card: 1 });
    expect(table).toEqual(
      edited(journal.table, { 'players.0.hand.4': 'taipei', 'players.1.hand.5': 'lima' }),
    );
  });

  test('inserts a forgotten fourth action in place of the pass, and removes it again', () => {
    const drives = ['miami', 'bogota', 'lima', 'santiago'].map((to) => act('drive', { to }));
    const three = journalOf([...drives.slice(0, 3), ...turn(['lima', 'cairo'], 'delhi')]);
    const four = insertEntry(three, 4, drives[3]);
    expect(four).toEqual(journalOf([...drives, go('lima', 'cairo'), go('delhi')]));
    expect(removeEntry(four, 4)).toEqual(three);
    expect(refusal(() => insertEntry(three, 1, act('drive', { to: 'chicago' }))).conflict).toMatchObject({
      index: 2,
      entry: drives[0],
    });
  });

  test('keeps the undone entries, even those that no longer fit', () => {
    const undone = undoEntry(
      undoEntry(journalOf(['miami', 'bogota', 'lima'].map((to) => act('drive', { to })))),
    );
    const mended = correctEntry(undone, 1, act('drive', { to: 'chicago' }));
    expect(reopened(mended)).toEqual(mended);
    expect(mended.future.map(({ conflict }) => conflict.index)).toEqual([2, 2]);
    expect(refusal(() => redoEntry(mended)).message).toMatch(/^Entry 2 in turn 1 \(Drive\) no longer fits: /);
    expect(redoEntry(redoEntry(withFacts(mended, { 'players.0.city': 'miami' }))).table.players[0].city).toBe(
      'lima',
    );
  });
});

test('bad arguments are refused', () => {
  const position = toPosition(journal.table);
  for (const [call, path, cause] of [
    [() => factsOf(position, { card: 'narnia' }), 'subject', '"narnia"'],
    [() => factsOf(position, { player: 2 }), 'subject', 'a seat'],
    [() => withFact(position, 'cubes.lima', 1), 'path', 'no fact'],
    [() => withFact(position, 'cubes.lima.red', 4), 'value', 'from 0 to 3'],
    [() => withFact(position, 'quietNight', 1), 'value', 'true or false'],
    [() => withFact(position, 'playerCards.lima', 'players.0.stored'), 'value', 'playerDiscard'],
    [() => replaceCard(journal, { entry: 1, card: 0 }, 'lima'), 'card', 'has 0 cards'],
    [() => removeEntry(journal, 9), 'index', 'from 0 to 8'],
    [() => removeEntry(journalOf([]), 0), 'index', 'cannot go'],
    [() => correctSetup(at({}), {}), '', 'begins with a position'],
    [() => correctSetup(journal, 7), 'options', 'an object'],
  ])
    expectRefusal(call, 'invalid-argument', path, cause);
  expectRefusal(() => cardsOf({}), 'invalid-position', 'players', 'is missing');
  for (const path of ['__proto__.polluted', 'players.length', 'players.7.city', 'constructor.name'])
    expect(refusal(() => addEntry(journal, { changes: [{ path, to: 1 }] })).code).toBe('invalid-journal');
  expect({}.polluted).toBeUndefined();
});
