import type { Need } from '../../../model/need.js';
import type { Impossibilities, Needs } from '../../phrasebook/tabletop.js';
import { theCard } from './grammar.js';

const WANTED: Readonly<Record<Need['kind'], string>> = {
  'player-card': 'このゲームのプレイヤーカード',
  'top-infection-card': '今出る可能性のある感染カード',
  'bottom-infection-card': '今出る可能性のある感染カード',
  strain: '病原体コマが最も多い色',
};

export const needs: Needs = {
  'player-card': ({ player }) =>
    player ? `${player}が受け取ったカードはどれですか？` : '引いたプレイヤーカードはどれですか？',
  'top-infection-card': () => '山札の一番上の感染カードはどれでしたか？',
  'bottom-infection-card': () => '山札の一番下の感染カードはどれでしたか？',
  strain: () => 'これらの色は同数です。無作為に選んでください。猛毒株はどの色ですか？',
};

export const impossible: Impossibilities = {
  'not-in-deck': ({ found, kind }) => `${found}は${WANTED[kind]}ではありません`,
  'left-over': ({ found }) => `${found}は余分です。これ以上カードは出ません`,
  'in-hand': ({ card, player }) => `${theCard(card)}は${player}が持っています`,
  'in-player-discard': ({ card }) => `${theCard(card)}はプレイヤーカードの捨て札にあります`,
  'in-infection-discard': ({ card }) => `${theCard(card)}は感染カードの捨て札にあります`,
  'out-of-game': ({ card }) => `${theCard(card)}はゲームから除外されています`,
  'already-drawn': ({ card }) => `${theCard(card)}はすでに出ています`,
  'not-on-top': ({ card, count }) =>
    `${theCard(card)}の上には、ほかの感染カードが少なくとも${count}枚あります`,
  'not-at-bottom': ({ card, count }) =>
    `${theCard(card)}の下には、ほかの感染カードが少なくとも${count}枚あります`,
  'not-in-this-pile': ({ card, count }) =>
    `${theCard(card)}はまだ出ません。一番上の山の残り${count}枚に、この種類のカードはありません`,
  'none-left': ({ card }) => `${theCard(card)}は出ません。この種類のカードはすべて引かれています`,
  'not-dealt': ({ card }) => `${theCard(card)}が最初の手札に入ることはありません`,
};
