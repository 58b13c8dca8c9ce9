import {
  createHistory,
  gameIds,
  parseVariant,
  rulesetOf,
  type GameId,
  type GameOptions,
} from 'pandemic-rules';
import { followSetup } from 'pandemic-rules/tabletop';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { isJournal } from '../game/chronicle';
import { useGame } from '../game/context';
import { bytesOf, messageOf, randomSeed } from '../game/saves';
import { useWords, type Tag } from '../labels/words';
import { Dialog } from '../ui/Dialog';
import { Fault } from '../ui/Fault';
import { Check } from '../ui/Fields';
import { FileButton } from '../ui/FileButton';
import { Segments } from '../ui/Segments';
import { toggled } from '../ui/toggled';
import type { Setting } from '../ui/use-setting';
import { Languages } from './Languages';
import { Seats } from './Seats';

type Wishes = Required<Pick<GameOptions<GameId>, 'ruleset' | 'difficulty' | 'houseRules' | 'challenges'>> &
  Pick<GameOptions<GameId>, 'variant'> & { players: readonly string[] };

const MODES = ['dealt', 'companion'] as const;

/** The form's choices all come from `rulesetOf`, so a new game or house rule needs no change here. */
export function NewGame({ tag, onClose }: { tag: Setting<Tag>; onClose(): void }): ReactNode {
  const { chronicle, state, send } = useGame();
  const { language, labels } = useWords();
  const [mode, setMode] = useState<(typeof MODES)[number]>(isJournal(chronicle) ? 'companion' : 'dealt');
  const [seed, setSeed] = useState('');
  const [fault, setFault] = useState<string>();
  const [wishes, setWishes] = useState<Wishes>({
    ruleset: state.ruleset,
    variant: state.settings.variant,
    difficulty: state.settings.difficulty ?? 'standard',
    players: state.players.map(() => 'random'),
    houseRules: [],
    challenges: state.settings.challenges ?? [],
  });
  const options = granted(wishes, mode === 'companion');
  const offered = rulesetOf(options);

  /** A variant may not suit the game or its seats, and the library says why. */
  const attempt = async (change: () => void | Promise<void>): Promise<void> => {
    try {
      setFault(undefined);
      await change();
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  const wish = (changes: Partial<Wishes>): Promise<void> =>
    attempt(() => setWishes(granted({ ...wishes, ...changes }, false)));
  const openVariant = (file: File): Promise<void> =>
    attempt(async () => {
      const variant = parseVariant(await bytesOf(file));
      await wish({
        variant,
        ruleset: variant.board ? 'custom' : wishes.variant?.board ? 'base' : wishes.ruleset,
      });
    });
  const start = (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    return attempt(() => {
      if (mode === 'dealt') {
        send({
          type: 'offer',
          chronicle: createHistory({ options: { ...options, seed: seed.trim() || randomSeed() } }),
        });
      } else {
        followSetup(options);
        send({ type: 'enter', entry: { options, revealed: [] } });
      }
      onClose();
    });
  };

  return (
    <Dialog title={labels.newGame} onClose={onClose}>
      <form onSubmit={start}>
        <Languages tag={tag} />
        <Segments
          label={labels.mode}
          choices={MODES}
          value={mode}
          name={(id) => labels[id]}
          onChange={setMode}
        />
        <p className="aside">{mode === 'dealt' ? labels.goal : labels.companionHelp}</p>
        <Segments
          label={labels.game}
          choices={gameIds.filter((id) => (id === 'custom') === (options.ruleset === 'custom'))}
          value={options.ruleset}
          name={language.name}
          onChange={(ruleset) => wish({ ruleset })}
        />
        <Segments
          label={labels.difficulty}
          choices={difficultiesOf(offered)}
          value={options.difficulty}
          name={language.name}
          onChange={(difficulty) => wish({ difficulty })}
        />
        {offered.challenges.map((challenge) => (
          <Check
            key={challenge}
            checked={options.challenges.includes(challenge)}
            onChange={() => wish({ challenges: toggled(options.challenges, challenge) })}
          >
            {language.name(challenge)}
          </Check>
        ))}
        <Seats
          game={options}
          seats={options.players}
          named={mode === 'companion'}
          onChange={(players) => wish({ players })}
        />
        {options.variant ? (
          <button
            type="button"
            className="option"
            onClick={() => wish({ variant: undefined, ...(options.variant?.board && { ruleset: 'base' }) })}
          >
            {labels.dropVariant}
          </button>
        ) : (
          <FileButton label={labels.openVariant} onFile={openVariant} />
        )}
        <details>
          <summary>{labels.moreOptions}</summary>
          {mode === 'dealt' && (
            <label className="field">
              {labels.seed}
              <input
                value={seed}
                maxLength={60}
                dir="auto"
                onChange={(event) => setSeed(event.target.value)}
              />
              <small>{labels.seedHelp}</small>
            </label>
          )}
          <fieldset className="stack">
            <legend>{language.name('house-rules')}</legend>
            {offered.houseRules.map((rule) => (
              <Check
                key={rule}
                checked={options.houseRules.includes(rule)}
                onChange={() => wish({ houseRules: toggled(options.houseRules, rule) })}
              >
                {language.describe(rule, options)}
              </Check>
            ))}
          </fieldset>
        </details>
        {fault && <Fault detail={fault}>{labels.badVariant}</Fault>}
        <button type="submit" className="option primary">
          {labels.start}
        </button>
      </form>
    </Dialog>
  );
}

function difficultiesOf({ difficulties }: { difficulties: object }): Wishes['difficulty'][] {
  return Object.keys(difficulties) as Wishes['difficulty'][];
}

/** The nearest options that the chosen game allows. A real table has every role `named`. */
function granted(wishes: Wishes, named: boolean): Wishes {
  const { ruleset, variant } = wishes;
  const offered = rulesetOf({ ruleset, ...(variant && { variant }) });
  const counts = Object.keys(offered.startingHand).map(Number);
  const length = counts.includes(wishes.players.length) ? wishes.players.length : 2;
  const spare = offered.roles.filter((role) => named && !wishes.players.includes(role));
  const roleAt = (seat: number): string =>
    offered.roles.find((role) => role === wishes.players[seat]) ?? spare.shift() ?? 'random';
  return {
    ruleset,
    ...(variant && { variant }),
    difficulty: difficultiesOf(offered).includes(wishes.difficulty) ? wishes.difficulty : 'standard',
    players: Array.from({ length }, (_, seat) => roleAt(seat)),
    challenges: wishes.challenges.filter((challenge) => offered.challenges.includes(challenge)),
    houseRules: wishes.houseRules.filter((rule) => offered.houseRules.includes(rule)),
  };
}
