"""The planner's network: a BERT encoder that scores all options of a menu in one pass."""
import torch
import torch.nn.functional as F

HEADS = 12
LAYERS = 6
WIDTH = 384
MARKS = 8
SCORE_GAIN = 4
WORDS = "bert.embeddings.word_embeddings.weight"


def attend(q, k, v, mask):
    if q.is_cuda:
        return F.scaled_dot_product_attention(q, k, v, mask)
    # On a CPU, the fused kernel's gradient is several times slower than this.
    return (q * q.shape[-1] ** -0.5 @ k.contiguous().mT).add_(mask).softmax(-1) @ v


class Planner:
    def __init__(self, base, differences, device, frozen=0):
        """`differences` are added to the base. Weights that the base lacks start at zero. The lowest `frozen` layers, and all below them, stay fixed."""
        self.base = {name: tensor for name, tensor in base.items() if name.startswith(("bert.embeddings", "bert.encoder"))}
        self.base |= {"marks.weight": torch.zeros(MARKS, WIDTH), "score.weight": torch.zeros(1, WIDTH)}
        fixed = ("bert.embeddings", "marks", *(f"bert.encoder.layer.{layer}." for layer in range(frozen))) if frozen else WORDS
        self.weights = {
            name: (tensor + differences.get(name, 0)).to(device).requires_grad_(not name.startswith(fixed))
            for name, tensor in self.base.items()
        }

    def tuned(self):
        return [tensor for tensor in self.weights.values() if tensor.requires_grad]

    def differences(self):
        return {name: tensor.detach().cpu() - self.base[name] for name, tensor in self.weights.items() if name != WORDS}

    def logits(self, sheets, options, dropout=0.0, dtype=torch.float32):
        """`sheets` is [menus, tokens, 5], with padding in group -1. Options that a menu lacks get -inf."""
        ids, positions, types, marks, groups = sheets.unbind(-1)
        w = self.weights
        # Copies, so that another thread may update the weights before this pass's gradient is taken.
        pair = lambda name: [w[f"{name}.{part}"].to(dtype, copy=True) for part in ("weight", "bias")]
        linear = lambda x, name: F.linear(x, *pair(name))
        norm = lambda x, name: F.layer_norm(x, [WIDTH], *pair(f"{name}.LayerNorm"), 1e-12)
        drop = lambda x: F.dropout(x, dropout)
        # A product, since the gradient of a look-up in a small table is slow on a GPU.
        small = lambda index, name: F.one_hot(index, len(w[name])).float() @ w[name]

        x = F.embedding(ids, w[WORDS]) + F.embedding(positions, w["bert.embeddings.position_embeddings.weight"])
        x = x + small(types, "bert.embeddings.token_type_embeddings.weight") + small(marks, "marks.weight")
        x = drop(norm(x.to(dtype), "bert.embeddings"))
        visible = (groups[:, None, :] == 0) | (groups[:, None, :] == groups[:, :, None])
        mask = torch.where(visible, 0.0, -torch.inf).to(dtype)[:, None]
        for layer in range(LAYERS):
            at = f"bert.encoder.layer.{layer}"
            q, k, v = (linear(x, f"{at}.attention.self.{part}").unflatten(-1, (HEADS, -1)).transpose(1, 2) for part in ("query", "key", "value"))
            attended = attend(q, k, v, mask).transpose(1, 2).flatten(2)
            x = norm(x + drop(linear(attended, f"{at}.attention.output.dense")), f"{at}.attention.output")
            x = norm(x + drop(linear(F.gelu(linear(x, f"{at}.intermediate.dense")), f"{at}.output.dense")), f"{at}.output")

        scores = (x.float() * w["score.weight"].clone()).sum(-1) * SCORE_GAIN
        member = groups[:, None, :] == torch.arange(1, options + 1, device=groups.device)[:, None]
        sizes = member.sum(-1)
        return ((scores[:, None, :] * member).sum(-1) / sizes.clamp(min=1)).masked_fill(sizes == 0, -torch.inf)
