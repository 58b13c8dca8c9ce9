// Sentences whose grammar depends on what is put into them.
import { check, createPosition } from 'pandemic-rules';
import { en } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { fa } from 'pandemic-rules/text/fa';
import { fr } from 'pandemic-rules/text/fr';
import { ja } from 'pandemic-rules/text/ja';
import { describe, expect, test } from 'vitest';

const [DISPATCHER, EXPERT, RESEARCHER] = [0, 1, 2];
const table = createPosition({
  players: [{ role: 'dispatcher' }, { role: 'operations-expert' }, { role: 'researcher' }],
});

const shared = (giver, taker) => ({ type: 'card-shared', card: 'milan', giver, taker });
const moved = (player, from, to, by) => ({ type: 'pawn-moved', player, from, to, by });
const treated = (count, color) => ({ type: 'cubes-removed', city: 'cairo', color, count, by: 'treat' });
const drawn = (card) => ({ type: 'card-drawn', player: RESEARCHER, card });

describe('effects', () => {
  test.each(
    [
      [en, treated(1, 'black'), 'The Dispatcher treats 1 black cube in Cairo.'],
      [en, treated(3, 'black'), 'The Dispatcher treats 3 black cubes in Cairo.'],
      [en, drawn('epidemic'), 'The Researcher draws an Epidemic card.'],
      [en, drawn(null), 'The Researcher draws a card.'],
      [de, shared(RESEARCHER, EXPERT), 'Die Forscherin gibt dem Betriebsexperten die Karte Mailand.'],
      [de, shared(EXPERT, RESEARCHER), 'Der Betriebsexperte gibt der Forscherin die Karte Mailand.'],
      [de, treated(1, 'red'), 'Der Logistiker entfernt 1 roten Würfel aus Kairo.'],
      [de, treated(2, 'red'), 'Der Logistiker entfernt 2 rote Würfel aus Kairo.'],
      [
        fr,
        moved(EXPERT, 'algiers', 'cairo', 'drive'),
        'L’Expert aux opérations va d’Alger au Caire en voiture.',
      ],
      [fr, moved(RESEARCHER, 'cairo', 'lima', 'dispatch'), 'La Chercheuse est dépêchée du Caire à Lima.'],
      [fr, shared(RESEARCHER, DISPATCHER), 'La Chercheuse donne la carte Milan au Répartiteur.'],
      [fr, shared(DISPATCHER, EXPERT), 'Le Répartiteur donne la carte Milan à l’Expert aux opérations.'],
      [fr, treated(2, 'black'), 'Le Répartiteur retire 2 cubes noirs du Caire.'],
      [fr, { type: 'disease-eradicated', color: 'black' }, 'La maladie noire est éradiquée\u00a0!'],
      [
        fr,
        { ...treated(1, 'red'), by: 'medic' },
        'Sans dépenser d’action, le Médecin retire 1 cube rouge du Caire.',
      ],
      [fa, treated(3, 'black'), 'مسئول اعزام ۳ مکعب مشکی را در قاهره درمان کرد.'],
      [fa, drawn('tehran'), 'پژوهشگر کارت تهران را کشید.'],
      [fa, drawn(null), 'پژوهشگر یک کارت کشید.'],
      [ja, shared(RESEARCHER, DISPATCHER), '研究員が通信指令員にミラノのカードを渡しました。'],
      [ja, drawn(null), '研究員がカードを1枚引きました。'],
    ].map(([language, effect, sentence]) => [sentence, language, effect]),
  )('%s', (sentence, language, effect) => {
    expect(language.effect(table, effect)).toBe(sentence);
  });
});

