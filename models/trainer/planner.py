"""The planner's network: a BERT encoder that scores all options of a menu in one pass."""
import torch
import torch.nn.functional as F

HEADS = 12
LAYERS = 6
WIDTH = 384
MARKS = 8
SCORE_GAIN = 4
FROZEN = "bert.embeddings.word_embeddings.weight"


class Planner:
    def __init__(self, base, differences, device):
        """`differences` are added to the base. Weights that the base lacks start at zero."""
        self.base = {name: tensor for name, tensor in base.items() if name.startswith(("bert.embeddings", "bert.encoder"))}
        self.base |= {"marks.weight": torch.zeros(MARKS, WIDTH), "score.weight": torch.zeros(1, WIDTH)}
        self.weights = {
            name: (tensor + differences.get(name, 0)).to(device).requires_grad_(name != FROZEN)
            for name, tensor in self.base.items()
        }

    def tuned(self):
        return {name: tensor for name, tensor in self.weights.items() if tensor.requires_grad}

    def differences(self):
        return {name: tensor.detach().cpu() - self.base[name] for name, tensor in self.tuned().items()}

    def logits(self, sheets, options, dropout=0.0):
        """`sheets` is [menus, tokens, 5], with padding in group -1. Options that a menu lacks get -inf."""
        ids, positions, types, marks, groups = sheets.unbind(-1)
        w = self.weights
        linear = lambda x, name: F.linear(x, w[f"{name}.weight"], w[f"{name}.bias"])
        norm = lambda x, name: F.layer_norm(x, [WIDTH], w[f"{name}.LayerNorm.weight"], w[f"{name}.LayerNorm.bias"], 1e-12)
        drop = lambda x: F.dropout(x, dropout)
        # A product, since the gradient of a look-up in a small table is slow on a GPU.
        small = lambda index, name: F.one_hot(index, len(w[name])).float() @ w[name]

        with torch.autocast(sheets.device.type, enabled=False):
            x = F.embedding(ids, w[FROZEN]) + F.embedding(positions, w["bert.embeddings.position_embeddings.weight"])
            x = x + small(types, "bert.embeddings.token_type_embeddings.weight") + small(marks, "marks.weight")
        x = drop(norm(x, "bert.embeddings"))
        visible = ((groups[:, None, :] == 0) | (groups[:, None, :] == groups[:, :, None]))[:, None]
        for layer in range(LAYERS):
            at = f"bert.encoder.layer.{layer}"
            q, k, v = (linear(x, f"{at}.attention.self.{part}").unflatten(-1, (HEADS, -1)).transpose(1, 2) for part in ("query", "key", "value"))
            attended = F.scaled_dot_product_attention(q, k, v, visible).transpose(1, 2).flatten(2)
            x = norm(x + drop(linear(attended, f"{at}.attention.output.dense")), f"{at}.attention.output")
            x = norm(x + drop(linear(F.gelu(linear(x, f"{at}.intermediate.dense")), f"{at}.output.dense")), f"{at}.output")

        scores = (x.float() * w["score.weight"]).sum(-1) * SCORE_GAIN
        member = groups[:, None, :] == torch.arange(1, options + 1, device=groups.device)[:, None]
        sizes = member.sum(-1)
        return ((scores[:, None, :] * member).sum(-1) / sizes.clamp(min=1)).masked_fill(sizes == 0, -torch.inf)
