"""Usage: fit.py WEIGHTS EPOCHS ROWS...

Fits the solver's two networks to the rows of rows.js, and writes them to WEIGHTS. One loss is for the value of each
outcome. The other, which decides the play, is for the differences between the cells that were tried in one position.
"""

import json
import sys

import numpy as np
import torch

# For each network, its number of features as in features.ts, and then its hidden layers.
NETWORKS = {"glance": (52, 32, 32), "deep": (108, 64, 32)}
# The columns before the features. SHARE is of the cell's trials that showed this number, and WON their values' share.
HEAD = 6
NEW_POSITION, NEW_CELL, SAFETY, CHANCE, SHARE, WON = range(HEAD)
POSITIONS_A_BATCH = 128
OUTCOME_WEIGHT = 0.0003
RATE = 0.001
DECAY = 0.04


def batches_of(path):
    rows = torch.from_numpy(np.fromfile(path, np.float32).reshape(-1, HEAD + NETWORKS["deep"][0]))
    starts = rows[:, NEW_POSITION].nonzero().flatten()[POSITIONS_A_BATCH::POSITIONS_A_BATCH]
    return rows.tensor_split(starts)


def sums(values, groups):
    return torch.zeros(int(groups[-1]) + 1).index_add(0, groups, values)


def loss_of(logits, rows):
    values = logits.sigmoid()
    outcome_loss = (rows[:, SHARE] * torch.nn.functional.softplus(logits) - rows[:, WON] * logits).sum()
    cell = rows[:, NEW_CELL].long().cumsum(0) - 1
    position = rows[rows[:, NEW_CELL] > 0, NEW_POSITION].long().cumsum(0) - 1
    rated = sums(rows[:, SAFETY] * rows[:, CHANCE] * values, cell) / sums(rows[:, CHANCE], cell)
    # The chance of each number is known, so only what happened after the number is taken from the trials.
    surprise = sums(rows[:, SAFETY] * (rows[:, WON] - rows[:, SHARE] * values), cell)
    error = rated - (rated + surprise).detach()
    shared = sums(error, position) / sums(torch.ones_like(error), position)
    return ((error - shared[position]) ** 2).sum() + OUTCOME_WEIGHT * outcome_loss


class Smooth(torch.nn.Module):
    """The activation of network.ts."""

    def forward(self, sums):
        return sums * (sums / 4 + 0.5).clamp(0, 1)


def fit(batches, epochs, sizes):
    """Fits to standardised features, and folds that into the first layer afterwards."""
    sample = torch.cat([rows[:, HEAD : HEAD + sizes[0]] for rows in batches[:: 1 + len(batches) // 100]])
    mean, spread = sample.mean(0), sample.std(0) + 0.05
    layers = [torch.nn.Linear(*pair) for pair in zip(sizes, (*sizes[1:], 1))]
    network = torch.nn.Sequential(*[part for layer in layers for part in (layer, Smooth())][:-1])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=DECAY, fused=True)
    steps = epochs * len(batches)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, steps, pct_start=0.03, anneal_strategy="linear")
    for _ in range(epochs):
        for batch in torch.randperm(len(batches)):
            rows = batches[batch]
            optimiser.zero_grad()
            loss_of(network((rows[:, HEAD : HEAD + sizes[0]] - mean) / spread).flatten(), rows).backward()
            optimiser.step()
            schedule.step()
    layers[0].weight.data /= spread
    layers[0].bias.data -= layers[0].weight.data @ mean
    return [torch.cat((layer.weight, layer.bias[:, None]), 1).tolist() for layer in layers]


def text_of(layers):
    units = [",\n".join(json.dumps([round(x, 4) for x in unit], separators=",:") for unit in layer) for layer in layers]
    return "[[\n" + "\n], [\n".join(units) + "\n]]"


if __name__ == "__main__":
    torch.manual_seed(0)
    torch.set_num_threads(1)
    everything = [batch for path in sys.argv[3:] for batch in batches_of(path)]
    parts = [f'"{name}": {text_of(fit(everything, int(sys.argv[2]), sizes))}' for name, sizes in NETWORKS.items()]
    with open(sys.argv[1], "w") as file:
        file.write("{" + ",\n".join(parts) + "}\n")
