"""Needs Gymnasium and a build: python test/cli/test_gymnasium.py"""

import copy
import json
import multiprocessing
import pickle
import signal
import sys
import threading
import time
import unittest
import warnings
from pathlib import Path
from xml.etree import ElementTree

import gymnasium as gym
import numpy as np
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers import TimeLimit
from numpy.testing import assert_equal

BUILD = Path(__file__).resolve().parents[2] / "dist/cli"
sys.dont_write_bytecode = True
sys.path.insert(0, str(BUILD))
from pandemic_env import PandemicEnv, PandemicVectorEnv

COMMAND = ("node", str(BUILD / "main.js"), "env")
# One action from the win.
LAST_CURE = {
    "players": [{"role": "scientist", "hand": ["chicago", "essen", "london", "madrid"]}, {"role": "medic"}],
    "diseases": {"yellow": "eradicated", "black": "eradicated", "red": "eradicated"},
    "turn": {"actionsLeft": 1},
}


def pick(masks, random):
    return np.array([random.choice(np.flatnonzero(mask)) for mask in masks])


def play_on(env, steps=30):
    """What some fixed actions lead to, across the ends of games."""
    random = np.random.default_rng(1)
    return [env.step(pick(env.action_masks(), random)) for _ in range(steps)]


class Case(unittest.TestCase):
    def closing(self, env):
        self.addCleanup(env.close)
        return env

    def one(self, **options):
        return self.closing(PandemicEnv(command=COMMAND, **options))

    def many(self, count, **options):
        return self.closing(gym.make_vec("PandemicRules-v0", count, command=COMMAND, **options))


class OneGame(Case):
    def test_check_env_passes_without_a_warning(self):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            check_env(self.closing(gym.make("PandemicRules-v0", render_mode="ansi")).unwrapped)

    def test_an_illegal_action_changes_nothing(self):
        for strict in (False, True):
            env = self.one(strict=strict)
            before, info = env.reset(seed=1)
            for action in (info["action_mask"].argmin(), -1, env.action_space.n):
                if strict:
                    self.assertRaisesRegex(ValueError, "index", env.step, action)
                else:
                    after, reward, terminated, _, info = env.step(action)
                    assert_equal((after, reward, terminated, info["illegal_action"]), (before, 0, False, True))
            self.assertFalse(env.step(env.action_masks().argmax())[-1]["illegal_action"])

    def test_a_mistake_is_named(self):
        self.assertRaisesRegex(ValueError, "dificulty", self.one, dificulty="heroic")
        self.assertRaisesRegex(ValueError, "render_mode", self.one, render_mode="rgb_array")
        self.assertRaisesRegex(RuntimeError, "installed", PandemicEnv, command=("node", "--eval", "0"))
        env = self.one()
        self.assertRaises(gym.error.ResetNeeded, env.step, 0)
        self.assertRaisesRegex(ValueError, "plyers", env.reset, options={"plyers": 3})
        self.assertRaisesRegex(ValueError, "other actions", env.reset, options={"ruleset": "hot-zone-north-america"})
        env.close()
        self.assertRaises(gym.error.ClosedEnvironmentError, env.reset)

    def test_the_options_of_a_reset_hold_for_that_game(self):
        env, four = self.one(), self.one(players=np.int64(4), events=np.array(["airlift"]))
        two = env.reset(seed=1)
        assert_equal(env.reset(seed=np.int64(1), options={"players": 4, "events": ["airlift"]}), four.reset(seed=1))
        assert_equal(env.reset(seed=1), two)

    def test_the_planner_wins_a_position_and_the_finished_game_can_still_be_sampled(self):
        env = self.one(position=LAST_CURE, strict=True)
        env.reset(seed=1)
        last, reward, terminated, _, info = env.step(env.planner_action("low"))
        assert_equal((reward, terminated, info["cures"]), (1, True, 4))
        assert_equal(np.flatnonzero(info["action_mask"]), [env.planner_action()])
        assert_equal(env.step(env.planner_action()), (last, 0, True, False, info))

    def test_it_renders_text_and_a_picture(self):
        text, picture = self.one(render_mode="ansi", lang="de"), self.one(render_mode="svg")
        for env in (text, picture):
            env.reset(seed=1, options={"players": ["medic", "scientist"]})
        self.assertIn("Sanitäter", text.render())
        self.assertIn("Medic", "".join(ElementTree.fromstring(picture.render()).itertext()))


