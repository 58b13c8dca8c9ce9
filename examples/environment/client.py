"""Plays random games through the JSON-lines environment: python3 examples/environment/client.py"""

import json
import random
import shutil
import subprocess
from pathlib import Path


class Environment:
    """The server as a child process. A refused request raises ValueError, and the game goes on."""

    def __enter__(self):
        self.server = subprocess.Popen(
            [shutil.which("npx"), "--no", "pandemic-rules", "env"],
            cwd=Path(__file__).resolve().parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        return self

    def __exit__(self, *_):
        self.server.communicate()
        if self.server.returncode != 0:
            raise RuntimeError(f"the server exited with {self.server.returncode}")

    def ask(self, op, **fields):
        print(json.dumps({"op": op, **fields}), file=self.server.stdin, flush=True)
        line = self.server.stdout.readline()
        if not line:
            raise RuntimeError("the server stopped: has `npm run build` been run?")
        reply = json.loads(line)
        if not reply["ok"]:
            raise ValueError(f"{reply['code']}: {reply['message']}")
        return reply


def play(env, ruleset, seed):
    size = env.ask("layout", ruleset=ruleset)["observation"]["size"]
    policy = random.Random(seed)
    reply = env.ask("reset", options={"ruleset": ruleset, "players": 2, "seed": seed})
    steps = 0
    while not reply["done"]:
        if len(reply["observation"]) != size:
            raise RuntimeError("the observation does not fit its layout")
        reply = env.ask("step", action=policy.choice(reply["legal"]))
        steps += 1
    print(f"{ruleset}, seed {seed}: reward {reply['reward']} after {steps} steps, {reply['decision']['outcome']}")


if __name__ == "__main__":
    with Environment() as env:
        for ruleset in ("base", "hot-zone-north-america"):
            for seed in (1, 2, 3):
                play(env, ruleset, seed)
