import { createGame } from 'pandemic-rules';
import { findRules, listDisputes, ruleById, rulesOf } from 'pandemic-rules/rulebook';
import { de } from 'pandemic-rules/rulebook/de';
import { fa } from 'pandemic-rules/rulebook/fa';
import { fr } from 'pandemic-rules/rulebook/fr';
import { ja } from 'pandemic-rules/rulebook/ja';
import { de as textDe } from 'pandemic-rules/text/de';
import { describe, expect, it } from 'vitest';
import { VARIED_GAMES } from './games.js';
import { TRANSLATIONS } from './translation/languages.js';
import { faults, missing, stale, unanswered } from './translation/review.js';
import { stampOf } from './translation/units.js';

/** A language with only these rules. */
const only = (language, rules) => ({ ...language, rules, disputes: {}, phrases: {} });

describe.each(TRANSLATIONS)('the rulebook in $tag', (translation) => {
  it('has the numbers and placeholders of the English', () => {
    expect(faults(translation)).toEqual([]);
  });

  it('was checked against today’s English (`npm run translate`)', () => {
    expect(stale(translation)).toEqual([]);
  });

  it('reads with no markup in every game', () => {
    const { language } = translation;
    const texts = VARIED_GAMES.flatMap((ruleset) => [
      ...rulesOf(ruleset, { language }).map(({ title, text }) => title + text),
      ...listDisputes({ ruleset, language }).map(({ question, answer }) => question + answer),
    ]);
    expect(texts.filter((text) => /[{}<>#]/.test(text.replaceAll('{Royal}', '')))).toEqual([]);
  });
});

// A translator's last step is to write the held-out questions.
for (const translation of TRANSLATIONS.filter(({ questions }) => questions.HELD_OUT.length > 0)) {
  describe(`the finished rulebook in ${translation.tag}`, () => {
    it('lacks no rule, dispute or phrase', () => {
      expect(missing(translation)).toEqual([]);
    });

    it('answers three in four of at least twenty held-out questions among its first three rules', () => {
      const { HELD_OUT } = translation.questions;
      expect(HELD_OUT.length).toBeGreaterThanOrEqual(20);
      expect(HELD_OUT.flatMap(([, ...ids]) => ids).filter((id) => !ruleById(id))).toEqual([]);
      expect(unanswered(translation, HELD_OUT).length).toBeLessThanOrEqual(HELD_OUT.length / 4);
    });
  });
}

describe('the review of a translation', () => {
  const reviewed = (tag, rules) => {
    const translation = TRANSLATIONS.find((each) => each.tag === tag);
    return { ...translation, language: only(translation.language, rules) };
  };
  const forecast = (tag, text) => {
    const examples = ruleById('event.forecast').examples.map(() => '');
    const found = faults(reviewed(tag, { 'event.forecast': { title: '', text, examples } }));
    return found.filter((fault) => fault.endsWith(text)).join();
  };

  it.each([
    ['de', 'die obersten sechs Karten', 'die obersten fünf Karten'],
    ['fr', 'les 6 premières cartes', 'les cinq premières cartes'],
    ['fa', 'شش کارت بالایی', '۵ کارت بالایی'],
    ['ja', '上から6枚を見る', '上から五枚を見る'],
  ])('finds a number that differs in %s', (tag, right, wrong) => {
    expect(forecast(tag, right)).toBe('');
    expect(forecast(tag, wrong)).toMatch(/lacks the number 6.*adds the number 5/);
  });

  it.each([
    ['höchstens 7 Karten', /placeholders/],
    ['höchstens {handLimit, number} Karten', /placeholders/],
    ['höchstens <each>{handLimit} Karten</each>', /placeholders/],
    ['höchstens <each>{handLimit, number Karten</each>', /well-formed/],
  ])('finds the fault in "%s"', (text, fault) => {
    const examples = ruleById('hand.limit').examples.map(() => '');
    expect(faults(reviewed('de', { 'hand.limit': { title: '', text, examples } }))[0]).toMatch(fault);
  });

  it('finds a missing entry, and one whose English has changed', () => {
    const translation = reviewed('de', { 'game.team': de.rules['game.team'] });
    expect(missing(translation)).toEqual(
      expect.arrayContaining(['hand.limit', 'dispute.last-cube', 'phrase.page.id']),
    );
    expect(missing(translation)).not.toContain('game.team');
    expect(stale({ ...translation, stamps: { 'game.team': stampOf('game.team') } })).toEqual([]);
    expect(stale({ ...translation, stamps: { 'game.team': stampOf('game.board') } })).toEqual(['game.team']);
  });
});

describe('the language option', () => {
  it('gives a rule in that language, with the table’s numbers', () => {
    const table = createGame({ seed: 1, players: 2, variant: { maxStations: 1 } });
    expect(ruleById('game.components', { ruleset: table, language: de }).text).toContain(
      '1 Forschungsstation,',
    );
    expect(ruleById('game.board', { language: de }).text).toContain('Hot Zone: Das Spielbrett hat 24 Städte');
    expect(findRules('Wie viele Städte?', { language: de })[0].title).toBe('Städte und ihre Karten');
  });

  it('writes numbers and names as the language does', () => {
    const language = only(fa, {
      'setup.start': { title: '{start}', text: '{handLimit, number} {setupCubes}' },
    });
    const { title, text } = ruleById('setup.start', { ruleset: 'base', language });
    expect(title).toBe('آتلانتا');
    expect(text).toMatch(/^۷ ۳\D+$/);
  });

  it('falls back on English for what a language lacks', () => {
    expect(rulesOf('base', { language: only(fa, {}) })).toEqual(rulesOf('base'));
    expect(listDisputes({ language: only(fa, {}) })).toEqual(listDisputes());
  });

  it('names the right import to whoever passes a language of the text entry', () => {
    expect(() => ruleById('hand.limit', { language: textDe })).toThrow('pandemic-rules/rulebook/de');
  });

  it.each([
    [de, 'Der Sanitäter behandelt', ['SANITÄTERS', 'sanitaeter', 'Sanita\u0308ter', 'behandeln']],
    [fr, 'L’épidémie est traitée', ['epidemies', "l'EPIDEMIE", 'traiter']],
    [fa, 'پزشک ۳ مکعب‌ها را برمی‌دارد', ['پزشك', 'مکعبها', 'مكعب ها', 'پِزشک']],
    [ja, '衛生兵はカードを捨てる', ['衛生兵について', 'ｶｰﾄﾞは？', '捨てました']],
  ])('finds a word however it is typed, case %#', (base, text, questions) => {
    const language = only(base, { 'role.medic.treat': { title: '', text } });
    for (const question of questions)
      expect(
        findRules(question, { language }).map(({ id }) => id),
        question,
      ).toContain('role.medic.treat');
  });
});
