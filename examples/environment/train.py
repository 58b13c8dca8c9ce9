"""Trains a masked policy for cures by REINFORCE, with NumPy alone, and prints its cures a game as it learns.

    npx pandemic-rules env --python examples/environment/pandemic_env.py
    python examples/environment/train.py [STEPS]
"""

import sys

import numpy as np
from pandemic_env import PandemicVectorEnv

STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
GAMES, HORIZON, HIDDEN, DISCOUNT, RATE = 64, 32, 64, 0.97, 0.003

options = {"ruleset": "hot-zone-north-america", "difficulty": "introductory", "players": 2}
envs = PandemicVectorEnv(GAMES, autoreset_mode="SameStep", **options)
random = np.random.default_rng(1)

# An action's score is its own plus that of its type, so that what is learnt of one cure holds for all.
blocks = envs.layout["actions"]["blocks"]
starts, sizes = ([block[key] for block in blocks] for key in ("offset", "size"))
inputs = random.normal(0, 0.1, (envs.single_observation_space.shape[0], HIDDEN)).astype(np.float32)
by_action, by_type = np.zeros((HIDDEN, sum(sizes)), np.float32), np.zeros((HIDDEN, len(sizes)), np.float32)
weights = (inputs, by_action, by_type)
squares = [np.zeros_like(each) for each in weights]


def act(observations, masks):
    """Samples a legal action in each game. Also gives the hidden layer, and the gradient of the log chance."""
    hidden = np.tanh(observations @ inputs)
    scores = np.where(masks, hidden @ by_action + np.repeat(hidden @ by_type, sizes, axis=1), -np.inf)
    chances = np.exp(scores - scores.max(axis=1, keepdims=True))
    sums = chances.cumsum(axis=1)
    actions = (sums <= random.random((GAMES, 1)) * sums[:, -1:]).sum(axis=1)
    gradients = -chances / sums[:, -1:]
    gradients[np.arange(GAMES), actions] += 1
    return actions, hidden, gradients


def learn(observations, hidden, gradients, rewards, ended):
    """One step of RMSProp, on arrays of HORIZON rows of GAMES."""
    for step in reversed(range(HORIZON - 1)):
        rewards[step] += DISCOUNT * rewards[step + 1] * ~ended[step]
    gradients *= (rewards - rewards.mean(axis=1, keepdims=True))[..., None]
    observations, hidden, gradients = (each.reshape(HORIZON * GAMES, -1) for each in (observations, hidden, gradients))
    of_types = np.add.reduceat(gradients, starts, axis=1)
    of_hidden = (gradients @ by_action.T + of_types @ by_type.T) * (1 - hidden**2)
    slopes = (observations.T @ of_hidden, hidden.T @ gradients, hidden.T @ of_types)
    for weight, square, slope in zip(weights, squares, slopes):
        square += 0.1 * (slope**2 - square)
        weight += RATE * slope / (np.sqrt(square) + 0.01)


observations, info = envs.reset(seed=1)
rollout, results = [], []
for step in range(1, STEPS // GAMES + 1):
    actions, hidden, gradients = act(observations, info["action_mask"])
    before, cures = observations, info["cures"]
    observations, wins, ended, _, info = envs.step(actions)
    now = np.where(ended, info["final_info"]["cures"], info["cures"]) if ended.any() else info["cures"]
    results += zip(now[ended], wins[ended])
    rollout.append((before, hidden, gradients, (now - cures).astype(np.float32), ended))
    if len(rollout) == HORIZON:
        learn(*map(np.array, zip(*rollout)))
        rollout = []
    if step % (STEPS // GAMES // 10) == 0 and results:
        print("{:9,} steps: {:.2f} cures a game, {:.1%} won".format(step * GAMES, *np.mean(results, axis=0)), flush=True)
        results = []
envs.close()
