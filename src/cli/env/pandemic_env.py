"""Pandemic as a Gymnasium Env and VectorEnv, played by the npm package pandemic-rules in a child process.

    env = PandemicEnv(players=2, difficulty="introductory")  # the options of createGame, or position={...}
    observation, info = env.reset(seed=1)
    observation, reward, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))

The reward is 1 for the win, and otherwise 0. `info` has `action_mask`, `cures` and `illegal_action`. Few actions
are legal at a time: any other leaves the game as it is and sets `illegal_action`, or with `strict=True` raises
ValueError. It needs Gymnasium 1.1 or later, and pandemic-rules installed in the working directory.
"""

import contextlib
import json
import operator
import os
import shutil
import signal
import subprocess
import threading
import weakref
from typing import NamedTuple

import gymnasium as gym
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

# With --no, npx runs the installed package and never downloads one.
COMMAND = ("npx", "--no", "pandemic-rules", "env")
METADATA = {"render_modes": ["ansi", "svg"], "render_fps": 1}


class _Server:
    """The child process, which starts when it is needed. Copies of an environment take turns at one."""

    def __init__(self, command, games):
        self.games = games
        self.command = [shutil.which(command[0]) or command[0], *command[1:]]
        self.folder = os.getcwd()
        self.lock = threading.Lock()
        self.process = self.owner = self.holds = None

    def __deepcopy__(self, memo):
        return self

    def __reduce__(self):
        return _Server, (self.command, self.games)

    def start(self):
        """Replaces a process that has ended, or that this one inherited through a fork."""
        if self.owner == os.getpid() and self.stop.alive and self.process.poll() is None:
            return
        if self.process:
            self.stop()
        self.holds = None
        # In a session of its own, it does not get the Ctrl-C that is meant for the learner.
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = subprocess.Popen(self.command, cwd=self.folder, start_new_session=True, **pipes)
        self.stop = weakref.finalize(self, _stop, process, os.getpid())
        self.process, self.owner = process, os.getpid()
        # Linux can widen a pipe until a whole reply fits, which saves waking both processes for each part.
        with contextlib.suppress(ImportError, AttributeError, PermissionError):
            import fcntl

            fcntl.fcntl(process.stdout, fcntl.F_SETPIPE_SZ, min(2**20, 2**14 * self.games))

    def ask(self, request, arrays=()):
        """The reply to a request. The bytes that follow it are read into `arrays`."""
        line = json.dumps(request, default=_plain).encode() + b"\n"
        try:
            self.process.stdin.write(line)
            self.process.stdin.flush()
            reply = json.loads(self.process.stdout.readline())
            if reply["ok"] and sum(map(self.process.stdout.readinto, arrays)) != reply.get("bytes", 0):
                raise EOFError
        except BaseException as error:
            # What is left of this reply would be taken for the next.
            self.stop()
            if isinstance(error, (BrokenPipeError, EOFError, json.JSONDecodeError)):
                raise RuntimeError(f"{self.command} stopped: is pandemic-rules installed here?") from None
            raise
        if not reply["ok"]:
            raise ValueError(f"{reply['code']}: {reply['message']}")
        return reply


def _stop(process, owner):
    if os.getpid() != owner:
        return
    # Closing its input is not enough where there is fork: a forked worker keeps the pipe open.
    if hasattr(os, "killpg") and process.poll() is None:
        os.killpg(process.pid, signal.SIGTERM)
    process.stdout.close()
    with contextlib.suppress(BrokenPipeError):
        process.stdin.close()
    process.wait()


def _plain(value):
    if isinstance(value, (np.generic, np.ndarray)):
        return value.tolist()
    raise TypeError(f"{value!r} cannot be an option")


class _Moment(NamedTuple):
    """All games at one time. From `deals` and `played`, any server can get there again."""

    deals: list
    played: list
    steps: np.ndarray
    observations: np.ndarray
    masks: np.ndarray
    rewards: np.ndarray
    done: np.ndarray
    cures: np.ndarray
    illegal: np.ndarray


