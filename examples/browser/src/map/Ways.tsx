import { choices, decision } from 'pandemic-rules';
import { routes } from 'pandemic-rules/bots';
import { useMemo, useState, type ReactNode } from 'react';
import { useGame } from '../game/context';
import type { City } from '../game/types';
import { useWords } from '../labels/words';
import { ActionButton, ActionIcon } from '../picker/ActionButton';
import { Picker } from '../picker/Picker';
import { optionsOf, targetOf, type Trail } from '../picker/trail';
import { Card } from '../ui/Card';
import { Option } from '../ui/Tool';

const ROUTES_PER_PAWN = 2;

/** The ways to get to a city or to act in it, and why the others are closed. */
export function Ways({ city }: { city: City }): ReactNode {
  const { state, legal, trail: begun, play } = useGame();
  // A type of action that is already picked holds here too.
  const types = (): Trail => optionsOf(choices(state, { to: city }));
  const [trail, setTrail] = useState((): Trail => types().filter(({ value }) => value === begun[0]?.value));
  const here = state.players[state.turn.player]?.city;
  const deeds = legal.filter((action) => action.type === 'treat' && (targetOf(action) ?? here) === city);
  return (
    <>
      {trail.length === 0 &&
        deeds.map((action, index) => (
          <ActionButton key={index} table={state} action={action} onClick={play} />
        ))}
      {trail.length === 0 && state.players.map((_, pawn) => <Routes key={pawn} city={city} pawn={pawn} />)}
      <Picker table={state} start={{ to: city }} trail={trail} onTrail={setTrail} onAction={play} />
    </>
  );
}

/** A pawn's ways of several moves that fit into this turn, those that spend the fewest cards first. */
function Routes({ city, pawn }: { city: City; pawn: number }): ReactNode {
  const { state, play } = useGame();
  const { language, labels, list, name, number } = useWords();
  const acting = decision(state).kind === 'action';
  const all = useMemo(() => (acting ? routes(state, pawn) : []), [acting, state, pawn]);
  return all
    .filter(
      ({ to, actions }) => to === city && actions.length > 1 && actions.length <= state.turn.actionsLeft,
    )
    .sort((a, b) => a.spends.length - b.spends.length)
    .slice(0, ROUTES_PER_PAWN)
    .map(({ actions, spends }, index) => (
      <Option key={index} kind="route" onClick={() => play(...actions)}>
        <span>
          {actions.map(({ type }, index) => (
            <ActionIcon key={index} type={type} />
          ))}
          {pawn !== state.turn.player && <b>{language.name(state.players[pawn]?.role ?? 'player')} </b>}
          {labels.via(
            list(actions.slice(0, -1).map((move) => name(targetOf(move) ?? city))),
            number(actions.length),
          )}
        </span>
        {spends.map((card) => (
          <span key={card} className="fare">
            −<Card card={card} />
          </span>
        ))}
      </Option>
    ));
}
