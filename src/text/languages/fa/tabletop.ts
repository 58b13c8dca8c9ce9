import type { Need } from '../../../model/need.js';
import { isolated } from '../../speak/namer.js';
import type { Impossibilities, Needs } from '../../phrasebook/tabletop.js';
import { cards, theCard } from './grammar.js';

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
  'not-on-top': ({ card, count }) => `${theCard(card)} زیر دست‌کم ${cards(count)} سرایت دیگر است`,
  'not-at-bottom': ({ card, count }) => `${theCard(card)} روی دست‌کم ${cards(count)} سرایت دیگر است`,
  'not-in-this-pile': ({ card, count }) =>
    `${theCard(card)} هنوز نمی‌تواند بیاید: در ${cards(count)} باقی‌ماندهٔ بخش بالایی دسته چنین کارتی نیست`,
  'none-left': ({ card }) => `${theCard(card)} نمی‌تواند بیاید: همهٔ کارت‌های این نوع کشیده شده‌اند`,
  'not-dealt': ({ card }) => `${theCard(card)} هرگز در دست آغازین نیست`,
};