class _Games:
    """A batch of games. A call that is refused or interrupted leaves them as they were."""

    def __init__(self, count, command, strict, render_mode, lang, options):
        if render_mode not in (None, *METADATA["render_modes"]):
            raise ValueError(f"render_mode: expected one of {METADATA['render_modes']}, but found {render_mode!r}")
        self.count, self.strict = count, strict
        self.rendering = {"format": "svg" if render_mode == "svg" else "text", "lang": lang}
        self.options = _merged({"players": 2}, options)
        self.now = None
        self.server = _Server(command, count)
        self.server.start()
        try:
            self.layout = self.server.ask({"op": "layout", "options": self.options})
        except ValueError:
            self.server.stop()
            raise
        # Only a game that is not dealt from the box's own cards can observe a value above 1.
        high = 20 if self.options.keys() & {"crises", "bonusCards", "position"} else 1
        self.observation_space = gym.spaces.Box(0, high, (self.layout["observation"]["size"],), np.float32)
        self.action_space = gym.spaces.Discrete(self.layout["actions"]["size"])
        self.wait = next(block["offset"] for block in self.layout["actions"]["blocks"] if block["name"] == "continue")

    @property
    def moment(self):
        if self.now is None:
            raise gym.error.ResetNeeded("call reset first")
        return self.now

    def deal(self, seed, random, options=None):
        # A seed goes as text, since JavaScript would round a large number.
        deal = {"seed": str(random.integers(2**53) if seed is None else seed)}
        return {**deal, "options": _merged(self.options, options)} if options else deal

    def reset(self, deals):
        """Deals anew each game that has a key in `deals`."""
        before = self.moment if len(deals) < self.count else None
        nobody = np.zeros(self.count, bool)
        self._advance(before, deals, None, nobody, nobody, before.steps.copy() if before else np.zeros(self.count, int))

    def step(self, actions, deals):
        """Deals anew each game that has a key in `deals`, and plays its action in every other."""
        now = self.moment
        actions = np.asarray(actions).astype(int, casting="same_kind")
        if actions.shape != (self.count,):
            raise ValueError(f"expected {self.count} actions, but found the shape {actions.shape}")
        indices = actions % self.action_space.n
        illegal = (indices != actions) | (now.masks[np.arange(self.count), indices] == 0)
        illegal[list(deals)] = False
        if self.strict and illegal.any():
            raise ValueError(f"game {illegal.argmax()}: the action at index {actions[illegal][0]} is not legal now")
        moving = ~(illegal | now.done)
        moving[list(deals)] = False
        self._advance(now, deals, actions, moving, illegal, now.steps + 1)

    def info(self):
        now = self.moment
        return {"action_mask": now.masks.copy(), "cures": now.cures.copy(), "illegal_action": now.illegal.copy()}

    def render(self):
        return self._query({"op": "render-batch", **self.rendering})["frames"]

    def plan(self, effort):
        actions = self._query({"op": "plan-batch", "effort": effort})["actions"]
        return [self.wait if action is None else action for action in actions]

    def close(self):
        # The process ends with the last copy that holds it.
        self.server = None

    def _query(self, request):
        with self._server_at(self.moment) as server:
            return server.ask(request)

    def _advance(self, before, new_deals, actions, moving, illegal, steps):
        """Plays the actions of the games that are `moving`. With no moment `before`, every game has a new deal."""
        entries = np.where(moving, actions, None).tolist()
        deals, played = (list(before.deals), before.played) if before else (list(entries), [()] * self.count)
        played = [past if action is None else past + (action,) for past, action in zip(played, entries)]
        for game, deal in new_deals.items():
            entries[game], deals[game], played[game], steps[game] = deal, deal, (), 0
        request = {"op": "step-batch", "actions": entries} if before else self._reset_request(entries)
        observations, masks = self._arrays()
        with self._server_at(before) as server:
            server.holds = None
            reply = server.ask(request, (observations, masks))
            rewards, done = np.where(moving, reply["rewards"], 0.0), np.array(reply["done"])
            # A masked sampler needs some action, so a finished game has one that does nothing.
            masks[done, self.wait] = 1
            cures = np.array(reply["cures"])
            self.now = server.holds = _Moment(deals, played, steps, observations, masks, rewards, done, cures, illegal)

    @contextlib.contextmanager
    def _server_at(self, moment):
        """The server, which replays the games if it is new or has served a copy since."""
        server = self.server
        if server is None:
            raise gym.error.ClosedEnvironmentError("the environment is closed")
        with server.lock:
            server.start()
            if moment is not None and server.holds is not moment:
                server.holds = None
                games = [{**deal, "actions": played} for deal, played in zip(moment.deals, moment.played)]
                server.ask(self._reset_request(games), self._arrays())
                server.holds = moment
            yield server

    def _reset_request(self, deals):
        return {"op": "reset-batch", "options": self.options, "seeds": deals}

    def _arrays(self):
        observations = np.empty((self.count, *self.observation_space.shape), "<f4")
        return observations, np.empty((self.count, self.action_space.n), np.int8)


def _merged(options, changes):
    """A copy of the options with some changed. A position stands in for them all."""
    merged = changes if "position" in changes else {**options, **changes}
    return json.loads(json.dumps(merged, default=_plain))


def _info_of(game, info):
    return {key: values[game] if values.ndim > 1 else values[game].item() for key, values in info.items()}


def _whole(seed):
    return None if seed is None else operator.index(seed)


