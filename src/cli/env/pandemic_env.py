"""Pandemic as a Gymnasium Env and VectorEnv, played by the npm package pandemic-rules in a child process.

    env = PandemicEnv(players=2, difficulty="introductory")  # the options of createGame
    observation, info = env.reset(seed=1)
    observation, reward, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))

The reward is 1 for the win, and otherwise 0. `info` has `action_mask`, `cures` and `illegal_action`. Few actions
are legal at a time: any other leaves the game as it is and sets `illegal_action`, or with `strict=True` raises
ValueError. It needs Gymnasium 1.1 or later, and pandemic-rules installed in the working directory.
"""

import json
import shutil
import subprocess

import gymnasium as gym
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

# With --no, npx runs the installed package and never downloads one.
COMMAND = ("npx", "--no", "pandemic-rules", "env")


class _Games:
    """A batch of games in the child process, and what it last said of them."""

    def __init__(self, command, strict, options):
        self.strict = strict
        self.options = {"players": 2, **options}
        self.masks = None
        self.done = []
        program = shutil.which(command[0]) or command[0]
        self.server = subprocess.Popen([program, *command[1:]], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        try:
            self.layout = self._ask("layout", options=self.options)
        except BaseException:
            self.close()
            raise
        # Only a game with more copies of a crisis than the box has can observe a value above 1.
        high = np.inf if "crises" in self.options else 1
        self.observation_space = gym.spaces.Box(0, high, (self.layout["observation"]["size"],), np.float32)
        self.action_space = gym.spaces.Discrete(self.layout["actions"]["size"])

    def reset(self, seeds):
        self._read(self._ask("reset-batch", options=self.options, seeds=seeds), [False] * len(seeds))

    def step(self, actions, seeds):
        """Deals anew each game that has a key in `seeds`, and plays its action in every other."""
        if self.masks is None:
            raise gym.error.ResetNeeded("call reset before step")
        if len(actions) != len(self.masks):
            raise ValueError(f"expected {len(self.masks)} actions, but found {len(actions)}")
        entries = []
        for game, action in enumerate(actions):
            if game in seeds:
                entries.append({"seed": seeds[game]})
            elif self.strict or (0 <= action < self.action_space.n and self.masks[game, action]):
                entries.append(action)
            else:
                entries.append(None)
        self._read(self._ask("step-batch", actions=entries), [entry is None for entry in entries])

    def close(self):
        if self.server.returncode is None:
            self.server.communicate()

    def _ask(self, op, **fields):
        self.server.stdin.write(json.dumps({"op": op, **fields}).encode() + b"\n")
        self.server.stdin.flush()
        line = self.server.stdout.readline()
        if not line:
            raise RuntimeError(f"{self.server.args} stopped: is pandemic-rules installed here?")
        reply = json.loads(line)
        if not reply["ok"]:
            raise ValueError(f"{reply['code']}: {reply['message']}")
        return reply

    def _read(self, reply, illegal):
        games = len(illegal)
        self.observations = np.empty((games, *self.observation_space.shape), "<f4")
        self.masks = np.empty((games, self.action_space.n), np.int8)
        if sum(map(self.server.stdout.readinto, (self.observations, self.masks))) != reply["bytes"]:
            raise RuntimeError(f"{self.server.args} stopped in the middle of a reply")
        self.rewards = np.where(illegal, 0.0, reply["rewards"])
        self.done = np.array(reply["done"])
        self.info = {
            "action_mask": self.masks.copy(),
            "cures": np.array(reply["cures"]),
            "illegal_action": np.array(illegal),
        }


def _new_seed(env):
    return int(env.np_random.integers(2**53))


class PandemicEnv(gym.Env):
    """One game, in which the agent plays every seat. `reset(seed=n)` deals what createGame deals from n."""

    metadata = {"render_modes": []}

    def __init__(self, command=COMMAND, strict=False, render_mode=None, **options):
        self._games = _Games(command, strict, options)
        self.render_mode = render_mode
        self.layout = self._games.layout
        self.observation_space = self._games.observation_space
        self.action_space = self._games.action_space

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self._games.reset([_new_seed(self) if seed is None else seed])
        return self._games.observations[0], self._info()

    def step(self, action):
        games = self._games
        games.step([int(action)], {})
        return games.observations[0], float(games.rewards[0]), bool(games.done[0]), False, self._info()

    def action_masks(self):
        """The legal actions, under the name that maskable learners ask for."""
        return self._games.masks[0].astype(bool)

    def close(self):
        self._games.close()

    def _info(self):
        return {key: values[0] for key, values in self._games.info.items()}


class PandemicVectorEnv(VectorEnv):
    """Up to 1,024 games in one process. The step after a game's end deals it anew, and ignores its action."""

    metadata = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs=1, command=COMMAND, strict=False, render_mode=None, **options):
        self._games = _Games(command, strict, options)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.layout = self._games.layout
        self.single_observation_space = self._games.observation_space
        self.single_action_space = self._games.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed=None, options=None):
        """With `seed=n`, the games are dealt from n, n + 1 and so on."""
        super().reset(seed=seed)
        self._games.reset([_new_seed(self) if seed is None else seed + game for game in range(self.num_envs)])
        return self._games.observations, self._info()

    def step(self, actions):
        games = self._games
        games.step(np.asarray(actions).tolist(), {game: _new_seed(self) for game in np.flatnonzero(games.done)})
        return games.observations, games.rewards, games.done.copy(), np.zeros(self.num_envs, bool), self._info()

    def action_masks(self):
        """The legal actions of each game."""
        return self._games.masks.astype(bool)

    def close_extras(self, **_):
        self._games.close()

    def _info(self):
        # Gymnasium pairs each key with one that says which games have it.
        return {**self._games.info, **{f"_{key}": np.ones(self.num_envs, bool) for key in self._games.info}}


gym.register("PandemicRules-v0", f"{__name__}:PandemicEnv", vector_entry_point=f"{__name__}:PandemicVectorEnv")
