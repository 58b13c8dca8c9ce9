"""Needs Gymnasium and a build: python test/cli/test_gymnasium.py"""

import sys
import unittest
import warnings
from pathlib import Path

import gymnasium as gym
import numpy as np
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import SyncVectorEnv

BUILD = Path(__file__).resolve().parents[2] / "dist/cli"
sys.dont_write_bytecode = True
sys.path.insert(0, str(BUILD))
from pandemic_env import PandemicEnv, PandemicVectorEnv

COMMAND = ("node", str(BUILD / "main.js"), "env")


class Gymnasium(unittest.TestCase):
    def closing(self, env):
        self.addCleanup(env.close)
        return env

    def test_check_env_passes_without_a_warning(self):
        for options in ({}, {"ruleset": "hot-zone-north-america", "command": COMMAND}):
            with self.subTest(options), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(self.closing(gym.make("PandemicRules-v0", **options)).unwrapped)

    def test_a_vector_plays_as_single_games_do(self):
        ours = self.closing(gym.make_vec("PandemicRules-v0", 3, command=COMMAND))
        theirs = self.closing(SyncVectorEnv([lambda: PandemicEnv(command=COMMAND)] * 3))
        self.assertIsInstance(ours, PandemicVectorEnv)
        got, expected = ours.reset(seed=5), theirs.reset(seed=5)
        ours.single_action_space.seed(1)
        done = np.zeros(3, bool)
        while not done.any():
            np.testing.assert_equal(got, expected)
            self.assertIn(got[0], ours.observation_space)
            actions = np.array([ours.single_action_space.sample(mask) for mask in got[-1]["action_mask"]])
            got, expected = ours.step(actions), theirs.step(actions)
            done = got[2]
        np.testing.assert_equal(got, expected)
        self.assertFalse(got[-1]["action_mask"][done].any())

        _, rewards, terminated, _, info = ours.step(actions)
        self.assertFalse(terminated[done].any() or rewards.any() or info["illegal_action"][done].any())
        self.assertTrue(info["action_mask"][done].any(axis=1).all())

    def test_an_illegal_action_changes_nothing(self):
        for strict in (False, True):
            env = self.closing(PandemicEnv(command=COMMAND, strict=strict))
            before, info = env.reset(seed=1)
            for action in (info["action_mask"].argmin(), -1, env.action_space.n):
                if strict:
                    self.assertRaisesRegex(ValueError, "index", env.step, action)
                else:
                    after, reward, terminated, _, info = env.step(action)
                    np.testing.assert_equal((after, reward, terminated, info["illegal_action"]), (before, 0, False, True))
            self.assertFalse(env.step(env.action_masks().argmax())[-1]["illegal_action"])

    def test_a_mistake_is_named(self):
        self.assertRaisesRegex(ValueError, "dificulty", PandemicEnv, command=COMMAND, dificulty="heroic")
        self.assertRaisesRegex(ValueError, "On the Brink", PandemicEnv, command=COMMAND, ruleset="on-the-brink")
        self.assertRaises(gym.error.ResetNeeded, self.closing(PandemicEnv(command=COMMAND)).step, 0)


if __name__ == "__main__":
    unittest.main()