class PandemicEnv(gym.Env):
    """One game, in which the agent plays every seat. `reset(seed=n)` deals what createGame deals from n."""

    metadata = dict(METADATA)

    def __init__(self, command=COMMAND, strict=False, render_mode=None, lang="en", **options):
        self._games = _Games(1, command, strict, render_mode, lang, options)
        self.render_mode = render_mode
        self.layout = self._games.layout
        self.observation_space = self._games.observation_space
        self.action_space = self._games.action_space

    def reset(self, *, seed=None, options=None):
        """`options` change those of this one game, as far as the spaces stay the same."""
        super().reset(seed=_whole(seed))
        self._games.reset({0: self._games.deal(_whole(seed), self.np_random, options)})
        return self._games.now.observations[0], self._info()

    def step(self, action):
        self._games.step([int(action)], {})
        now = self._games.now
        return now.observations[0], float(now.rewards[0]), bool(now.done[0]), False, self._info()

    def render(self):
        """The table as text or, with `render_mode="svg"`, as the text of a picture."""
        return self._games.render()[0]

    def action_masks(self):
        """The legal actions, under the name that maskable learners ask for."""
        return self._games.moment.masks[0].astype(bool)

    def planner_action(self, effort="medium"):
        """What the planner would do now, at low, medium or high effort. It sees no hidden card."""
        return self._games.plan(effort)[0]

    def close(self):
        self._games.close()

    def _info(self):
        return _info_of(0, self._games.info())


class PandemicVectorEnv(VectorEnv):
    """Up to 1,024 games in one process. They play as a SyncVectorEnv of PandemicEnvs would."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs=1,
        command=COMMAND,
        strict=False,
        render_mode=None,
        lang="en",
        max_episode_steps=None,
        autoreset_mode=AutoresetMode.NEXT_STEP,
        **options,
    ):
        self.num_envs = operator.index(num_envs)
        if not 1 <= self.num_envs <= 1024:
            raise ValueError(f"num_envs: expected 1 to 1024, but found {num_envs}")
        # As in gym.make, -1 is no limit.
        self._most_steps = np.inf if max_episode_steps in (None, -1) else operator.index(max_episode_steps)
        if self._most_steps < 1:
            raise ValueError(f"max_episode_steps: expected 1 or more, but found {max_episode_steps}")
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**METADATA, "autoreset_mode": self.autoreset_mode}
        self._games = _Games(self.num_envs, command, strict, render_mode, lang, options)
        self._randoms = [seeding.np_random()[0] for _ in range(self.num_envs)]
        self.render_mode = render_mode
        self.layout = self._games.layout
        self.single_observation_space = self._games.observation_space
        self.single_action_space = self._games.action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(self, *, seed=None, options=None):
        """`seed` is a list, or n for n, n + 1 and so on. `options["reset_mask"]` picks the games to deal anew."""
        options = dict(options or {})
        chosen = np.asarray(options.pop("reset_mask", np.ones(self.num_envs, bool)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise ValueError(f"reset_mask: expected {self.num_envs} booleans, but found {chosen!r}")
        if np.iterable(seed):
            seeds = [_whole(each) for each in seed]
        else:
            super().reset(seed=_whole(seed))
            seeds = [None if seed is None else _whole(seed) + game for game in range(self.num_envs)]
        if len(seeds) != self.num_envs:
            raise ValueError(f"seed: expected {self.num_envs} seeds, but found {len(seeds)}")
        deals = {}
        for game in np.flatnonzero(chosen).tolist():
            if seeds[game] is not None:
                self._randoms[game] = seeding.np_random(seeds[game])[0]
            deals[game] = self._games.deal(seeds[game], self._randoms[game], options)
        self._games.reset(deals)
        return self._games.now.observations, self._info(chosen)

    def step(self, actions):
        games = self._games
        ended = games.moment.done | (games.moment.steps >= self._most_steps)
        if self.autoreset_mode is AutoresetMode.DISABLED and ended.any():
            raise gym.error.ResetNeeded(f"game {ended.argmax()} has ended: reset it with a reset_mask")
        games.step(actions, self._new_deals(ended))
        now, info = games.now, self._info(np.ones(self.num_envs, bool))
        truncated = now.steps >= self._most_steps
        ended = now.done | truncated
        if self.autoreset_mode is AutoresetMode.SAME_STEP and ended.any():
            last = games.info()
            games.reset(self._new_deals(ended))
            info.update(games.info(), illegal_action=now.illegal & ~ended)
            for game in np.flatnonzero(ended):
                final = {"final_obs": now.observations[game], "final_info": _info_of(game, last)}
                info = self._add_info(info, final, game)
        return games.now.observations, now.rewards, now.done.copy(), truncated, info

    def render(self):
        """Each table as text or, with `render_mode="svg"`, as the text of a picture."""
        return tuple(self._games.render())

    def action_masks(self):
        """The legal actions of each game."""
        return self._games.moment.masks.astype(bool)

    def planner_actions(self, effort="medium"):
        """What the planner would do now in each game, at low, medium or high effort."""
        return np.array(self._games.plan(effort))

    def close_extras(self, **_):
        self._games.close()

    def _new_deals(self, ended):
        return {game: self._games.deal(None, self._randoms[game]) for game in np.flatnonzero(ended).tolist()}

    def _info(self, chosen):
        # Gymnasium pairs each key with one that says which games it is news of.
        info = self._games.info()
        return {**info, **{f"_{key}": chosen.copy() for key in info}}


gym.register("PandemicRules-v0", f"{__name__}:PandemicEnv", vector_entry_point=f"{__name__}:PandemicVectorEnv")
