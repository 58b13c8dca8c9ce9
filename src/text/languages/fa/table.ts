import { choiceIn, listIn } from '../../intl.js';
import type { Decisions, TablePhrases } from '../../phrasebook.js';
import { ending } from './effects.js';
import { actionCount, cards, cubes, digits, list, titled } from './grammar.js';
import { name } from './names.js';

export const decisions: Decisions = {
  action: ({ player, count }) => `برای ${name(player)} ${actionCount(count)} باقی مانده است.`,
  draw: ({ current }) => `اکنون ${name(current)} دو کارت از دسته کارت بازیکنان می‌کشد.`,
  crisis: () => 'اکنون بحران دوم اجرا می‌شود.',
  epidemic: () => 'اکنون یک همه‌گیری آغاز می‌شود.',
  intensify: () => 'اکنون همه‌گیری تشدید می‌شود.',
  infect: ({ infection }) =>
    `اکنون کارت سرایت ${digits(infection.card)} از ${digits(infection.of)} رو می‌شود.`,
  'quiet-night': () => 'به لطف «یک شب آرام»، این بار مرحلهٔ آلوده کردن شهرها انجام نمی‌شود.',
  discard: ({ player, count }) => `${name(player)} باید ${cards(count)} بسوزاند.`,
  forecast: ({ player, cards }) =>
    `${name(player)} باید ترتیب کارت‌های پیش‌بینی را تعیین کند: ${list(cards)}.`,
  'choose-crisis': ({ player, cards }) =>
    `${name(player)} باید انتخاب کند که کدام بحران اول اجرا شود: ${choiceIn('fa', cards.map(titled))}.`,
  over: ({ outcome }) => ending(outcome),
};

export const table: TablePhrases = {
  field: (label, value) => `${label}: ${value}`,
  items: (items) => items.join('، '),
  aside: (item, remark) => `${item} (${remark})`,
  outOf: (count, total) => `${digits(count)} از ${digits(total)}`,
  number: digits,
  turn: (number, player) => `نوبت ${digits(number)}: ${name(player)}`,
  cards,
  cubes,
  disease: (status, supply) => `${name(status)}، ${digits(supply)} مکعب در انبار`,
  player: (number, role, city) => `بازیکن ${digits(number)}: ${name(role)}، در ${name(city)}`,
  pile: ({ size, epidemics, crises }) => {
    const threats = [
      ...(epidemics > 0 ? [`${digits(epidemics)} همه‌گیری`] : []),
      ...(crises > 0 ? [`${digits(crises)} بحران`] : []),
    ];
    return `${cards(size)} ${threats.length > 0 ? `شامل ${listIn('fa', threats)}` : 'بدون همه‌گیری'}`;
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
  quietNight: 'به لطف «یک شب آرام»، مرحلهٔ بعدی آلوده کردن شهرها انجام نخواهد شد.',
  flown: 'پرواز عملیاتی این نوبت انجام شده است.',
};
