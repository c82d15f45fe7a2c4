"""Fits the planner to examples, and writes its differences from the base model."""
import argparse
import time
from collections import defaultdict
from pathlib import Path

import torch

import weights
from examples import MAX_OPTIONS, Examples
from planner import Planner

DROPOUT = 0.1
WARM_UP = 0.05
# Both were chosen on held-out schemas, where the tuned model is surer than it should be.
KEPT_SHARE = 0.85
TEMPERATURE = 1.3


def softened(differences):
    """Steps back towards the pretrained model, and flattens the scores."""
    return {name: tensor * KEPT_SHARE / (TEMPERATURE if name == "score.weight" else 1) for name, tensor in differences.items()}


def losses_and_hits(planner, examples, batch, dropout):
    sheets, right = examples.read(*batch)
    with torch.autocast(sheets.device.type, torch.bfloat16):
        logits = planner.logits(sheets, MAX_OPTIONS, dropout)
    losses = logits.logsumexp(1) - logits.masked_fill(~right, -torch.inf).logsumexp(1)
    return losses, right.gather(1, logits.argmax(1, keepdim=True))[:, 0]


@torch.no_grad()
def report(planner, held_out, size):
    """The loss, and for each origin the share of questions whose menus are all answered rightly."""
    total, missed = 0.0, set()
    for batch in held_out.batches(size):
        losses, hits = losses_and_hits(planner, held_out, batch, 0.0)
        total += losses.sum().item()
        missed.update(held_out.questions[batch[0][~hits].cpu()].tolist())
    results = defaultdict(list)
    for question, origin in enumerate(held_out.origins):
        results[origin].append(question not in missed)
    shares = ", ".join(f"{origin} {sum(each) / len(each):.3f}" for origin, each in sorted(results.items()))
    return f"held-out loss {total / len(held_out.lengths):.4f}; {shares}"


def written(folder, split, writers, number):
    """One round's shards, once they are all there."""
    shards = [folder / f"{split}-{writer}-{number}" for writer in range(writers)]
    while not all(shard.with_suffix(".menus").exists() for shard in shards):
        time.sleep(0.2)
    return shards


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base", required=True)
    parser.add_argument("--examples", type=Path, required=True)
    parser.add_argument("--writers", type=int, required=True)
    parser.add_argument("--rounds", type=int, required=True)
    parser.add_argument("--out", required=True)
    parser.add_argument("--resume", help="differences to continue from")
    parser.add_argument("--rate", type=float, default=2e-4)
    parser.add_argument("--batch", type=int, help="menus a step: 256 on a GPU, else 16")
    args = parser.parse_args()

    torch.manual_seed(0)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    size = args.batch or (256 if device == "cuda" else 16)
    planner = Planner(weights.load(args.base), weights.load(args.resume) if args.resume else {}, device)
    tuned = list(planner.tuned().values())
    optimizer = torch.optim.AdamW(tuned, args.rate, fused=True)
    held_out = Examples(written(args.examples, "held-out", 1, 0), device)
    print(f"at the start, on {device}: {report(planner, held_out, size)}", flush=True)

    # One pass: examples are cheap to make, so none is seen twice.
    started = time.time()
    for number in range(args.rounds):
        training = Examples(written(args.examples, "training", args.writers, number), device)
        batches, total = training.batches(size), 0.0
        for step, batch in enumerate(batches):
            done = (number + (step + 0.5) / len(batches)) / args.rounds
            optimizer.param_groups[0]["lr"] = args.rate * min(done / WARM_UP, 1 - done)
            loss = losses_and_hits(planner, training, batch, DROPOUT)[0].mean()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(tuned, 1.0)
            optimizer.step()
            optimizer.zero_grad()
            total += loss.detach()
        progress = f"round {number + 1}/{args.rounds}, {time.time() - started:.0f} s, loss {total / len(batches):.4f}"
        print(f"{progress}; {report(planner, held_out, size)}", flush=True)
        weights.save(softened(planner.differences()), args.out)


if __name__ == "__main__":
    main()
