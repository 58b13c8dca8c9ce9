import type { Reasons } from '../../phrasebook/phrasebook.js';
import { cubes, digits } from './grammar.js';

export const reasons: Partial<Reasons> = {
  win: () => 'بازی را می‌برد',
  cure: ({ color }) => `داروی بیماری ${color} را کشف می‌کند`,
  eradicate: ({ color }) => `بیماری ${color} را ریشه‌کن می‌کند`,
  'prevent-outbreak': ({ city }) => `جلوی شیوع در ${city} را می‌گیرد`,
  'gather-card': ({ player, color, count }) =>
    `تعداد کارت‌های ${color} در دست ${player} را به ${digits(count)} می‌رساند`,
  'remove-cubes': ({ color, count }) => `${cubes(count, color)} برمی‌دارد`,
  'build-station': ({ city }) => `در ${city} ایستگاه تحقیقاتی برپا می‌کند`,
  'prepare-share': ({ city }) => `تبادل دانش در ${city} را آماده می‌کند`,
  'approach-station': ({ color }) => `کارت‌های داروی ${color} را به ایستگاه تحقیقاتی نزدیک می‌کند`,
  'approach-cubes': ({ city }) => `به مکعب‌های ${city} نزدیک می‌شود`,
  'ease-infections': () => 'سرایت‌های بعدی را سبک‌تر می‌کند',
  quarantine: ({ city }) => `${city} را قرنطینه می‌کند`,
  'advance-research': () => 'پژوهش در آزمایشگاه را پیش می‌برد',
  'collect-vaccine': () => 'واکسن برمی‌دارد',
};
