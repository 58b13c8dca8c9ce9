// Tells an example step by step, as Markdown.
import { parseAction } from 'pandemic-rules';
import type { Facts } from 'pandemic-rules/rulebook';
import { code, numbered, text } from '../markdown.js';
import { link, type Site } from '../pages/page.js';
import { ifTold, seatName, tellFacts } from './facts.js';
import type { AnyState, Played, Replay } from './replay.js';

function tellStart(site: Site, { example, start }: Replay): string[] {
  if ('options' in example) {
    const { ruleset, seed, players, ...options } = example.options;
    const roles = start.players.map(({ role }) => role);
    const facts = { roles, ...options };
    return [
      text(site.say('example.dealt', { seed: String(seed) })),
      ...tellFacts(site, start, facts as object),
    ];
  }
  // The decision says whose turn it is, and how far it has come.
  const {
    ruleset,
    seed,
    turn: { player, phase, actionsLeft, infectSteps, cdcActions, ...turn } = {},
    ...position
  } = example.position;
  const players = position.players.map(({ role, ...given }, seat) => ({
    city: start.players[seat]!.city,
    ...given,
  }));
  return [...tellFacts(site, start, { ...position, ...turn, players }), text(site.text.decision(start))];
}

function tellLook(site: Site, state: AnyState, { decision, outcome, ...facts }: Facts): string {
  const told = tellFacts(site, state, facts);
  if (decision || outcome) told.push(text(site.text.decision(state)));
  else if (outcome === null) told.push(text(site.say('example.goes-on')));
  return `<em>${told.join(' ')}</em>`;
}

function withSender(site: Site, action: string, seat: number | null | undefined, state: AnyState): string {
  if (seat === undefined) return action;
  const sender = seat === null ? site.say('example.spectator') : seatName(site, state, seat);
  return site.say('example.sent-by', { action, sender });
}

/** A run of one sentence, such as an epidemic's three cubes, is told once. */
function withoutRepeats(site: Site, sentences: readonly string[]): string[] {
  return sentences.flatMap((sentence, index) => {
    if (sentence === sentences[index - 1]) return [];
    let count = 1;
    while (sentences[index + count] === sentence) count++;
    return count > 1 ? site.say('example.repeated', { sentence, count }) : sentence;
  });
}

function tellStep(site: Site, played: Played): string {
  const { state } = played;
  if ('facts' in played) return tellLook(site, state, played.facts);
  if ('refused' in played) {
    // What is no action of this game has no label.
    const label =
      ifTold(() => text(site.text.action(state, parseAction(played.refused, state)))) ??
      code(JSON.stringify(played.refused));
    const refused = site.say('example.refused', { action: withSender(site, label, played.seat, state) });
    const reason = text(site.text.refusal(played.refusal));
    return `**${refused}** ${site.say('example.because', { reason, rule: link(site, played.refusal.rule) })}`;
  }
  const action = withSender(site, text(site.text.action(state, played.action)), played.seat, state);
  const effects = played.effects
    .filter(({ type }) => type !== 'action-spent')
    .map((effect) => text(site.text.effect(state, effect)));
  return [`**${site.say('example.sentence', { words: action })}**`, ...withoutRepeats(site, effects)].join(
    ' ',
  );
}

export function tellExample(site: Site, replay: Replay): string[] {
  return [tellStart(site, replay).join(' '), numbered(replay.steps.map((played) => tellStep(site, played)))];
}
