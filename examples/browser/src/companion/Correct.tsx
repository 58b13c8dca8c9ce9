import { RulesError, rulesetOf, toPosition, type DiseaseStatus } from 'pandemic-rules';
import { addEntry } from 'pandemic-rules/tabletop';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useGame } from '../game/context';
import type { Journal, Position } from '../game/types';
import { useWords } from '../labels/words';
import { useCardOrder } from '../ui/Card';
import { Dialog } from '../ui/Dialog';
import { Fault } from '../ui/Fault';
import { Check, Select, Stepper } from '../ui/Fields';
import { toggled } from '../ui/toggled';
import * as edits from './edits';

interface Part {
  position: Position;
  change(parts: Partial<Position>): void;
}

const STATUSES: DiseaseStatus[] = ['active', 'cured', 'eradicated'];

/** Makes the app's table match the real one, whatever went wrong there. */
export function Correct({ journal, onClose }: { journal: Journal; onClose(): void }): ReactNode {
  const { send } = useGame();
  const { language, labels } = useWords();
  const [position, setPosition] = useState(() => toPosition(journal.table));
  const [fault, setFault] = useState<string>();
  const part: Part = { position, change: (parts) => setPosition({ ...position, ...parts }) };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    try {
      send({ type: 'load', chronicle: addEntry(journal, { position }) });
      onClose();
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      setFault(error.message);
    }
  };
  return (
    <Dialog title={labels.correct} onClose={onClose}>
      <form onSubmit={submit}>
        <CityAndCards {...part} />
        <details>
          <summary>{labels.players}</summary>
          <Pawns {...part} />
        </details>
        <details>
          <summary>{labels.counters}</summary>
          <Counters {...part} />
        </details>
        <details>
          <summary>{language.name('player-deck')}</summary>
          <PlayerPiles {...part} />
        </details>
        <details>
          <summary>{language.name('infection-deck')}</summary>
          <button
            type="button"
            className="option"
            disabled={position.infectionLayers?.length === 1}
            onClick={() => setPosition(edits.mergeLayers(position))}
          >
            {labels.mergeLayers}
          </button>
        </details>
        {fault && <Fault detail={fault}>{labels.badPosition}</Fault>}
        <button type="submit" className="option primary">
          {labels.confirm}
        </button>
      </form>
    </Dialog>
  );
}

function CityAndCards({ position, change }: Part): ReactNode {
  const { state } = useGame();
  const { language, labels, name, number } = useWords();
  const { cities, colors, start } = rulesetOf(state);
  const [card, setCard] = useState(state.players[state.turn.player]?.city ?? start);
  const cards = useCardOrder()([...cities, ...state.settings.events]);
  const { cubes, stations = [], players, infectionLayers: layers = [] } = position;
  const layerName = (layer: number): string =>
    layer === layers.length ? labels.onTop : labels.layer(number(layers.length - layer));
  return (
    <div className="stack">
      <Select label={labels.cityOrEvent} choices={cards} value={card} name={name} onChange={setCard} />
      <Select<edits.Place>
        label={labels.playerCard}
        choices={[...players.keys(), 'discard', 'deck']}
        value={edits.placeOfPlayerCard(position, card)}
        name={(at) =>
          language.name(typeof at === 'number' ? (players[at]?.role ?? 'player') : `player-${at}`)
        }
        onChange={(to) => change(edits.movePlayerCard(position, card, to))}
      />
      {cities.includes(card) && (
        <>
          <Select<edits.Place>
            label={labels.infectionCard}
            choices={['discard', layers.length, ...[...layers.keys()].reverse()]}
            value={edits.placeOfInfectionCard(position, card)}
            name={(at) => (typeof at === 'number' ? layerName(at) : language.name('infection-discard'))}
            onChange={(to) => change(edits.moveInfectionCard(position, card, to))}
          />
          {colors.map((color) => (
            <Stepper
              key={color}
              label={language.name(color)}
              value={cubes?.[card]?.[color] ?? 0}
              most={3}
              onChange={(count) =>
                change({ cubes: { ...cubes, [card]: { ...cubes?.[card], [color]: count } } })
              }
            />
          ))}
          <Check
            checked={stations.includes(card)}
            onChange={() => change({ stations: toggled(stations, card) })}
          >
            {labels.station}
          </Check>
        </>
      )}
    </div>
  );
}

function Pawns({ position: { players, turn }, change }: Part): ReactNode {
  const { state } = useGame();
  const { language, labels, name } = useWords();
  const cities = useCardOrder()(rulesetOf(state).cities);
  return (
    <div className="stack">
      {players.map((player, seat) => (
        <Select
          key={seat}
          label={language.name(player.role)}
          choices={cities}
          value={player.city ?? ''}
          name={name}
          onChange={(city) => change({ players: players.with(seat, { ...player, city }) })}
        />
      ))}
      {players.map((player, seat) =>
        Object.entries(player.samples ?? {}).map(([color, count = 0]) => (
          <Stepper
            key={color}
            label={`${labels.samples}: ${language.name(color)}`}
            value={count}
            onChange={(count) =>
              change({
                players: players.with(seat, { ...player, samples: { ...player.samples, [color]: count } }),
              })
            }
          />
        )),
      )}
      <Select
        label={labels.whoseTurn}
        choices={[...players.keys()]}
        value={turn?.player ?? 0}
        name={(seat) => language.name(players[seat]?.role ?? 'player')}
        onChange={(player) => change({ turn: { number: turn?.number, player } })}
      />
      <Stepper
        label={labels.actionsLeft}
        value={turn?.actionsLeft ?? rulesetOf(state).actionsPerTurn}
        onChange={(actionsLeft) =>
          change({ turn: { number: turn?.number, player: turn?.player, actionsLeft } })
        }
      />
    </div>
  );
}

function Counters({ position, change }: Part): ReactNode {
  const { state } = useGame();
  const { language } = useWords();
  return (
    <div className="stack">
      {(['outbreaks', 'epidemics'] as const).map((key) => (
        <Stepper
          key={key}
          label={language.name(key)}
          value={position[key] ?? 0}
          onChange={(count) => change({ [key]: count })}
        />
      ))}
      {rulesetOf(state).colors.map((color) => (
        <Select
          key={color}
          label={language.name(color)}
          choices={STATUSES}
          value={position.diseases?.[color] ?? 'active'}
          name={language.name}
          onChange={(status) => change({ diseases: { ...position.diseases, [color]: status } })}
        />
      ))}
    </div>
  );
}

/** What is left of each pile, the top one first. */
function PlayerPiles({ position: { playerPiles: piles = [] }, change }: Part): ReactNode {
  const { state } = useGame();
  const { language, labels, number } = useWords();
  const names = { size: labels.cards, epidemics: language.name('epidemics'), crises: labels.crises };
  const keys = (['size', 'epidemics', 'crises'] as const).slice(0, state.settings.crises.length > 0 ? 3 : 2);
  return piles
    .map((pile, index) => (
      <fieldset key={index} className="stack">
        <legend>{labels.pile(number(piles.length - index))}</legend>
        {keys.map((key) => (
          <Stepper
            key={key}
            label={names[key]}
            value={pile[key]}
            onChange={(count) => change({ playerPiles: piles.with(index, { ...pile, [key]: count }) })}
          />
        ))}
      </fieldset>
    ))
    .reverse();
}
