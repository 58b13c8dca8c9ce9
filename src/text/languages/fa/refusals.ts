import { LONGEST_LIST } from '../../../model/action-fields.js';
import type { Expected } from '../../../model/refusal.js';
import { isolated } from '../../speak/namer.js';
import type { Refusals } from '../../phrasebook/phrasebook.js';
import { actionCount, cardAsObject, cards, digits, theCard, titled } from './grammar.js';

const EXPECTED: Readonly<Record<Exclude<Expected, 'nothing'>, string>> = {
  object: 'یک شیء',
  'action-type': 'یک نوع اقدام',
  city: 'یکی از شهرهای این بازی',
  color: 'یکی از رنگ‌های این بازی',
  seat: 'جایگاه یکی از بازیکنان',
  event: 'یکی از رویدادهای این بازی',
  card: 'یکی از کارت‌های این بازی',
  crisis: 'یکی از بحران‌های این بازی',
  list: `فهرستی با حداکثر ${digits(LONGEST_LIST)} عضو`,
  role: 'یکی از نقش‌های این بازی',
  dish: 'یکی از ظرف‌های آزمایشگاه',
  line: 'یکی از خط‌های پژوهش',
  'lab-place': 'یک ظرف یا خط پژوهش',
  'move-type': 'یکی از راه‌های جابه‌جایی',
  count: 'تعدادی ممکن',
  true: 'مقدار درست',
};

const PARTS = { color: 'رنگ', city: 'شهر', dish: 'ظرف' };

export const refusals: Partial<Refusals> = {
  'malformed-action': ({ path, expected, found }) => {
    if (expected === 'nothing') return `این اقدام فیلدی به نام «${isolated(path)}» ندارد`;
    const subject = path ? `فیلد «${isolated(path)}»` : 'اقدام';
    return `${subject} باید ${EXPECTED[expected]} باشد، اما ${found === null ? 'داده نشده' : isolated(found)} است`;
  },
  'not-in-ruleset': ({ action }) => `در این بازی ${titled(action)} وجود ندارد`,
  'not-a-city-card': ({ card }) => `کارت ${titled(card)} کارت شهر نیست، اما اینجا کارت شهر لازم است`,
  'game-over': () => 'بازی تمام شده است',
  'no-seat': () => 'فقط بازیکنان این بازی می‌توانند اقدام کنند',
  'wrong-seat': ({ player }) => `این تصمیم با ${player} است`,
  'must-discard': ({ player, count }) => `ابتدا ${player} باید ${cards(count)} بسوزاند`,
  'must-choose-crisis': ({ player }) => `ابتدا ${player} باید انتخاب کند که کدام کارت اول اجرا شود`,
  'actions-remain': ({ player, count }) =>
    `${player} هنوز ${actionCount(count)} دارد و باید اقدام کند یا به اقدام‌هایش پایان دهد`,
  'no-actions-left': ({ player }) => `برای ${player} در این نوبت اقدامی باقی نمانده است`,
  'no-discard-due': () => 'فقط کسی که بیش از حد مجاز کارت دارد می‌تواند کارت بسوزاند',
  'no-crisis-choice': () => 'اکنون کارت کشیده‌شده‌ای برای انتخاب نیست',
  'event-inside-epidemic': ({ card }) => `${cardAsObject(card)} نمی‌توان در میانهٔ همه‌گیری بازی کرد`,
  'event-inside-infect-step': ({ card }) =>
    `${cardAsObject(card)} نمی‌توان در میانهٔ مرحلهٔ آلوده کردن شهرها بازی کرد`,
  'card-not-held': ({ player, card }) => `${player} ${cardAsObject(card)} در دست ندارد`,
  'card-not-offered': ({ player, card }) => `${player} ${cardAsObject(card)} پیشنهاد نکرده است`,
  'event-not-held': ({ card }) => `هیچ‌کس ${cardAsObject(card)} ندارد`,
  'role-required': ({ role }) => `فقط ${role} می‌تواند این کار را انجام دهد`,
  'already-there': ({ player, city }) => `${player} هم‌اکنون در ${city} است`,
  'not-linked': ({ from, to }) => `${to} به ${from} متصل نیست`,
  'no-station': ({ city }) => `${city} ایستگاه تحقیقاتی ندارد`,
  'station-exists': ({ city }) => `${city} از قبل ایستگاه تحقیقاتی دارد`,
  'must-move-station': ({ count }) =>
    `هر ${digits(count)} ایستگاه تحقیقاتی ساخته شده است؛ یکی را برای انتقال انتخاب کنید`,
  'stations-remain': ({ count }) =>
    `تا وقتی ${digits(count)} ایستگاه ساخته‌نشده باقی است، نمی‌توان ایستگاهی را منتقل کرد`,
  'no-cubes': ({ city, color }) => `در ${city} هیچ مکعبی به رنگ ${color} وجود ندارد`,
  'share-with-self': () => 'تبادل دانش باید میان دو بازیکن متفاوت باشد',
  'share-without-current-player': ({ player }) => `نوبت ${player} است و خود او باید کارت را بدهد یا بگیرد`,
  'not-together': ({ giver, taker }) => `${giver} و ${taker} در یک شهر نیستند`,
  'card-must-match': ({ card, city }) =>
    `اینجا فقط ${cardAsObject(city)} می‌توان مبادله کرد، نه ${cardAsObject(card)}`,
  'colors-differ': ({ card, city }) => `${theCard(card)} هم‌رنگ ${city} نیست`,
  'part-needed': ({ action, part }) => `برای ${titled(action)} اینجا باید ${PARTS[part]} را مشخص کرد`,
  'part-unwanted': ({ action, part }) => `برای ${titled(action)} اینجا نباید ${PARTS[part]} را مشخص کرد`,
  'teammate-required': ({ player }) => `نوبت ${player} است و باید یک هم‌تیمی را نام ببرد`,
  'out-of-reach': ({ city, player }) => `${city} در دسترس ${player} نیست`,
  untreatable: ({ color }) => `بیماری ${color} درمان‌پذیر نیست`,
  'player-deck-empty': () => 'دسته کارت بازیکنان خالی است',
  'wrong-cure-mix': ({ role, color }) => `${role} با این کارت‌ها نمی‌تواند داروی بیماری ${color} را کشف کند`,
  'too-few-infected-cities': ({ count, color }) =>
    `دست‌کم ${cards(count)} باید از شهرهایی باشد که مکعب ${color} دارند`,
  'not-cured': ({ color }) => `داروی بیماری ${color} هنوز کشف نشده است`,
  'already-cured': ({ color }) => `داروی بیماری ${color} قبلاً کشف شده است`,
  'wrong-card-count': ({ color, count }) =>
    `برای کشف داروی بیماری ${color} دقیقاً ${cards(count)} شهر لازم است`,
  'wrong-color': ({ card, color }) => `رنگ ${theCard(card)} ${color} نیست`,
  'duplicate-card': ({ card }) => `${theCard(card)} دو بار ذکر شده است`,
  'not-in-player-discard': ({ card }) => `${theCard(card)} در میان کارت‌های سوختهٔ بازیکنان نیست`,
  'crisis-not-drawn': ({ card }) => `${theCard(card)} جزو کارت‌های قابل انتخاب نیست`,
  'power-used': ({ role }) => `${role} این کار را در این نوبت انجام داده است`,
  'action-phase-over': ({ action }) => `${titled(action)} فقط پیش از کشیدن کارت‌های این نوبت ممکن است`,
  'already-in-force': ({ card }) => `${theCard(card)} هم‌اکنون برقرار است`,
};
