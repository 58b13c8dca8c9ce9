import {
  createHistory,
  rulesetIds,
  rulesetOf,
  type Difficulty,
  type HouseRule,
  type RulesetId,
} from 'pandemic-rules';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useGame } from '../game/context';
import { randomSeed } from '../game/saves';
import { useWords, type Tag } from '../labels/words';
import { Dialog } from '../ui/Dialog';
import { Segments } from '../ui/Segments';
import { toggled } from '../ui/toggled';
import type { Setting } from '../ui/use-setting';
import { Languages } from './Languages';
import { Seats, type Seat } from './Seats';

/** The form's choices all come from `rulesetOf`, so a new ruleset or house rule needs no change here. */
export function NewGame({ tag, onClose }: { tag: Setting<Tag>; onClose(): void }): ReactNode {
  const { state, send } = useGame();
  const { language, labels } = useWords();
  const [ruleset, setRuleset] = useState(state.ruleset);
  const [difficulty, setDifficulty] = useState(state.settings.difficulty ?? 'standard');
  const [players, setPlayers] = useState<Seat[]>(state.players.map(() => 'random'));
  const [houseRules, setHouseRules] = useState<HouseRule<RulesetId>[]>([]);
  const [seed, setSeed] = useState('');
  const offered = rulesetOf(ruleset);

  const changeRuleset = (id: RulesetId): void => {
    setRuleset(id);
    setPlayers(players.map((seat) => rulesetOf(id).roles.find((role) => role === seat) ?? 'random'));
    setHouseRules(houseRules.filter((rule) => rulesetOf(id).houseRules.includes(rule)));
  };
  const start = (event: SubmitEvent): void => {
    event.preventDefault();
    const options = { ruleset, difficulty, players, houseRules, seed: seed.trim() || randomSeed() };
    send({ type: 'offer', history: createHistory({ options }) });
    onClose();
  };

  return (
    <Dialog title={labels.newGame} onClose={onClose}>
      <form onSubmit={start}>
        <p className="aside">{labels.goal}</p>
        <Languages tag={tag} />
        <Segments
          label={labels.game}
          choices={rulesetIds}
          value={ruleset}
          name={language.name}
          onChange={changeRuleset}
        />
        <Segments
          label={labels.difficulty}
          choices={Object.keys(offered.difficulties) as Difficulty[]}
          value={difficulty}
          name={language.name}
          onChange={setDifficulty}
        />
        <Seats ruleset={offered} seats={players} onChange={setPlayers} />
        <details>
          <summary>{labels.moreOptions}</summary>
          <label className="field">
            {labels.seed}
            <input value={seed} maxLength={60} dir="auto" onChange={(event) => setSeed(event.target.value)} />
            <small>{labels.seedHelp}</small>
          </label>
          <fieldset className="stack">
            <legend>{language.name('house-rules')}</legend>
            {offered.houseRules.map((rule) => (
              <label key={rule} className="check">
                <input
                  type="checkbox"
                  checked={houseRules.includes(rule)}
                  onChange={() => setHouseRules(toggled(houseRules, rule))}
                />
                {language.describe(rule, ruleset)}
              </label>
            ))}
          </fieldset>
        </details>
        <button type="submit" className="option primary">
          {labels.start}
        </button>
      </form>
    </Dialog>
  );
}
