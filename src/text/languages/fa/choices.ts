import type { OptionPhrases, Phrasebook } from '../../phrasebook/phrasebook.js';

export const parts: Partial<Phrasebook['parts']> = {
  type: 'چه می‌کنید؟',
  pawn: 'مهرهٔ چه کسی؟',
  giver: 'چه کسی کارت را می‌دهد؟',
  taker: 'چه کسی کارت را می‌گیرد؟',
  player: 'کدام بازیکن؟',
  color: 'کدام بیماری؟',
  role: 'کدام نقش؟',
  samples: 'از نمونه‌ها استفاده شود؟',
  to: 'به کجا؟',
  city: 'کدام شهر؟',
  from: 'از کجا؟',
  'build-station.from': 'کدام ایستگاه تحقیقاتی منتقل شود؟',
  'government-grant.from': 'کدام ایستگاه تحقیقاتی منتقل شود؟',
  card: 'کدام کارت؟',
  cards: 'کدام کارت برای دارو؟',
  order: 'کارت بعدی کدام باشد؟',
  cubes: 'کدام مکعب؟',
};

export const options: Partial<OptionPhrases> = {
  withSamples: 'با ۳ نمونه',
  withoutSamples: 'فقط با کارت',
  newStation: 'از انبار',
  noMoreCards: 'همین کارت‌ها کافی است',
  none: 'هیچ‌کدام',
  enough: 'همین مکعب‌ها کافی است',
};
