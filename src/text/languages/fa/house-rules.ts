import type { Entries } from '../../phrasebook/source.js';
import { digits } from './grammar.js';

export const houseRules: Entries = {
  'researcher-reaches-neighbors': {
    name: 'دسترسی پژوهشگر به شهرهای مجاور',
    description: ({ name }) =>
      `${name('researcher')} در نوبت خودش می‌تواند هر کارت شهری را به هم‌تیمی حاضر در شهر مجاور هم بدهد.`,
  },
  'medic-blocks-all-diseases': {
    name: 'محافظت پزشک در برابر همهٔ بیماری‌ها',
    description: ({ name }) => `شهر ${name('medic')} در برابر بیماری‌های بدون دارو هم محافظت می‌شود.`,
  },
  'operations-flight-between-stations': {
    name: 'پرواز عملیاتی فقط بین ایستگاه‌ها',
    description: ({ name }) => `مقصد پرواز ${name('operations-expert')} باید ایستگاه تحقیقاتی داشته باشد.`,
  },
  'one-outbreak-per-city-per-turn': {
    name: 'یک شیوع برای هر شهر در هر نوبت',
    description: () => 'شهری که در آن شیوع رخ داده، تا پایان نوبت از آن بیماری در امان است.',
  },
  'last-infection-rate-loses': {
    name: 'شکست در آخرین نرخ سرایت',
    description: ({ lastEpidemic }) => `با همه‌گیری شمارهٔ ${digits(lastEpidemic)}، تیم شکست می‌خورد.`,
  },
  'one-cube-per-city-per-chain': {
    name: 'یک مکعب برای هر شهر در هر زنجیره',
    description: () => 'هر شیوع زنجیره‌ای حداکثر یک بار به هر شهر می‌رسد.',
  },
};
