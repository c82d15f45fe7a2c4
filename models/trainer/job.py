"""Makes examples and trains on them. It needs only its own folder, Node and PyTorch, so it can run on any machine."""
import argparse
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SHARDS = 16
HELD_OUT_SHARE = 0.02
MAX_HELD_OUT = 6000

parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to train.py.")
parser.add_argument("--questions", type=int, default=1_200_000)
parser.add_argument("--seed", type=int, default=1)
args, training_options = parser.parse_known_args()
job = Path(__file__).parent

with tempfile.TemporaryDirectory() as examples:

    def write(split, seed, questions):
        options = {name: job / name for name in ("data", "wordings", "base")}
        options |= {"split": split, "seed": seed, "questions": questions, "out": f"{examples}/{split}-{seed}"}
        subprocess.run(["node", job / "write-examples.cjs", *(f"--{name}={value}" for name, value in options.items())], check=True)

    shards = [("held-out", 0, min(MAX_HELD_OUT, max(1, int(args.questions * HELD_OUT_SHARE))))]
    shards += [("training", args.seed * SHARDS + shard, -(-args.questions // SHARDS)) for shard in range(SHARDS)]
    with ThreadPoolExecutor(os.cpu_count() + 1) as pool:
        list(pool.map(lambda shard: write(*shard), shards))
    base = job / "base" / "model.safetensors"
    subprocess.run([sys.executable, job / "train.py", "--base", base, "--examples", examples, *training_options], check=True)
