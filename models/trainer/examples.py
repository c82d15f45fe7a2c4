"""Batches of the menus that write-examples.ts wrote."""
from pathlib import Path

import numpy as np
import torch

MAX_OPTIONS = 24
PADDING = (0, 0, 0, 0, -1)


def shards_in(folder, split):
    """The finished shards, in name order."""
    return sorted(path.with_suffix("") for path in folder.glob(f"{split}-*.menus"))


class Examples:
    def __init__(self, shards, device):
        tokens, menus, self.origins = [], [], []
        for shard in shards:
            tokens.append(np.fromfile(f"{shard}.tokens", np.int16).reshape(-1, len(PADDING)))
            menus.append(np.fromfile(f"{shard}.menus", np.int32).reshape(-1, 3) + [0, 0, len(self.origins)])
            self.origins += Path(f"{shard}.origins").read_text().split("\n")
        self.tokens = torch.from_numpy(np.concatenate(tokens)).to(device)
        self.padding = torch.tensor(PADDING, device=device)
        self.host_lengths, right, self.questions = torch.from_numpy(np.concatenate(menus)).long().unbind(1)
        self.lengths, self.right = self.host_lengths.to(device), right.to(device)
        self.starts = self.lengths.cumsum(0) - self.lengths

    def batches(self, size, menus=None):
        """Shuffled batches of menus of like length, as (menu numbers, tokens in the longest)."""
        order = torch.randperm(len(self.host_lengths)) if menus is None else menus
        order = torch.cat([pool[self.host_lengths[pool].argsort()] for pool in order.split(size * 50)])
        longest = [int(self.host_lengths[batch].max()) for batch in order.split(size)]
        batches = order.to(self.tokens.device).split(size)
        return [(batches[at], longest[at]) for at in torch.randperm(len(batches))]

    def read(self, menus, longest):
        """The sheets, and which of their options are right."""
        offsets = torch.arange(-(-longest // 8) * 8, device=menus.device)
        inside = offsets < self.lengths[menus, None]
        sheets = self.tokens[(self.starts[menus, None] + offsets) * inside].long()
        right = (self.right[menus, None] >> torch.arange(MAX_OPTIONS, device=menus.device)) & 1
        return torch.where(inside[..., None], sheets, self.padding), right.bool()
