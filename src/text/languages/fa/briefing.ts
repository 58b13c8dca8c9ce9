import type { BriefingPhrases } from '../../phrasebook/phrasebook.js';
import { actionCount, cards, digits, playerCards } from './grammar.js';

export const briefing: BriefingPhrases = {
  goal: ({ losingOutbreak, cubesPerColor, cardsPerDraw }) =>
    `بازیکنان با کشف داروی همهٔ بیماری‌ها با هم برنده می‌شوند. اگر شیوع شمارهٔ ${digits(losingOutbreak)} رخ دهد، مکعبی لازم باشد و هر ${digits(cubesPerColor)} مکعب آن رنگ تمام شده باشد یا نتوان ${playerCards(cardsPerDraw)} از دسته کارت بازیکنان کشید، تیم می‌بازد.`,
  turn: ({ actionsPerTurn, handLimit, cardsPerDraw }) =>
    `هر بازیکن در نوبتش تا ${actionCount(actionsPerTurn)} انجام می‌دهد، ${playerCards(cardsPerDraw)} می‌کشد و به اندازهٔ نرخ سرایت کارت سرایت رو می‌کند؛ هر یک از این شهرها یک مکعب از رنگ خودش می‌گیرد. هر بازیکن حداکثر ${cards(handLimit)} در دست نگه می‌دارد.`,
  epidemic: ({ infectionRates }, count) =>
    `در دسته کارت بازیکنان ${digits(count)} همه‌گیری پخش شده است. هر کدام نرخ سرایت را یک خانه جلو می‌برد (${infectionRates.map(digits).join('، ')}) و مکعب‌های شهرِ پایین‌ترین کارت سرایت را به ۳ می‌رساند؛ اگر آن شهر از قبل مکعب داشته باشد، شیوع هم رخ می‌دهد. سپس کارت‌های سوختهٔ سرایت بُر می‌خورند و روی دسته قرار می‌گیرند.`,
  outbreak: () =>
    'به جای چهارمین مکعب یک رنگ، در شهر شیوع رخ می‌دهد: هر شهر مجاور یک مکعب از آن رنگ می‌گیرد و ممکن است در آن هم شیوع رخ دهد. با هر کارت، در هر شهر حداکثر یک بار شیوع رخ می‌دهد.',
  cured: ({ eradication }) =>
    eradication
      ? 'بیماری پس از کشف دارو هم سرایت می‌کند، تا وقتی که آخرین مکعبش از صفحه برداشته و ریشه‌کن شود.'
      : 'بیماری پس از کشف دارو هم سرایت می‌کند.',
  moves: 'حرکت‌ها و شیوهٔ نوشتن هر کدام:',
  players: 'بازیکنان:',
  events: ({ eventsBetweenInfections }) =>
    `رویدادها اقدام مصرف نمی‌کنند و در نوبت هر کسی بازی می‌شوند، اما نه در میانهٔ اجرای ${eventsBetweenInfections ? 'یک کارت' : 'یک کارت یا مرحلهٔ آلوده کردن شهرها'}:`,
  crises: 'ممکن است در دسته کارت بازیکنان بحران‌هایی باشد که به محض کشیده شدن اجرا می‌شوند:',
  otherCards: 'کارت‌های چالش‌ها:',
  map: 'شهرها و همسایه‌هایشان:',
  otherRoles: 'نقش‌هایی که می‌توان به آن‌ها تغییر کرد:',
  pickedEvents: (count) => `فقط ${cards(count)} از این‌ها در بازی است و کسی نمی‌داند کدام.`,
};
