"""Reads {examples, labels} as JSON on standard input, and writes the quantised model and its tokenizer to a folder."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from fine_tune import Classifier, fine_tune, load_tokenizer
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import nn

OPSET = 17


class LeafOnly(nn.Module):
    """What ships: one question in, the log probability of each leaf out. The type only helps in training."""

    def __init__(self, model: Classifier) -> None:
        super().__init__()
        self.model = model

    def forward(self, pieces: torch.Tensor) -> torch.Tensor:
        return self.model(pieces)[0].log_softmax(-1)


def save(model: Classifier, folder: Path) -> None:
    tokenizer = load_tokenizer()
    folder.mkdir(exist_ok=True)
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    with TemporaryDirectory() as scratch:
        unquantised = Path(scratch) / "model.onnx"
        torch.onnx.export(
            LeafOnly(model).eval(),
            (tokenizer("Does aspirin prevent stroke?", return_tensors="pt")["input_ids"],),
            unquantised,
            input_names=["pieces"],
            output_names=["leaves"],
            dynamic_axes={"pieces": {1: "length"}},
            opset_version=OPSET,
            dynamo=False,
        )
        quantize_dynamic(unquantised, folder / "model.onnx", weight_type=QuantType.QInt8, per_channel=True)


if __name__ == "__main__":
    save(fine_tune(**json.load(sys.stdin)), Path(sys.argv[1]))
