import { Ban, Biohazard, Check } from 'lucide-react';
import { infectionRate, rulesetOf } from 'pandemic-rules';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import type { Color } from '../game/types';
import { useWords } from '../labels/words';
import { DiseaseIcon } from '../ui/Disease';

/** How near the team is to winning or losing. */
export function Tracks(): ReactNode {
  const { state } = useGame();
  const { language, labels, number } = useWords();
  const { colors, losingOutbreak } = rulesetOf(state);
  const deck = state.playerPiles.reduce((cards, pile) => cards + pile.size, 0);
  const outOf = (count: number, most: number): string => labels.outOf(number(count), number(most));
  return (
    <dl className="tracks">
      <Track name={language.name('supply')}>
        {colors.map((color) => (
          <Supply key={color} color={color} />
        ))}
      </Track>
      <Track name={language.name('outbreaks')}>
        <b>{outOf(state.outbreaks, losingOutbreak)}</b>
        <span className="pips danger" aria-hidden>
          {Array.from({ length: losingOutbreak }, (_, index) => (
            <i key={index} className={index < state.outbreaks ? 'full' : undefined} />
          ))}
        </span>
      </Track>
      <Track name={language.name('infection-rate')}>
        <b>{number(infectionRate(state))}</b>
      </Track>
      <Track name={language.name('epidemics')}>
        <b>{outOf(state.epidemics, state.settings.epidemics)}</b>
      </Track>
      <Track name={language.name('player-deck')}>
        <b>{number(deck)}</b>
      </Track>
    </dl>
  );
}

function Track({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** A supply this small is marked as a warning. */
const LOW = 5;

function Supply({ color }: { color: Color }): ReactNode {
  const { state } = useGame();
  const { language, number } = useWords();
  const status = state.diseases[color] ?? 'active';
  const cubes = state.supply[color] ?? 0;
  const virulent = state.strain?.color === color;
  const name = `${language.name(color)}: ${language.name(status)}${virulent ? `, ${language.name('virulent-strain')}` : ''}`;
  return (
    <span className={`supply ${status} ${cubes <= LOW ? 'low' : ''}`} title={name}>
      <DiseaseIcon color={color} />
      <span className="spoken">{name}</span>
      <b>{number(cubes)}</b>
      {virulent && <Biohazard className="icon strain" />}
      {status === 'cured' && <Check className="icon" />}
      {status === 'eradicated' && <Ban className="icon" />}
    </span>
  );
}
