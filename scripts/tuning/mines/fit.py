"""Usage: fit.py WEIGHTS EPOCHS ROWS...

Fits the solver's network to the rows of rows.js, and writes it to WEIGHTS. One loss is for the value of each outcome.
The other, which decides the play, is for the differences between the cells that were tried in one position.
"""

import json
import sys

import numpy as np
import torch

FEATURES = 72
HIDDEN = (96, 32)
# The columns before the features. SHARE is of the cell's trials that showed this number, and WON their values' share.
NEW_POSITION, NEW_CELL, SAFETY, CHANCE, SHARE, WON = range(6)
POSITIONS_A_BATCH = 128
OUTCOME_WEIGHT = 0.02
DECAY = 0.015


def batches_of(path):
    rows = torch.from_numpy(np.fromfile(path, np.float32).reshape(-1, 6 + FEATURES))
    starts = rows[:, NEW_POSITION].nonzero().flatten()[POSITIONS_A_BATCH::POSITIONS_A_BATCH]
    return rows.tensor_split(starts)


def sums(values, groups):
    return torch.zeros(int(groups[-1]) + 1).index_add(0, groups, values)


def loss_of(network, rows):
    logits = network(rows[:, 6:]).flatten()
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


def fit(batches, epochs):
    layers = [torch.nn.Linear(*sizes) for sizes in zip((FEATURES, *HIDDEN), (*HIDDEN, 1))]
    network = torch.nn.Sequential(*[part for layer in layers for part in (layer, torch.nn.ReLU())][:-1])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.004, total_steps=epochs * len(batches), pct_start=0.05)
    for _ in range(epochs):
        for batch in torch.randperm(len(batches)):
            optimiser.zero_grad()
            loss_of(network, batches[batch]).backward()
            optimiser.step()
            schedule.step()
    return [torch.cat((layer.weight, layer.bias[:, None]), 1).tolist() for layer in layers]


def text_of(layers):
    units = [",\n".join(json.dumps([round(x, 3) for x in unit], separators=",:") for unit in layer) for layer in layers]
    return "[[\n" + "\n], [\n".join(units) + "\n]]\n"


if __name__ == "__main__":
    torch.manual_seed(0)
    torch.set_num_threads(1)
    fitted = fit([batch for path in sys.argv[3:] for batch in batches_of(path)], int(sys.argv[2]))
    with open(sys.argv[1], "w") as file:
        file.write(text_of(fitted))
