import type { Entries } from '../../phrasebook/source.js';
import { cards, titled } from './grammar.js';

const mutationCard = (): string => 'شهرِ پایین‌ترین کارت سرایت یک مکعب بنفش می‌گیرد و در وحشت جهانی دو مکعب.';

export const challenges: Entries = {
  'virulent-strain': {
    name: 'سویهٔ مهلک',
    description: () =>
      'در نخستین همه‌گیری، بیماری‌ای که بیشترین مکعب را روی صفحه دارد سویهٔ مهلک می‌شود و هر همه‌گیری آن را به شکلی دیگر بدتر می‌کند.',
    effects: {
      'strain-fixed': ({ color, tie }) => `${tie ? 'به قید قرعه، ' : ''}بیماری ${color} سویهٔ مهلک شد!`,
      'strain-card-began': ({ card, lasting }) =>
        `${titled(card)} اثر کرد!${lasting ? ' اثر آن تا پایان بازی می‌ماند.' : ''}`,
    },
  },
  'chronic-effect': {
    name: 'اثر مزمن',
    description: () =>
      'از این پس در مرحلهٔ آلوده کردن شهرها، کارت هم‌رنگ سویه در شهری که از آن رنگ مکعبی ندارد ۲ مکعب می‌گذارد.',
  },
  'complex-molecular-structure': {
    name: 'ساختار مولکولی پیچیده',
    description: () => 'از این پس داروی سویه یک کارت بیشتر لازم دارد.',
  },
  'government-interference': {
    name: 'دخالت دولت',
    description: () =>
      'از این پس هیچ مهره‌ای از شهری که مکعب سویه دارد بیرون نمی‌رود، مگر سویه در همان نوبت آنجا درمان شده باشد.',
    refusals: {
      'pawn-held': ({ player, city, color }, { name }) =>
        `به دلیل ${titled(name('government-interference'))}، تا بیماری ${color} در ${city} درمان نشود ${player} نمی‌تواند از آنجا برود`,
    },
  },
  'hidden-pocket': {
    name: 'کانون پنهان',
    description: () =>
      'اگر سویه ریشه‌کن شده باشد، هر کارت هم‌رنگ آن در کارت‌های سوختهٔ سرایت یک مکعب به شهرش برمی‌گرداند.',
    effects: {
      'disease-returned': ({ color }) => `بیماری ${color} بازگشت: دارو دارد، اما دیگر ریشه‌کن‌شده نیست!`,
    },
  },
  'rate-effect': {
    name: 'شتاب سرایت',
    description: () =>
      'از این پس اگر در مرحلهٔ آلوده کردن شهرها کارتی هم‌رنگ سویه رو شود، یک کارت دیگر هم رو می‌شود، مگر سویه ریشه‌کن شده باشد.',
    effects: {
      'infection-card-added': () => 'در این مرحلهٔ آلوده کردن شهرها یک کارت بیشتر رو می‌شود.',
    },
  },
  'slippery-slope': {
    name: 'سراشیبی',
    description: () => 'از این پس هر شیوع سویه دو بار شمرده می‌شود.',
  },
  'unacceptable-loss': {
    name: 'خسارت جبران‌ناپذیر',
    description: () => 'تا ۴ مکعب سویه برای همیشه از انبار خارج می‌شود.',
  },
  'uncounted-populations': {
    name: 'جمعیت‌های شمرده‌نشده',
    description: () => 'هر شهری که دقیقاً ۱ مکعب سویه دارد یک مکعب دیگر می‌گیرد.',
  },
  mutation: {
    name: 'جهش',
    description: ({ cureCards }) =>
      `بیماری پنجم، بنفش، ۱۲ مکعب دارد و از کارت‌های جهش می‌آید. شهری که مکعب بنفش دارد با هر آلودگی یکی دیگر می‌گیرد. داروی آن با ${cards(cureCards)} با رنگ‌های دلخواه کشف می‌شود که یکی از آن‌ها شهری با مکعب بنفش باشد. برای پیروزی باید دارویش کشف شود یا مکعبی از آن روی صفحه نماند.`,
    refusals: {
      'no-infected-city': ({ color }) => `دست‌کم یکی از کارت‌ها باید شهری باشد که مکعب ${color} دارد`,
    },
  },
  'mutation-1': {
    name: 'جهش ۱',
    description: mutationCard,
  },
  'mutation-2': {
    name: 'جهش ۲',
    description: mutationCard,
  },
  'mutation-intensifies': {
    name: 'تشدید جهش',
    description: () => 'هر شهری که دقیقاً ۲ مکعب بنفش دارد مکعب سوم را می‌گیرد.',
  },
  'mutation-spreads': {
    name: 'گسترش جهش',
    description: () => 'شهرهای ۳ کارت پایینی دسته کارت سرایت هر کدام یک مکعب بنفش می‌گیرند.',
  },
  'mutation-threatens': {
    name: 'تهدید جهش',
    description: () => 'شهرِ پایین‌ترین کارت سرایت، مانند زمان همه‌گیری، با ۳ مکعب بنفش آلوده می‌شود.',
  },
};
