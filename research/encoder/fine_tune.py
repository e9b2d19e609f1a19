"""Fine-tunes a small encoder to give a question its leaf and its type."""

import random

import torch
from torch import nn
from torch.nn import functional as F
from transformers import AutoModel, AutoTokenizer

BASE = "intfloat/e5-small-v2"
REVISION = "ffb93f3bd4047442299a41ebb6fa998a38507c52"
SEED = 1
EPOCHS = 4
BATCH = 16
# Questions of like length share a batch, so little time goes on padding.
BATCHES_SORTED_TOGETHER = 40
MOST_PIECES = 128
TOP_LAYER_RATE = 1.1e-4
LAYER_DECAY = 0.95
HEAD_RATE = 9e-4
WARM_UP_STEPS = 60
COOLING_SHARE = 0.6
WORD_DROPOUT = 0.04
HEAD_DROPOUT = 0.1
LABEL_SMOOTHING = 0.03
WEIGHT_DECAY = 0.02

Labels = dict[str, list[str]]


class Classifier(nn.Module):
    """The encoder, with one head for each task over its first state and its mean state."""

    def __init__(self, labels: Labels) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            BASE, revision=REVISION, add_pooling_layer=False, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )
        # A few thousand questions hold few of the words, so those they hold should not drift from the rest.
        self.encoder.embeddings.requires_grad_(False)
        width = 2 * self.encoder.config.hidden_size
        self.heads = nn.ModuleList(nn.Linear(width, len(names)) for names in labels.values())

    def forward(self, pieces: torch.Tensor) -> list[torch.Tensor]:
        mask = pieces != self.encoder.config.pad_token_id
        words = self.encoder.embeddings.word_embeddings(pieces)
        if self.training:
            words = words * (torch.rand(pieces.shape) > WORD_DROPOUT)[..., None]
        with torch.autocast("cpu", dtype=torch.bfloat16, enabled=self.training):
            states = self.encoder(inputs_embeds=words, attention_mask=mask).last_hidden_state.float()
        mean = (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        pooled = F.dropout(torch.cat([states[:, 0], mean], -1), HEAD_DROPOUT, self.training)
        return [head(pooled) for head in self.heads]


def load_tokenizer() -> AutoTokenizer:
    return AutoTokenizer.from_pretrained(BASE, revision=REVISION, model_max_length=MOST_PIECES)


def batches(examples: list[dict], rng: random.Random) -> list[list[dict]]:
    shuffled, found = rng.sample(examples, len(examples)), []
    for start in range(0, len(shuffled), BATCH * BATCHES_SORTED_TOGETHER):
        pool = sorted(shuffled[start : start + BATCH * BATCHES_SORTED_TOGETHER], key=lambda row: len(row["question"]))
        found += [pool[at : at + BATCH] for at in range(0, len(pool), BATCH)]
    return rng.sample(found, len(found))


def optimiser_for(model: Classifier) -> torch.optim.Optimizer:
    layers = reversed(model.encoder.encoder.layer)
    groups = [{"params": layer.parameters(), "lr": TOP_LAYER_RATE * LAYER_DECAY**n} for n, layer in enumerate(layers)]
    groups.append({"params": model.heads.parameters(), "lr": HEAD_RATE})
    return torch.optim.AdamW(groups, weight_decay=WEIGHT_DECAY, fused=True)


def fine_tune(examples: list[dict], labels: Labels) -> Classifier:
    # One thread, so that sums are added in the same order at every run.
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    rng, tokenizer, model = random.Random(SEED), load_tokenizer(), Classifier(labels).train()
    steps = [batch for _ in range(EPOCHS) for batch in batches(examples, rng)]
    optimiser = optimiser_for(model)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / WARM_UP_STEPS, 1, (1 - step / len(steps)) / COOLING_SHARE)
    )
    for batch in steps:
        questions = [row["question"] for row in batch]
        pieces = tokenizer(questions, padding=True, truncation=True, pad_to_multiple_of=8, return_tensors="pt")
        answers = [torch.tensor([names.index(row[task]) for row in batch]) for task, names in labels.items()]
        scored = zip(model(pieces["input_ids"]), answers)
        sum(F.cross_entropy(scores, answer, label_smoothing=LABEL_SMOOTHING) for scores, answer in scored).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return model.eval()
