// A translator's tool. docs/contributing.md gives the procedure.
import { writeFileSync } from 'node:fs';
import { ENTRIES } from '../../../src/rulebook/entries/index.js';
import { findRules } from '../../../src/rulebook/index.js';
import { en } from '../../../src/rulebook/languages/en/index.js';
import { TRANSLATIONS } from './languages.js';
import { faults, missing, stale, unanswered } from './review.js';
import { ENGLISH, stampOf, unitsOf } from './units.js';

const USAGE = `Usage: npm run translate -- TAG [COMMAND]

  TAG                  what is missing, stale or wrong, and how well the search does
  TAG english PART     the English of what is missing or stale in a chapter, "disputes" or "phrases"
  TAG compare PART     the English and the translation of that part, line by line
  TAG stamp            stamp what has no stamp yet
  TAG stamp KEY…       stamp these again, once they have been checked against today's English`;

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

const partOf = (key: string): string => ENTRIES[key]?.chapter ?? `${key.split('.')[0]}s`;
const PARTS = [...new Set([...ENGLISH.keys()].map(partOf))];

function within(part: string, keys: string[]): string[] {
  if (!PARTS.includes(part)) fail(`Expected one of ${PARTS.join(', ')}.`);
  return [...ENGLISH.keys()].filter((key) => partOf(key) === part && keys.includes(key));
}

function status(translation): void {
  const { language, stamps, questions } = translation;
  const gaps = missing(translation);
  for (const part of new Set(gaps.map(partOf)))
    console.log(`Missing in ${part}: ${within(part, gaps).length}`);
  const [changed, unstamped] = [true, false].map((had) =>
    stale(translation).filter((key) => key in stamps === had),
  );
  if (unstamped.length > 0) console.log(`Not stamped yet: ${unstamped.length}`);
  for (const key of changed) console.log(`The English has changed: ${key}`);
  const wrong = faults(translation);
  for (const fault of wrong) console.log(fault);
  if (wrong.some((fault) => /well-formed|placeholders/.test(fault))) return;
  for (const [question, ...ids] of unanswered(translation, questions.TUNING)) {
    const found = findRules(question, { language, limit: 3 }).map(({ id }) => id);
    console.log(`"${question}" wants ${ids.join(' or ')}, and finds ${found.join(', ') || 'nothing'}`);
  }
  for (const [name, list] of Object.entries(questions)) {
    const [three, first] = [3, 1].map((limit) => list.length - unanswered(translation, list, limit).length);
    console.log(`${name}: of ${list.length} questions, ${three} among the first three, ${first} first`);
  }
}

/** In the shape of a translation's file. */
function english(translation, part: string): void {
  for (const key of within(part, [...missing(translation), ...stale(translation)])) {
    const id = key in ENTRIES ? key : key.slice(key.indexOf('.') + 1);
    const [question, answer] = ENGLISH.get(key);
    const words = en.rules[key] ?? (part === 'disputes' ? { question, answer } : en.phrases[id]);
    console.log(`'${id}': ${JSON.stringify(words)},`);
  }
}

function compare({ language }, part: string): void {
  const units = unitsOf(language);
  for (const key of within(part, [...units.keys()])) {
    console.log(`\n${key}`);
    ENGLISH.get(key).forEach((message, index) => console.log(`  ${message}\n  ${units.get(key)[index]}`));
  }
}

function stamp({ language, stamps, stampFile }, ...named: string[]): void {
  const units = unitsOf(language);
  const keys = [...ENGLISH.keys()].filter((key) => units.has(key));
  const unknown = named.find((key) => !keys.includes(key));
  if (unknown) fail(`${unknown} is not translated.`);
  const fresh = named.length > 0 ? named : keys.filter((key) => !(key in stamps));
  const next = keys.map((key) => [key, fresh.includes(key) ? stampOf(key) : stamps[key]]);
  writeFileSync(stampFile, `${JSON.stringify(Object.fromEntries(next), null, 2)}\n`);
  console.log(`Stamped: ${fresh.length}`);
}

const [tag, command = 'status', ...rest] = process.argv.slice(2);
const translation = TRANSLATIONS.find((each) => each.tag === tag);
const run = new Map(Object.entries({ status, english, compare, stamp })).get(command);
if (!translation || !run) fail(USAGE);
run(translation, ...rest);
