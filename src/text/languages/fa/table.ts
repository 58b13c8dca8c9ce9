import type { Decisions, TablePhrases } from '../../phrasebook/phrasebook.js';
import { ending } from './effects.js';
import { actionCount, cards, cubes, digits, list, theCard, titled } from './grammar.js';

export const decisions: Partial<Decisions> = {
  action: ({ player, count }) => `برای ${player} ${actionCount(count)} باقی مانده است.`,
  draw: ({ current }) => `اکنون ${current} دو کارت از دسته کارت بازیکنان می‌کشد.`,
  crisis: () => 'اکنون بحران دوم اجرا می‌شود.',
  epidemic: () => 'اکنون یک همه‌گیری آغاز می‌شود.',
  intensify: () => 'اکنون همه‌گیری تشدید می‌شود.',
  infect: ({ infection }) =>
    `اکنون کارت سرایت ${digits(infection.card)} از ${digits(infection.of)} رو می‌شود.`,
  'quiet-night': ({ name }) =>
    `به لطف ${titled(name('one-quiet-night'))}، این بار مرحلهٔ آلوده کردن شهرها انجام نمی‌شود.`,
  discard: ({ player, count }) => `${player} باید ${cards(count)} بسوزاند.`,
  forecast: ({ player, cards }) => `${player} باید ترتیب کارت‌های پیش‌بینی را تعیین کند: ${list(cards)}.`,
  'choose-crisis': ({ player, cards }) =>
    `${player} باید انتخاب کند که کدام کارت اول اجرا شود: ${list(cards.map(titled), 'یا')}.`,
  over: ({ outcome }, scene) => ending(outcome, scene),
  mutation: () => 'اکنون رویداد جهش دوم اجرا می‌شود.',
  'choose-cube': ({ player, colors }, { here }) =>
    `${player} باید رنگ مکعبی را که از ${here} برداشته می‌شود انتخاب کند: ${list(colors, 'یا')}.`,
};

export const table: Partial<TablePhrases> = {
  field: (label, value) => `${label}: ${value}`,
  items: (items) => items.join('، '),
  aside: (item, remark) => `${item} (${remark})`,
  outOf: (count, total) => `${digits(count)} از ${digits(total)}`,
  number: digits,
  turn: (number, player) => `نوبت ${digits(number)}: ${player}`,
  cards,
  cubes,
  disease: (status, supply) => `${status}، ${digits(supply)} مکعب در انبار`,
  seat: (number) => `بازیکن ${digits(number)}`,
  player: (number, who, city) => `بازیکن ${digits(number)}: ${who}، در ${city}`,
  pile: ({ size, epidemics, crises }) => {
    const threats = [
      ...(epidemics > 0 ? [`${digits(epidemics)} همه‌گیری`] : []),
      ...(crises > 0 ? [`${digits(crises)} بحران`] : []),
    ];
    return `${cards(size)} ${threats.length > 0 ? `شامل ${list(threats)}` : 'بدون همه‌گیری'}`;
  },
  none: 'خالی',
  links: 'شهرهای مجاور',
  stored: 'رویداد ذخیره‌شده',
  topPiles: 'بخش‌های بالایی دسته',
  knownLayers: 'لایه‌های معلوم، از بالا',
  removed: 'خارج از بازی',
  crisis: 'بحران جاری',
  pastCrises: 'بحران‌های گذشته',
  pending: 'در انتظار اجرا',
  brokeOut: 'شیوع‌های این نوبت',
  infectSteps: 'مراحل باقی‌ماندهٔ آلوده کردن شهرها در این نوبت',
  quietNight: ({ name }) =>
    `به لطف ${titled(name('one-quiet-night'))}، مرحلهٔ بعدی آلوده کردن شهرها انجام نخواهد شد.`,
  flown: () => 'پرواز عملیاتی این نوبت انجام شده است.',
  color: String,
  playerCard: theCard,
  infectionCard: (city) => `کارت سرایت ${city}`,
  challenges: 'چالش‌ها',
  undecided: 'هنوز معلوم نیست',
  samples: 'نمونه‌ها',
  pastMutations: 'رویدادهای جهش گذشته',
  inForce: 'برقرار',
  used: 'استفاده‌شده در این نوبت',
  treated: 'درمان‌شده در این نوبت',
  until: (player) => `تا نوبت بعدی ${player}`,
};
