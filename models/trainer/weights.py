"""Reads and writes weights. A matrix may be stored as int8, with a scale for each row under NAME.scale."""
import os
import sys

import torch
from safetensors.torch import load_file, save_file


def load(path):
    stored = load_file(path)
    return {
        name: tensor.float() * stored[f"{name}.scale"][:, None] if tensor.dtype == torch.int8 else tensor
        for name, tensor in stored.items()
        if not name.endswith(".scale") and tensor.dtype != torch.int64
    }


def save(weights, path):
    stored = {}
    for name, tensor in weights.items():
        tensor = tensor.detach().float().cpu()
        if tensor.dim() == 2 and tensor.shape[0] > 16:
            scale = tensor.abs().amax(1).clamp(min=1e-12) / 127
            stored[name] = (tensor / scale[:, None]).round().to(torch.int8)
            stored[f"{name}.scale"] = scale
        else:
            stored[name] = tensor.contiguous()
    save_file(stored, f"{path}.part")
    os.replace(f"{path}.part", path)


if __name__ == "__main__":
    # Shrinks a checkpoint to a quarter, for a job that must travel to another machine.
    save(load(sys.argv[1]), sys.argv[2])
