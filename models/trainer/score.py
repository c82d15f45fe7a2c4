"""score.py BASE DIFFERENCES: scores the JSON sheets on standard input, in full precision."""
import json
import sys

import torch

import weights
from planner import Planner

planner = Planner(weights.load(sys.argv[1]), weights.load(sys.argv[2]), "cpu")
with torch.no_grad():
    sheets = [torch.tensor(columns).T[None] for columns in json.load(sys.stdin)]
    json.dump([planner.logits(sheet, int(sheet[..., -1].max()))[0].tolist() for sheet in sheets], sys.stdout)
