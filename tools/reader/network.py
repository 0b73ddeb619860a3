"""The reader's network: a small DeBERTa that was tuned on inference, with heads for claims."""

import re
import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from reportgen.grading.reading import learned
from reportgen.grading.reading.claims import ROLES, STATEMENTS
from reportgen.grading.reading.masking import MASKS

ENCODER = "cross-encoder/nli-deberta-v3-xsmall"
OUT = Path(str(learned.FILES))
SPECIAL = ("[PAD]", "[CLS]", "[SEP]", "[UNK]")
# Its commonest words, and continuations of words, in lower case. The rest would treble its size.
WORDS, CONTINUATIONS = 24_000, 3_000
# Pieces that are further apart than this count as this far.
REACH = 40
# The lowest layers stay as they are, and have no dropout, which makes training a third quicker.
FROZEN = 3


class Reader(torch.nn.Module):
    """Each statement attends to the pieces that bear on it, which also gives its place."""

    def __init__(self, encoder):
        super().__init__()
        self.encoder, width = encoder, encoder.config.hidden_size
        self.attention, self.evidence, self.whole = (
            torch.nn.Linear(width, len(STATEMENTS)) for _ in range(3)
        )
        self.roles = torch.nn.Linear(width, len(ROLES))
        self.fixed = None

    def forward(self, pieces):
        padding = -1e4 * (pieces == 0).float()
        hidden = self.encoded(pieces, padding[:, None, None, :])
        attention = (self.attention(hidden) + padding[:, :, None]).softmax(1)
        said = (attention * self.evidence(hidden)).sum(1) + self.whole(hidden[:, 0])
        return said, attention, self.roles(hidden)

    def far(self):
        """Each layer's query and key for every distance, by head."""
        stack, heads = self.encoder.encoder, self.encoder.config.num_attention_heads
        table = stack.rel_embeddings.weight
        distances = stack.LayerNorm(table[len(table) // 2 - REACH : len(table) // 2 + REACH + 1])
        return [
            [
                part(distances).view(len(distances), heads, -1).permute(1, 2, 0)
                for part in (layer.attention.self.query_proj, layer.attention.self.key_proj)
            ]
            for layer in stack.layer
        ]

    def encoded(self, pieces, padding):
        """DeBERTa's own attention, over so few distances that it costs little more than BERT's."""
        embeddings, stack = self.encoder.embeddings, self.encoder.encoder
        hidden = embeddings.dropout(embeddings.LayerNorm(embeddings.word_embeddings(pieces)))
        heads, places = self.encoder.config.num_attention_heads, torch.arange(pieces.shape[1])
        apart = (places[:, None] - places).clamp(-REACH, REACH) + REACH
        apart = apart.expand(pieces.shape[0], heads, -1, -1)
        width = hidden.shape[-1] // heads

        def split(values):
            return values.view(values.shape[0], -1, heads, width).transpose(1, 2)

        for layer, (far_query, far_key) in zip(stack.layer, self.fixed or self.far(), strict=True):
            own = layer.attention.self
            query, key, value = (
                split(part(hidden)) for part in (own.query_proj, own.key_proj, own.value_proj)
            )
            scores = query @ key.transpose(2, 3) + (query @ far_key).gather(3, apart)
            scores = scores + (key @ far_query).gather(3, apart.transpose(2, 3)).transpose(2, 3)
            weights = functional.softmax(scores / (3 * width) ** 0.5 + padding, 3)
            context = (weights @ value).transpose(1, 2).flatten(2)
            hidden = layer.attention.output(context, hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        return hidden


def pretrained():
    """With its vocabulary cut down and written as WordPiece's is, and the masks added."""
    known = AutoTokenizer.from_pretrained(ENCODER).get_vocab()
    ranked = sorted(known, key=known.get)
    words = [own for own in ranked if re.fullmatch("▁[a-z]+", own)][:WORDS]
    ends = [own for own in ranked if re.fullmatch("[a-z]+", own)]
    signs = [own for own in ranked if re.fullmatch(r"[^\w\s▁]|\d", own) and ord(own) < 0x2300]
    rows = {own: known[own] for own in SPECIAL}
    rows |= {mask: known[f"▁{word}"] for mask, word in MASKS.items()}
    rows |= {own[1:]: known[own] for own in words} | {"95": known["▁95"]}
    rows |= {
        own: known[own if own in ".,:;?!%)-/" else f"▁{own}" if f"▁{own}" in known else own]
        for own in signs
    }
    rows |= {
        f"##{own}": known[own] for own in ends[:CONTINUATIONS] + [e for e in ends if len(e) == 1]
    }
    encoder = AutoModel.from_pretrained(ENCODER)
    table = encoder.embeddings.word_embeddings.weight.data[list(rows.values())]
    encoder.embeddings.word_embeddings = torch.nn.Embedding.from_pretrained(table)
    stack = encoder.encoder
    for part in (encoder.embeddings, stack.rel_embeddings, stack.LayerNorm, *stack.layer[:FROZEN]):
        part.requires_grad_(False)
    for name, part in encoder.named_modules():
        if isinstance(part, torch.nn.Dropout) and not any(
            name.endswith(f"{at}.output.dropout") for at in range(FROZEN, len(stack.layer))
        ):
            part.p = 0
    (OUT / "reader-vocabulary.txt").write_text("\n".join(rows), "utf-8")
    return Reader(encoder)


def export(model):
    """In eight bits, with a reduced range, which no processor's integer sums overflow."""
    model.fixed = [[own.detach().contiguous() for own in layer] for layer in model.far()]
    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch, "reader.onnx")
        sample, axes = torch.ones((1, 8), dtype=torch.long), {"pieces": {1: "length"}}
        torch.onnx.export(
            model, (sample,), whole, input_names=["pieces"], dynamic_axes=axes, dynamo=False
        )
        graph = onnx.load(whole).graph
        stacked = {own.name for own in graph.initializer if len(own.dims) > 2}
        by_head = [node.name for node in graph.node if stacked.intersection(node.input)]
        quantize_dynamic(
            whole,
            OUT / "reader.onnx",
            op_types_to_quantize=["MatMul", "Gather"],
            nodes_to_exclude=by_head,
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
