"""Makes examples and trains on them. It needs only its own folder, Node and PyTorch, so it can run on any machine."""
import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 10
HELD_OUT_SHARE = 0.02
MAX_HELD_OUT = 6000

parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to train.py.")
parser.add_argument("--questions", type=int, default=1_200_000)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--writers", type=int, default=max(1, os.cpu_count() - 2))
parser.add_argument("--coach", default="", help="folder of a built planner; needs onnxruntime-node")
args, training_options = parser.parse_known_args()
job = Path(__file__).parent

with tempfile.TemporaryDirectory() as examples:

    def write(split, writer, seed, questions, rounds):
        options = {name: job / name for name in ("data", "models", "base")}
        options |= {"split": split, "seed": seed, "questions": questions, "rounds": rounds, "out": f"{examples}/{split}-{writer}"}
        options["coach"] = args.coach if split == "training" else ""
        return subprocess.Popen(["node", job / "write-examples.cjs", *(f"--{name}={value}" for name, value in options.items())])

    each = -(-args.questions // (args.writers * ROUNDS))
    processes = [write("held-out", 0, 0, min(MAX_HELD_OUT, max(1, int(args.questions * HELD_OUT_SHARE))), 1)]
    processes += [write("training", writer, args.seed * 1000 + writer, each, ROUNDS) for writer in range(args.writers)]
    options = {"base": job / "base" / "model.safetensors", "examples": examples, "shards": args.writers * ROUNDS}
    trainer = subprocess.Popen([sys.executable, job / "train.py", *(f"--{name}={value}" for name, value in options.items()), *training_options])
    processes.append(trainer)
    # The trainer would wait for ever on a writer that has failed.
    while trainer.poll() is None and not any(process.poll() for process in processes):
        time.sleep(0.5)
    for process in processes:
        process.kill()
    sys.exit(trainer.wait())
