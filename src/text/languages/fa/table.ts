import type { Decisions } from '../../phrasebook/phrasebook.js';
import type { TablePhrases } from '../../phrasebook/table.js';
import { ending } from './effects.js';
import { actionCount, cards, cubes, digits, list, playerCards, theCard, titled } from './grammar.js';

export const decisions: Partial<Decisions> = {
  action: ({ player, count }) => `برای ${player} ${actionCount(count)} باقی مانده است.`,
  draw: ({ current, draw }) => `اکنون ${current} ${playerCards(draw)} از دسته کارت بازیکنان می‌کشد.`,
  crisis: () => 'اکنون بحران بعدی اجرا می‌شود.',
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
  'no-infection': () => 'در این مرحلهٔ آلوده کردن شهرها کارتی رو نمی‌شود.',
  mutation: () => 'اکنون رویداد جهش بعدی اجرا می‌شود.',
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
  pile: ({ size, epidemics, crises, bonus = 0 }, emergencies) => {
    const threats = [
      ...(epidemics > 0 ? [`${digits(epidemics)} همه‌گیری`] : []),
      ...(crises > 0 ? [`${digits(crises)} ${emergencies ? 'وضعیت اضطراری' : 'بحران'}`] : []),
      ...(bonus > 0 ? [`${cards(bonus)} پاداش`] : []),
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
  color: String,
  playerCard: theCard,
  infectionCard: (city) => `کارت سرایت ${city}`,
  challenges: 'چالش‌ها',
  undecided: 'هنوز معلوم نیست',
  samples: 'نمونه‌ها',
  pastMutations: 'رویدادهای جهش گذشته',
  inForce: 'برقرار',
  used: 'توانایی‌های استفاده‌شده در این نوبت',
  treated: 'درمان‌شده در این نوبت',
  until: (player) => `تا نوبت بعدی ${player}`,
};
