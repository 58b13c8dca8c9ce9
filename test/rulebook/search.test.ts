import { createGame } from 'pandemic-rules';
import { disputes, findRules, listDisputes, ruleById, rulesOf } from 'pandemic-rules/rulebook';
import { describe, expect, it } from 'vitest';
import { objectsIn, thaw } from '../support/index.js';
import { HELD_OUT } from './languages/en/held-out.js';
import { TUNING } from './languages/en/tuning.js';

const idsFor = (question, options?) => findRules(question, options).map(({ id }) => id);

/** How many of the questions find one of their rules among the first three. */
const answered = (questions, options = {}) =>
  questions.filter(([question, ...ids]) =>
    idsFor(question, { ...options, limit: 3 }).some((id) => ids.includes(id)),
  ).length;

describe('findRules', () => {
  it.each([
    ['can I give my friend any card', 'share.matching-card'],
    ['we ran out of blue', 'ending.cubes'],
    ['genralist', 'role.generalist.actions'],
  ])('answers "%s" with the catalog’s own %s', (question, id) => {
    expect(findRules(question)[0]).toBe(ruleById(id));
  });

  it('answers as many questions as the docs say', () => {
    expect(answered(HELD_OUT)).toBeGreaterThanOrEqual(34);
    expect(answered(TUNING)).toBeGreaterThanOrEqual(78);
  });

  it('reads a question alike in any case, accents, width or punctuation', () => {
    const clean = idsFor("the medic's cured cubes");
    for (const typed of ['\uFEFFTHE MÉDIC’S CURED CUBES?\r\n', 'the ｍｅｄｉｃ`s  cured\tcubes'])
      expect(idsFor(typed)).toEqual(clean);
  });

  it('keeps to one game when asked', () => {
    const hotZone = 'hot-zone-north-america';
    expect(idsFor('researcher', { ruleset: hotZone })[0]).toBe('role.researcher.own-turn');
    expect(idsFor('researcher', { ruleset: 'base' })).not.toContain('role.researcher.own-turn');
    expect(idsFor('scientist', { ruleset: hotZone })).not.toContain('role.scientist.cure');
  });

  it.each([
    ['how many cards can the archivist hold', 'role.archivist.hand'],
    ['how do we cure purple', 'mutation.cure'],
    ['which color is the virulent strain', 'strain.color'],
    ['can five people play', 'setup.five-players'],
    ['we ran out of blue', 'ending.cubes'],
  ])('answers "%s" in On the Brink, named by its id or a table', (question, id) => {
    const table = createGame({ ruleset: 'on-the-brink', seed: 1, players: 5 });
    expect(idsFor(question, { ruleset: 'on-the-brink', limit: 3 })).toContain(id);
    expect(idsFor(question, { ruleset: table })).toEqual(idsFor(question, { ruleset: 'on-the-brink' }));
  });

  it('searches every game unless one is named', () => {
    expect(idsFor('archivist')[0]).toMatch(/^role.archivist/);
    expect(findRules('archivist', { ruleset: 'base' })).toEqual([]);
  });

  it('gives the rules with the numbers of the table', () => {
    const table = createGame({ seed: 1, players: 2, variant: { handLimit: 9 } });
    expect(findRules('how many cards can I hold', { ruleset: table })[0].text).toContain('at most 9 cards');
  });

  it('returns five rules, or as many as the limit', () => {
    expect(idsFor('cube')).toHaveLength(5);
    expect(idsFor('cube', { limit: 12 }).slice(0, 5)).toEqual(idsFor('cube'));
    expect(idsFor('cube', { limit: 12 })).toHaveLength(12);
  });

  it.each(['', '???', 'what is the', 'xylophone', '__proto__'])('finds nothing for "%s"', (question) => {
    expect(findRules(question)).toEqual([]);
  });

  it.each([
    [[7], 'invalid-argument', 'question'],
    [['cube '.repeat(101)], 'invalid-argument', 'question'],
    [['cube', { limit: 0 }], 'invalid-options', 'limit'],
    [['cube', { ruleset: 'chess' }], 'invalid-argument', 'ruleset'],
    [['cube', { limt: 3 }], 'invalid-options', 'limt'],
    [['cube', { language: 'de' }], 'invalid-options', 'language'],
    [['cube', null], 'invalid-options', ''],
  ])('refuses bad input, case %#', (input, code, path) => {
    expect(() => findRules(...input)).toThrow(expect.objectContaining({ code, path }));
  });
});

describe('disputes', () => {
  it('are plain JSON, frozen all the way down', () => {
    expect(thaw(disputes)).toStrictEqual(disputes);
    expect([...objectsIn(disputes)].filter((part) => !Object.isFrozen(part))).toEqual([]);
  });

  it('of one game cite only its rules', () => {
    const ruleset = 'hot-zone-north-america';
    const own = listDisputes({ ruleset });
    expect(own.map(({ id }) => id)).toContain('last-cube');
    expect(own.map(({ id }) => id)).not.toContain('purple-needs-cure');
    expect(rulesOf(ruleset).map(({ id }) => id)).toEqual(
      expect.arrayContaining(own.flatMap(({ rules }) => rules)),
    );
    expect(listDisputes()).toBe(disputes);
  });

  it('can each be found by its question', () => {
    expect(answered(disputes.map(({ question, rules }) => [question, ...rules]))).toBe(disputes.length);
  });
});
