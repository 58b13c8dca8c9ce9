import type { Need } from '../../../model/need.js';
import { isolated } from '../../speak/namer.js';
import type { EntryPhrases, FieldNames, Impossibilities, Needs } from '../../phrasebook/tabletop.js';
import { cards, digits, theCard } from './grammar.js';

const WANTED: Readonly<Record<Need['kind'], string>> = {
  'player-card': 'کارت‌های بازیکنان این بازی',
  'top-infection-card': 'کارت‌های سرایتی که اکنون ممکن است بیاید',
  'bottom-infection-card': 'کارت‌های سرایتی که اکنون ممکن است بیاید',
  strain: 'رنگ‌هایی که بیشترین مکعب را دارند',
};

export const needs: Needs = {
  'player-card': ({ player }) =>
    player ? `${player} کدام کارت را گرفت؟` : 'کدام کارت از دسته کارت بازیکنان کشیده شد؟',
  'top-infection-card': () => 'کدام کارت سرایت از روی دسته کشیده شد؟',
  'bottom-infection-card': () => 'کدام کارت سرایت از زیر دسته کشیده شد؟',
  strain: () => 'مکعب‌های این رنگ‌ها برابر است. قرعه بکشید: کدام یک سویهٔ مهلک شد؟',
};

export const impossible: Impossibilities = {
  'not-in-deck': ({ found, kind }) => `${isolated(found)} جزو ${WANTED[kind]} نیست`,
  'left-over': ({ found }) => `${isolated(found)} اضافه است: کارت دیگری کشیده نمی‌شود`,
  'in-hand': ({ card, player }) => `${theCard(card)} نزد ${player} است`,
  'in-player-discard': ({ card }) => `${theCard(card)} در میان کارت‌های سوختهٔ بازیکنان است`,
  'in-infection-discard': ({ card }) => `${theCard(card)} در میان کارت‌های سوختهٔ سرایت است`,
  'out-of-game': ({ card }) => `${theCard(card)} از بازی خارج شده است`,
  'already-drawn': ({ card }) => `${theCard(card)} قبلاً کشیده شده است`,
  'still-in-deck': ({ card }) => `${theCard(card)} هنوز در دسته است`,
  'not-on-top': ({ card, count }) => `${theCard(card)} زیر دست‌کم ${cards(count)} سرایت دیگر است`,
  'not-at-bottom': ({ card, count }) => `${theCard(card)} روی دست‌کم ${cards(count)} سرایت دیگر است`,
  'not-in-this-pile': ({ card, count }) =>
    `${theCard(card)} هنوز نمی‌تواند بیاید: در ${cards(count)} باقی‌ماندهٔ بخش بالایی دسته چنین کارتی نیست`,
  'none-left': ({ card }) => `${theCard(card)} نمی‌تواند بیاید: همهٔ کارت‌های این نوع کشیده شده‌اند`,
  'not-dealt': ({ card }) => `${theCard(card)} هرگز در دست آغازین نیست`,
};

export const entries: EntryPhrases = {
  setup: 'چیدمان',
  'starting-hand': 'دست آغازین',
  draw: 'کشیدن کارت',
  infect: 'آلوده کردن شهرها',
  look: (role) => `نگاه ${role} به کارت‌ها`,
  cubes: (count) => `${digits(count)} مکعب`,
  correction: 'تصحیح',
  unchanged: 'بدون تغییر',
  becomes: (from, to) => `از ${from} به ${to}`,
  changes: (changes) => changes.join('؛ '),
  yes: 'بله',
  no: 'خیر',
  pile: (depth) => `بخش ${digits(depth)} از بالا`,
  layer: (depth) => `لایهٔ ${digits(depth)} از بالا`,
  onTop: 'روی دسته',
  shuffled: 'دسته کارت سرایت بُر خورد',
  infected: 'آلوده شد',
  bottom: 'از زیر دسته',
  forecast: 'کارت‌های سرایت بعدی',
  setAside: 'کنار گذاشته شد',
  returned: 'به کارت‌های سوخته برگشت',
  rateSteps: 'خانه‌های اضافه در مسیر نرخ سرایت',
  playerCards: 'کارت‌های کشیده‌شدهٔ بازیکنان',
  nextPlayerCards: 'کارت‌های بعدی بازیکنان',
  other: 'کارت دیگر',
  usual: 'طبق نشانگر',
  cardsPerDraw: 'تعداد کارت در هر نوبت',
  inTurn: (turn, entry) => `«${entry}» در نوبت ${digits(turn)}`,
  numbered: (index, entry) => `ثبت ${digits(index)} («${entry}»)`,
  conflict: (entry, why) => `${entry} با بقیه نمی‌خواند. ${why}.`,
  incomplete: 'یک کارت کم دارد',
  overtaken: (part) => `این مورد دیگر مانند زمان تصحیح نیست: ${part}`,
  closed: 'تا آن زمان بازی تمام شده است یا کارتی هنوز منتظر انتخاب است',
  contradiction: (part) => `این مورد با بقیهٔ میز تناقض دارد: ${part}`,
  miscounted: 'بخش‌های دسته کارت بازیکنان با کارت‌های باقی‌مانده نمی‌خواند',
};

export const fields: FieldNames = {
  actionsLeft: 'اقدام‌های مانده',
  player: 'نوبت',
  number: 'شمارهٔ نوبت',
  phase: 'مرحلهٔ نوبت',
  action: 'اقدام‌ها',
  intensify: 'تشدید',
  infected: 'کارت‌های سرایت روشده',
  role: 'نقش',
  city: 'مهره',
  players: 'بازیکنان',
  cubes: 'مکعب‌ها',
  diseases: 'بیماری',
  stations: 'ایستگاه تحقیقاتی',
  size: 'کارت‌ها',
  crises: 'بحران‌ها',
  events: 'رویدادها',
  difficulty: 'دشواری',
  variant: 'گونهٔ بازی',
  outcome: 'پایان بازی',
  bonus: 'کارت‌های جایزه',
  doses: 'دوزهای واکسن',
  factories: 'دوزهای کارخانه',
  quarantines: 'نشانگر قرنطینه',
  markers: 'نشانگرهای قرنطینهٔ بازی',
  delayed: 'در انتظار شیوع',
};