describe('actions', () => {
  const share = (giver, taker) => ({ type: 'share-knowledge', card: 'atlanta', giver, taker });
  const remote = (...colors) => ({
    type: 'remote-treatment',
    cubes: colors.map((color) => ({ city: 'lima', color })),
  });

  test.each([
    ['Drive to Chicago', en, { type: 'drive', to: 'chicago' }],
    ['Drive to Chicago', en, { type: 'drive', to: 'chicago', pawn: DISPATCHER }],
    ['Drive the Researcher to Chicago', en, { type: 'drive', to: 'chicago', pawn: RESEARCHER }],
    ['Dispatch the Dispatcher to Lima', en, { type: 'dispatch', to: 'lima', pawn: DISPATCHER }],
    ['Give the Dispatcher’s Atlanta card to the Researcher', en, share(DISPATCHER, RESEARCHER)],
    ['Give the Researcher’s Atlanta card to the Dispatcher', en, share(RESEARCHER, DISPATCHER)],
    ['Den Betriebsexperten nach Miami fahren', de, { type: 'drive', to: 'miami', pawn: EXPERT }],
    ['Die Karte Atlanta vom Betriebsexperten an den Logistiker geben', de, share(EXPERT, DISPATCHER)],
    ['Die Karte Atlanta von der Forscherin an den Logistiker geben', de, share(RESEARCHER, DISPATCHER)],
    ['Play Remote Treatment: remove 2 red cubes from Lima', en, remote('red', 'red')],
    ['Play Remote Treatment: remove a red cube and a blue cube from Lima', en, remote('red', 'blue')],
    ['„Fernbehandlung“ spielen: 2 rote Würfel aus Lima entfernen', de, remote('red', 'red')],
    ['Jouer Traitement à distance\u00a0: retirer 2 cubes rouges de Lima', fr, remote('red', 'red')],
    ['「遠隔治療」を使い、リマから赤の病原体コマ2個を取り除く', ja, remote('red', 'red')],
    ['استفاده از «درمان از راه دور»: برداشتن ۲ مکعب قرمز از لیما', fa, remote('red', 'red')],
    [
      'چیدن کارت‌ها از بالا به پایین: لیما، پاریس و توکیو',
      fa,
      { type: 'arrange-forecast', order: ['lima', 'paris', 'tokyo'] },
    ],
    ['Aller à La Havane en vol direct', fr, { type: 'direct-flight', to: 'havana' }],
  ])('%s', (label, language, action) => expect(language.action(table, action)).toBe(label));
});

describe('refusals', () => {
  const refusal = check(table, { type: 'drive', to: 'cairo' });

  test('in English are the message itself', () => expect(en.refusal(refusal)).toBe(refusal.message));

  test.each([
    ['Kairo ist nicht mit Atlanta verbunden', de],
    ['Aucune liaison ne relie Atlanta au Caire', fr],
    ['قاهره به آتلانتا متصل نیست', fa],
    ['カイロはアトランタに隣接していません', ja],
  ])('%s', (sentence, language) => expect(language.refusal(refusal)).toBe(sentence));

  test.each([
    ['「静かな夜」の効果がまだ残っています', ja, 'quiet-night-waiting'],
    ['در لیما هیچ مکعبی به رنگ قرمز وجود ندارد', fa, 'no-cubes'],
  ])('%s', (sentence, language, code) => {
    expect(language.refusal({ code, params: { city: 'lima', color: 'red' } })).toBe(sentence);
  });

  test('in Persian isolate the Latin text that they quote', () => {
    expect(fa.refusal(check(table, { type: 'drive', to: 'oz' }))).toMatch(/\u2068to\u2069.*\u2068"oz"\u2069/);
  });
});

describe('a description', () => {
  test('follows the ruleset', () => {
    expect(en.describe('researcher')).toContain('can also take one');
    expect(en.describe('researcher', 'hot-zone-north-america')).not.toContain('take');
  });

  test('of a card that the game lacks has the numbers of its own game', () => {
    expect(en.describe('limited-options')).toBe('Until the next crisis, the hand limit is 5.');
  });

  test.each([
    ['Die Stadt des Spielers am Zug bestimmt die Farbe', de, 'contamination'],
    ['d’un seul coup tous les cubes d’une couleur', fr, 'medic'],
    ['qui se trouve dans la même ville', fr, 'researcher'],
    ['同じ色の病原体コマ', ja, 'medic'],
  ])('leaves no doubt: %s', (words, language, id) => expect(language.describe(id)).toContain(words));
});
