"""Random steps of 64 games from Python, by the CPU time of both processes. Needs Gymnasium and a build:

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

GAMES = 64
STEPS = 192_000
ROUNDS = 3

# The unit of the other benchmarks, in CPU microseconds.
UNIT = """
const yardstick = JSON.parse(require('node:fs').readFileSync('test/bench/yardstick.json', 'utf8'));
const time = (count) => {
  const start = process.cpuUsage();
  for (let done = 0; done < count; done++) JSON.parse(JSON.stringify(yardstick));
  const { user, system } = process.cpuUsage(start);
  return (user + system) / count;
};
time(1000);
time(10000);
"""


def unit():
    return float(subprocess.check_output(["node", "--print", UNIT], cwd=ROOT))


def step():
    """CPU microseconds for a step of one game. They include the start of the child, and picking the action."""
    before = sum(os.times()[:4])
    envs = PandemicVectorEnv(GAMES, command=("node", str(ROOT / "dist/cli/main.js"), "env"))
    random = np.random.default_rng(1)
    *_, info = envs.reset(seed=1)
    for _ in range(STEPS // GAMES):
        rows, legal = np.divmod(np.flatnonzero(info["action_mask"].view(bool)), envs.single_action_space.n)
        counts = np.bincount(rows)
        *_, info = envs.step(legal[counts.cumsum() - counts + (random.random(GAMES) * counts).astype(int)])
    envs.close()
    return 1e6 * (sum(os.times()[:4]) - before) / STEPS


rounds = [(unit(), step()) for _ in range(ROUNDS)]
print(f"Steps from Python, {GAMES} games: {median(unit / step for unit, step in rounds):.2f} per unit")
print("The unit took {:.0f} µs, and a step {:.0f} µs".format(*map(median, zip(*rounds))))
