import { LONGEST_LIST } from '../../../model/action-fields.js';
import type { Expected, Reason } from '../../../model/refusal.js';
import { sayRefusal } from '../../entry.js';
import type { Refusals } from '../../phrasebook.js';
import { actionCount, cardAsObject, cards, digits, isolated, list, theCard, titled } from './grammar.js';
import { name } from './names.js';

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
};

const REFUSALS: Refusals = {
  'malformed-action': ({ path, expected, found }) => {
    if (expected === 'nothing') return `این اقدام فیلدی به نام «${isolated(path)}» ندارد`;
    const subject = path ? `فیلد «${isolated(path)}»` : 'اقدام';
    return `${subject} باید ${EXPECTED[expected]} باشد، اما ${found === null ? 'داده نشده' : isolated(found)} است`;
  },
  'not-in-ruleset': ({ action }) => `در این بازی ${titled(action)} وجود ندارد`,
  'not-a-city-card': ({ card }) => `کارت ${titled(card)} رویداد است، اما اینجا کارت شهر لازم است`,
  'game-over': () => 'بازی تمام شده است',
  'no-seat': () => 'فقط بازیکنان این بازی می‌توانند اقدام کنند',
  'wrong-seat': ({ role }) => `این تصمیم با ${name(role)} است`,
  'must-discard': ({ role, count }) => `ابتدا ${name(role)} باید ${cards(count)} بسوزاند`,
  'must-arrange-forecast': ({ role }) => `ابتدا ${name(role)} باید ترتیب کارت‌های پیش‌بینی را تعیین کند`,
  'must-choose-crisis': ({ role }) => `ابتدا ${name(role)} باید انتخاب کند که کدام بحران اول اجرا شود`,
  'actions-remain': ({ role, count }) =>
    `${name(role)} هنوز ${actionCount(count)} دارد و باید اقدام کند یا به اقدام‌هایش پایان دهد`,
  'no-actions-left': ({ role }) => `برای ${name(role)} در این نوبت اقدامی باقی نمانده است`,
  'no-discard-due': () => 'فقط کسی که بیش از حد مجاز کارت دارد می‌تواند کارت بسوزاند',
  'no-forecast-open': () => 'اکنون کارتی از پیش‌بینی برای چیدن وجود ندارد',
  'no-crisis-choice': () => 'اکنون دو بحران برای انتخاب وجود ندارد',
  'event-inside-epidemic': ({ card }) => `${cardAsObject(card)} نمی‌توان در میانهٔ همه‌گیری بازی کرد`,
  'event-inside-infect-step': ({ card }) =>
    `${cardAsObject(card)} نمی‌توان در میانهٔ مرحلهٔ آلوده کردن شهرها بازی کرد`,
  'card-not-held': ({ role, card }) => `${name(role)} ${cardAsObject(card)} در دست ندارد`,
  'event-not-held': ({ card }) => `هیچ‌کس ${cardAsObject(card)} ندارد`,
  'role-required': ({ role }) => `فقط ${name(role)} می‌تواند این کار را انجام دهد`,
  'already-there': ({ role, city }) => `${name(role)} هم‌اکنون در ${name(city)} است`,
  'not-linked': ({ from, to }) => `${name(to)} به ${name(from)} متصل نیست`,
  'flights-grounded': () => 'پروازها متوقف شده‌اند و تا بحران بعدی پرواز مستقیم و چارتر ممکن نیست',
  'dispatcher-drives-only': () => 'در این بازی، مسئول اعزام مهرهٔ هم‌تیمی را فقط با خودرو می‌برد، نه با پرواز',
  'no-pawn-there': ({ city }) => `در ${name(city)} مهرهٔ دیگری نیست`,
  'flight-used': () => 'کارشناس عملیات پرواز این نوبتش را انجام داده است',
  'no-station': ({ city }) => `${name(city)} ایستگاه تحقیقاتی ندارد`,
  'station-exists': ({ city }) => `${name(city)} از قبل ایستگاه تحقیقاتی دارد`,
  'must-move-station': ({ count }) =>
    `هر ${digits(count)} ایستگاه تحقیقاتی ساخته شده است؛ یکی را برای انتقال انتخاب کنید`,
  'stations-remain': ({ count }) =>
    `تا وقتی ${digits(count)} ایستگاه ساخته‌نشده باقی است، نمی‌توان ایستگاهی را منتقل کرد`,
  'no-cubes': ({ city, color }) => `در ${name(city)} هیچ مکعب ${name(color)} وجود ندارد`,
  'only-one-cube': ({ city, color }) => `در ${name(city)} فقط یک مکعب ${name(color)} وجود دارد`,
  'board-empty': () => 'هیچ مکعبی روی صفحه نیست',
  'wrong-cube-count': ({ count }) => `برای «درمان از راه دور» باید دقیقاً ${digits(count)} مکعب انتخاب کنید`,
  'share-with-self': () => 'تبادل دانش باید میان دو بازیکن متفاوت باشد',
  'share-without-current-player': ({ role }) => `نوبت ${name(role)} است و خود او باید کارت را بدهد یا بگیرد`,
  'not-together': ({ giver, taker }) => `${name(giver)} و ${name(taker)} در یک شهر نیستند`,
  'card-must-match': ({ card, city }) =>
    `اینجا فقط ${cardAsObject(city)} می‌توان مبادله کرد، نه ${cardAsObject(card)}`,
  'already-cured': ({ color }) => `داروی بیماری ${name(color)} قبلاً کشف شده است`,
  'wrong-card-count': ({ count }) => `برای کشف این دارو دقیقاً ${cards(count)} شهر لازم است`,
  'wrong-color': ({ card, color }) => `رنگ ${theCard(card)} ${name(color)} نیست`,
  'duplicate-card': ({ card }) => `${theCard(card)} دو بار ذکر شده است`,
  'event-already-stored': ({ card }) => `${theCard(card)} از قبل ذخیره شده است و اول باید بازی شود`,
  'not-in-player-discard': ({ card }) => `${theCard(card)} در میان کارت‌های سوختهٔ بازیکنان نیست`,
  'not-in-infection-discard': ({ city }) => `${theCard(city)} در میان کارت‌های سوختهٔ سرایت نیست`,
  'quiet-night-waiting': () => 'یک شب آرام از قبل در پیش است',
  'infection-deck-empty': () => 'دسته کارت سرایت خالی است و پیش‌بینی چیزی برای نشان دادن ندارد',
  'wrong-forecast-cards': ({ cards }) =>
    `هر یک از این کارت‌ها باید دقیقاً یک بار در ترتیب بیاید: ${list(cards)}`,
  'draw-has-passed': () => 'رویداد «وقت اضافه» را نمی‌توان پس از کشیدن کارت‌های این نوبت بازی کرد',
  'crisis-not-drawn': ({ card }) => `${theCard(card)} جزو دو بحران کشیده‌شده نیست`,
};

export const refusal = (reason: Reason): string => sayRefusal(REFUSALS, reason);
