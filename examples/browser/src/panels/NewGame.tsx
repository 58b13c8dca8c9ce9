import { X } from 'lucide-react';
import { createHistory, parseVariant, rulesetIds, rulesetOf } from 'pandemic-rules';
import { createTracker, followSetup } from 'pandemic-rules/tabletop';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useShell } from '../game/context';
import { bytesOf, importGame, randomSeed } from '../game/saves';
import { readStored, store } from '../game/storage';
import { useWords, type Tag } from '../labels/words';
import { Dialog } from '../ui/Dialog';
import { Check } from '../ui/Fields';
import { FileButton } from '../ui/FileButton';
import { Segments } from '../ui/Segments';
import { toggled } from '../ui/toggled';
import { Tool } from '../ui/Tool';
import { useAttempt } from '../ui/use-attempt';
import { useSetting, type Setting } from '../ui/use-setting';
import { Languages } from './Languages';
import { Seats } from './Seats';
import { difficultiesOf, granted, storedWishes, type Wishes } from './wishes';

const MODES = ['dealt', 'companion', 'tracker'] as const;

/** The form's choices all come from `rulesetOf`, so a new game or house rule needs no change here. */
export function NewGame({ tag, onClose }: { tag: Setting<Tag>; onClose(): void }): ReactNode {
  const { send } = useShell();
  const { language, labels, name, number } = useWords();
  const { value: mode, set: setMode } = useSetting('mode', MODES, 'dealt');
  const [seed, setSeed] = useState('');
  const [names, setNames] = useState('');
  const [attempt, fault] = useAttempt(labels.badGame);
  const [wishes, setWishes] = useState(storedWishes);
  const [file, setFile] = useState(wishes.variant && (readStored('variant-file') ?? ''));
  const options = granted(wishes, mode === 'companion');
  const offered = rulesetOf(options);
  // A file that could not be read holds back Start, which would deal another game than the one meant.
  const unread = file !== undefined && !options.variant;

  const keep = (changes: Partial<Wishes>): void => {
    const next = granted({ ...wishes, ...changes });
    store('wishes', JSON.stringify(next));
    setWishes(next);
  };
  const wish = (changes: Partial<Wishes>): Promise<void> => attempt(() => keep(changes));
  const openVariant = (opened?: File): Promise<void> =>
    attempt(async () => {
      const ruleset = wishes.ruleset === 'custom' ? 'base' : wishes.ruleset;
      setFile(opened?.name);
      keep({ ruleset, variant: undefined });
      if (!opened) return;
      const variant = parseVariant(await bytesOf(opened));
      store('variant-file', opened.name);
      keep({ variant, ruleset: variant.board ? 'custom' : ruleset });
    });
  const start = (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    return attempt(() => {
      const { players, firstPlayer, ...decks } = options;
      const infectionCards = names.split('\n').filter((name) => name.trim());
      if (mode === 'dealt') {
        send({
          type: 'begin',
          timeline: createHistory({ options: { ...options, seed: seed.trim() || randomSeed() } }),
        });
      } else if (mode === 'tracker') {
        const own = infectionCards.length > 0 && { infectionCards };
        send({ type: 'begin', timeline: createTracker({ ...decks, ...own, players: players.length }) });
      } else {
        const named = { ...options, players: players.filter((role) => role !== 'random') };
        followSetup(named);
        send({ type: 'begin', entering: { options: named } });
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
        <p className="aside">{labels[mode === 'dealt' ? 'goal' : (`${mode}Help` as const)]}</p>
        <Segments
          label={labels.game}
          choices={options.ruleset === 'custom' ? [options.ruleset] : rulesetIds}
          value={options.ruleset}
          name={name}
          onChange={(ruleset) => wish({ ruleset })}
        />
        <Segments
          label={labels.difficulty}
          choices={difficultiesOf(offered)}
          value={options.difficulty}
          name={language.name}
          onChange={(difficulty) => wish({ difficulty })}
        />
        {offered.expansions.map((box) => (
          <Check
            key={box}
            checked={offered.boxes.includes(box)}
            onChange={() => wish({ expansions: toggled(options.expansions, box) })}
          >
            + {name(box)}
          </Check>
        ))}
        {offered.challenges.map((challenge) => (
          <Check
            key={challenge}
            checked={options.challenges.includes(challenge)}
            onChange={() => wish({ challenges: toggled(options.challenges, challenge) })}
          >
            <span>
              {language.name(challenge)}
              <small>{language.describe(challenge, options)}</small>
            </span>
          </Check>
        ))}
        <Segments
          label={labels.players}
          choices={Object.keys(offered.startingHand).map(Number)}
          value={options.players.length}
          name={number}
          onChange={(length) =>
            wish({ players: Array.from({ length }, (_, seat) => wishes.players[seat] ?? 'random') })
          }
        />
        {mode !== 'tracker' && <Seats options={options} named={mode === 'companion'} wish={wish} />}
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
          {mode === 'tracker' && (
            <label className="field">
              {labels.ownDeck}
              <textarea rows={4} dir="auto" value={names} onChange={({ target }) => setNames(target.value)} />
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
        {file !== undefined && (
          <div className="row">
            <span>
              {labels.variant}: <bdi>{file}</bdi>
            </span>
            <Tool icon={X} label={labels.dropVariant} onClick={() => openVariant()} />
          </div>
        )}
        {fault}
        <button type="submit" className="option primary" disabled={unread}>
          {labels.start}
        </button>
        <div className="turn-actions">
          <FileButton label={labels.openVariant} onFile={openVariant} />
          <FileButton
            label={labels.importGame}
            onFile={(game) => importGame(game).then(send).then(onClose)}
          />
        </div>
      </form>
    </Dialog>
  );
}
