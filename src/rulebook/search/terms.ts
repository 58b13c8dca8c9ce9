// Turns a player's question and the text of a rule into the same search terms.
import { stem } from 'porter2';

const STOP_WORDS = new Set(
  wordsOf(`a about allowed am an and are as at be been but by can could did do does don for from get gets got had happen
    happens has have how i if in into is it its just me mean much must my of on or our please rule rules s should so t
    than that the their them then there these they this those to us was we were what whats where which will with work
    works would you your`),
);

/** Under each word of the rulebook, the other words that players have for it, and its irregular forms. */
const SYNONYMS: Readonly<Record<string, string>> = {
  build: 'built construct',
  city: 'town',
  color: 'colour colours blue yellow black red',
  cube: 'token',
  cure: 'vaccine',
  disease: 'virus illness',
  draw: 'drew drawn pull',
  eradicate: 'wipe eliminate sunset',
  flight: 'fly flew flown flies plane',
  give: 'gave given trade swap exchange transfer',
  hold: 'held carry',
  limit: 'max maximum cap',
  immediately: 'instantly straight',
  link: 'adjacent neighbor neighbour connected nearby surrounding',
  lose: 'lost loss defeat fail',
  move: 'travel walk',
  operations: 'ops',
  outbreak: 'explode overflow',
  pawn: 'meeple figure',
  remove: 'clear',
  player: 'people person',
  reveal: 'flip',
  role: 'character',
  shield: 'protect block prevent immune',
  shuffle: 'reshuffle',
  spend: 'spent pay cost',
  start: 'begin beginning initial setup',
  station: 'lab laboratory center centre cdc',
  take: 'took taken',
  teammate: 'friend partner buddy someone somebody wife husband mate',
  treat: 'heal',
  win: 'won victory beat',
  two: '2 twice double',
  three: '3',
  four: '4',
  five: '5',
  six: '6',
  seven: '7',
  eight: '8 8th eighth',
  fourth: '4th',
  fifth: '5th',
  seventh: '7th',
};

const TERM_OF_SYNONYM = new Map(
  Object.entries(SYNONYMS).flatMap(([word, others]) =>
    wordsOf(others).map((other) => [stem(other), stem(word)]),
  ),
);

function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function termOf(word: string): string {
  const root = stem(word);
  return TERM_OF_SYNONYM.get(root) ?? root;
}

/**
 * The stems of a text's words, whatever their case and accents, with one stem for all synonyms. Each two stems
 * that follow each other in a clause are a term too, so that "player deck" counts for more than its words apart.
 */
export function termsOf(text: string): string[] {
  return text.split(/[,.;:?!]/).flatMap((clause) => {
    const terms = wordsOf(clause)
      .filter((word) => !STOP_WORDS.has(word))
      .map(termOf);
    return [...terms, ...terms.slice(1).map((term, index) => `${terms[index]} ${term}`)];
  });
}