class ManyGames(Case):
    def test_a_vector_plays_as_single_games_do_across_autoresets(self):
        singles = [self.one() for _ in range(3)]
        for mode in AutoresetMode:
            for limit, seed in ((None, 5), (20, [2**70, 9, 1])):
                with self.subTest(mode=mode, limit=limit):
                    ours = self.many(3, autoreset_mode=mode, max_episode_steps=limit)
                    games = [copy.deepcopy(TimeLimit(env, limit) if limit else env) for env in singles]
                    theirs = self.closing(SyncVectorEnv([lambda env=env: env for env in games], autoreset_mode=mode))
                    self.assertIsInstance(ours, PandemicVectorEnv)
                    self.assertIs(ours.metadata["autoreset_mode"], mode)
                    assert_equal(ours.reset(seed=seed), theirs.reset(seed=seed))
                    self.play_alike(ours, theirs, mode)
                    assert_equal(ours.render(), theirs.render())
                    assert_equal(ours.reset(), theirs.reset())

    def play_alike(self, ours, theirs, mode):
        random, endings = np.random.default_rng(1), np.zeros(3)
        while endings.min() < 3:
            actions = pick(ours.action_masks(), random)
            actions[random.random(3) < 0.1] = -1
            got, expected = ours.step(actions), theirs.step(actions)
            for *_, info in (got, expected):
                if "final_obs" in info:
                    info["final_obs"] = list(info["final_obs"])
            assert_equal(got, expected)
            self.assertIn(got[0], ours.observation_space)
            ended = got[2] | got[3]
            endings += ended
            if mode is AutoresetMode.DISABLED and ended.any():
                self.assertRaises(gym.error.ResetNeeded, ours.step, actions)
                (got, info), (expected, news) = (env.reset(options={"reset_mask": ended}) for env in (ours, theirs))
                assert_equal(got, expected)
                assert_equal({key: info[key][ended] for key in info}, {key: news[key][ended] for key in news})
                assert_equal(info["_action_mask"], news["_action_mask"])

    def test_it_plays_any_game_and_a_copy_takes_over_at_any_step(self):
        board = json.loads((BUILD.parents[1] / "examples/boards/three-isles.json").read_text("utf-8"))
        for options in (
            {"ruleset": "custom", "variant": board},
            {"ruleset": "on-the-brink", "players": 5, "challenges": ["mutation", "virulent-strain"]},
            {"ruleset": "in-the-lab", "players": 1, "challenges": ["lab"]},
            {"ruleset": "state-of-emergency", "expansions": ["in-the-lab"], "challenges": ["superbug", "emergency-events"]},
        ):
            with self.subTest(options["ruleset"]):
                envs, random, endings = self.many(4, strict=True, **options), np.random.default_rng(1), 0
                envs.reset(seed=1)
                while endings < 4:
                    actions = pick(envs.action_masks(), random)
                    twin = copy.deepcopy(envs) if random.random() < 0.1 else None
                    result = envs.step(actions)
                    if twin:
                        assert_equal(twin.step(actions), result)
                    self.assertIn(result[0], envs.observation_space)
                    endings += result[2].sum()

    def test_large_seeds_deal_different_games(self):
        observations, _ = self.many(64).reset(seed=1_800_000_000_123_456_789)
        self.assertEqual(len(np.unique(observations, axis=0)), 64)

    def test_a_mistake_is_named_and_changes_nothing(self):
        envs = self.many(2)
        before, _ = envs.reset(seed=np.array([5, 9]))
        self.assertRaisesRegex(ValueError, "2 seeds", envs.reset, seed=[1])
        self.assertRaisesRegex(ValueError, "reset_mask", envs.reset, options={"reset_mask": [0, 1]})
        self.assertRaisesRegex(ValueError, "reset_msk", envs.reset, options={"reset_msk": [True, False]})
        self.assertRaisesRegex(ValueError, "2 actions", envs.step, [0])
        self.assertRaisesRegex(ValueError, "effort", envs.planner_actions, "huge")
        assert_equal(envs.step([-1, -1])[0], before)

    def test_a_copy_plays_on_as_the_original_does_and_apart_from_it(self):
        envs = self.many(2, max_episode_steps=25)
        envs.reset(seed=1, options={"difficulty": "heroic"})
        play_on(envs, 10)
        copies = [copy.deepcopy(envs), self.closing(pickle.loads(pickle.dumps(envs)))]
        expected = play_on(envs)
        envs.close()
        for other in copies:
            assert_equal(play_on(other), expected)

    def test_an_interrupted_call_changes_nothing(self):
        envs = self.many(8)
        envs.reset(seed=1)
        play_on(envs, 3)
        expected = play_on(pickle.loads(pickle.dumps(envs)))
        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, signal.default_int_handler))
        with self.assertRaises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.05)
            envs.planner_actions("high")
        assert_equal(play_on(envs), expected)

    def test_a_forked_worker_plays_its_own_game_and_does_not_hold_up_close(self):
        env = self.one()
        before, _ = env.reset(seed=1)
        fork = multiprocessing.get_context("fork")
        played = fork.Event()
        worker = fork.Process(target=lambda: (env.reset(seed=2), env.close(), played.set()))
        idler = fork.Process(target=time.sleep, args=(60,))
        for process in (worker, idler):
            process.start()
            self.addCleanup(process.kill)
        self.assertTrue(played.wait(30))
        assert_equal(env.step(-1)[0], before)
        server = env._games.server.process
        closing = threading.Thread(target=env.close, daemon=True)
        closing.start()
        closing.join(10)
        self.assertIsNotNone(server.returncode)


if __name__ == "__main__":
    unittest.main()
