"""Random steps in a CPU second, from Python and in process. Needs Gymnasium and a build:

python test/bench/environment.py
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "dist/cli"))
from pandemic_env import PandemicVectorEnv

STEPS = 64_000
ROUNDS = 3

# The same work in one Node process: play, go on to the next choice, observe and mask.
IN_PROCESS = """
import { advance, apply, createGame } from 'pandemic-rules';
import { actionSpace, observe, Simulator } from 'pandemic-rules/bots';
const space = actionSpace('base');
const deal = (seed) => createGame({ seed, players: 2 });
const drivers = {
  apply: {
    start: (seed) => ({ table: deal(seed) }),
    play: (game, action) => (game.table = advance(apply(game.table, action)).state),
  },
  Simulator: {
    start: (seed) => new Simulator(deal(seed)),
    play(game, action) {
      game.apply(action);
      const idle = () => game.legalActions().map(({ type }) => type).join() === 'continue';
      while (game.table.turn.phase !== 'action' && idle()) game.apply({ type: 'continue' });
    },
  },
};
const { start, play } = drivers[process.argv[1]];
for (let step = 0, game = start(0); step < process.argv[2]; step++) {
  observe(game.table);
  const legal = space.legal(game.table);
  if (game.table.outcome) game = start(step);
  else play(game, space.decode(game.table, legal[Math.floor(Math.random() * legal.length)]));
}
"""


def in_process(driver):
    subprocess.run(["node", "--input-type=module", "-e", IN_PROCESS, driver, str(STEPS)], cwd=ROOT, check=True)


def from_python(games):
    env = PandemicVectorEnv(games, command=("node", str(ROOT / "dist/cli/main.js"), "env"))
    random = np.random.default_rng(1)
    *_, info = env.reset(seed=1)
    for _ in range(STEPS // games):
        rows, legal = np.divmod(np.flatnonzero(info["action_mask"].view(bool)), env.single_action_space.n)
        counts = np.bincount(rows, minlength=games)
        picks = counts.cumsum() - counts + (random.random(games) * counts).astype(int)
        *_, info = env.step(np.append(legal, 0)[picks])
    env.close()


def rate(job, argument):
    """Counts this process and its children, with their start."""
    before = sum(os.times()[:4])
    job(argument)
    return STEPS / (sum(os.times()[:4]) - before)


JOBS = {
    "In process, with apply": (in_process, "apply"),
    "In process, with Simulator": (in_process, "Simulator"),
    "From Python, 64 games": (from_python, 64),
}
rounds = [{name: rate(*job) for name, job in JOBS.items()} for _ in range(ROUNDS)]
for name in JOBS:
    print(f"{name:28}{median(each[name] for each in rounds):8,.0f}")
