"""Trains the network that labels one body plan, and writes it into assets/labeller. It needs PyTorch and NumPy.

With --resume it starts from the stored network. The stored humanoid one has had two runs, the second resumed.
"""

import json
import subprocess
import sys
import zlib

import numpy as np
import torch
import torch.nn.functional as F

# For each plan: the steps, and what each of its parts counts for, in the plan's order. Small parts count for more.
PLANS = {
    "humanoid": (10000, [0.7, 1, 1, 1.25, 1.25, 1.25, 1.25, 1, 1, 1.1, 1.1]),
    "quadruped": (2500, [1] * 15),
}
PLAN = sys.argv[1]
FILE = f"assets/labeller/{PLAN}.bin"
STEPS, PART_WEIGHTS = PLANS[PLAN][0], torch.tensor(PLANS[PLAN][1])
INPUTS, WIDTHS, PARTS = 16, [24, 40, 56, 64], len(PART_WEIGHTS)
# Down the pyramid and up again. Each layer adds to one level what it reads from the same or the next.
PATH = [0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 2, 2, 1, 1, 0, 0, 0]
RATE = {"muon": 0.012, "adam": 0.003}


def read_batch(stream):
    def read(kind):
        (length,) = np.frombuffer(stream.read(4), np.int32)
        return torch.from_numpy(np.frombuffer(stream.read(4 * length), kind).copy())

    inputs, parts, weights = read(np.float32).view(-1, INPUTS), read(np.int32).long(), read(np.float32)
    levels = [{name: read(np.int32).long() + 1 for name in ("around", "finer", "coarser")} for _ in WIDTHS]
    return inputs, parts, weights, levels


def gather(values, taps, count):
    return F.pad(values, (0, 0, 1, 0)).index_select(0, taps).view(-1, count * values.shape[1])


class Convolve(torch.autograd.Function):
    """Neighbours are mutual, so the gradient is another gather, which is far quicker than a scatter."""

    @staticmethod
    def forward(context, values, weights, around):
        context.save_for_backward(values, weights, around)
        return gather(values, around, 9) @ weights

    @staticmethod
    def backward(context, gradient):
        values, weights, around = context.saved_tensors
        width, gathered = values.shape[1], gather(gradient, around, 9)
        turned = weights.view(9, width, -1).flip(0).transpose(1, 2).reshape(-1, width)
        of_weights = (values.T @ gathered).view(width, 9, -1).flip(1).transpose(0, 1).reshape(9 * width, -1)
        return gathered @ turned if context.needs_input_grad[0] else None, of_weights, None


def layer(source, target, taps, width_in, width_out, gain):
    weights = torch.randn(taps * width_in, width_out) * gain * (2 / (taps * width_in)) ** 0.5
    return dict(source=source, target=target, weights=weights.requires_grad_(), biases=torch.zeros(width_out, requires_grad=True))


def logits_of(layers, inputs, levels):
    first, *inner, last = layers
    values = {0: Convolve.apply(inputs, first["weights"], levels[0]["around"]) + first["biases"]}
    for one in inner:
        source, target = one["source"], one["target"]
        read = F.relu(values[source])
        if source == target:
            found = Convolve.apply(read, one["weights"], levels[target]["around"])
        elif source < target:
            found = gather(read, levels[target]["finer"], 4) @ one["weights"]
        else:
            found = gather(read @ one["weights"], levels[target]["coarser"], 1)
        values[target] = values.get(target, 0) + found + one["biases"]
    return F.relu(values[0]) @ last["weights"] + last["biases"]


def orthogonal(matrix):
    """The Newton-Schulz steps of the Muon optimiser (Jordan and others, 2024)."""
    wide = matrix.T / (matrix.norm() + 1e-7)
    for _ in range(4):
        square = wide @ wide.T
        wide = 3.4445 * wide + (-4.775 * square + 2.0315 * square @ square) @ wide
    return wide.T


def save(layers, means):
    """A line of JSON that lists the layers, and then their weights, a byte each."""
    header, weights = [], b""
    for one, (matrix, biases) in zip(layers, means):
        steps = matrix.abs().amax(0) / 127
        numbers = lambda values: [float(f"{value:.5g}") for value in values.tolist()]
        header.append(dict(source=one["source"], target=one["target"], rows=len(matrix), steps=numbers(steps), biases=numbers(biases)))
        weights += (matrix / steps).round().to(torch.int8).numpy().tobytes()
    with open(FILE, "wb") as file:
        file.write(zlib.compress(json.dumps(header).encode() + b"\n" + weights, 9))


def load(layers):
    with open(FILE, "rb") as file:
        header, weights = zlib.decompress(file.read()).split(b"\n", 1)
    matrices = torch.from_numpy(np.frombuffer(weights, np.int8).copy()).split([one["weights"].numel() for one in layers])
    for one, stored, matrix in zip(layers, json.loads(header), matrices):
        one["weights"].data = matrix.view(stored["rows"], -1) * torch.tensor(stored["steps"])
        one["biases"].data = torch.tensor(stored["biases"])


def train():
    torch.manual_seed(1)
    torch.set_num_threads(1)
    layers = [layer(0, 0, 9, INPUTS, WIDTHS[0], 1)]
    for source, target in zip(PATH, PATH[1:]):
        taps = 9 if source == target else 4 if source < target else 1
        layers.append(layer(source, target, taps, WIDTHS[source], WIDTHS[target], 1 if taps == 4 else 0.3))
    layers.append(layer(0, 0, 1, WIDTHS[0], PARTS, 0.3))
    if "--resume" in sys.argv:
        load(layers)
    matrices = [one["weights"] for one in layers[:-1]]
    momenta = [torch.zeros_like(matrix) for matrix in matrices]
    adam = torch.optim.Adam([layers[-1]["weights"], *(one["biases"] for one in layers)])
    means = [[one["weights"].detach().clone(), one["biases"].detach().clone()] for one in layers]
    source = subprocess.Popen(["node", "--import=tsx", "scripts/labeller/batches.ts", PLAN], stdout=subprocess.PIPE)
    losses = []
    for step in range(1, STEPS + 1):
        inputs, parts, weights, levels = read_batch(source.stdout)
        weights = weights * PART_WEIGHTS[parts]
        each = F.cross_entropy(logits_of(layers, inputs, levels), parts, reduction="none", label_smoothing=0.02)
        loss = (each * weights).sum() / weights.sum()
        loss.backward()
        share = min(step / 50, 1.01 - step / STEPS)
        with torch.no_grad():
            for matrix, momentum in zip(matrices, momenta):
                momentum.lerp_(matrix.grad, 0.07)
                matrix.mul_(1 - RATE["muon"] * share * 0.02)
                matrix.sub_(orthogonal(matrix.grad.lerp(momentum, 0.93)), alpha=RATE["muon"] * share)
                matrix.grad = None
            adam.param_groups[0]["lr"] = RATE["adam"] * share
            adam.step()
            adam.zero_grad()
            for one, (matrix, biases) in zip(layers, means):
                matrix.lerp_(one["weights"], 0.01)
                biases.lerp_(one["biases"], 0.01)
        losses.append(loss.item())
        if step % 250 == 0:
            print(f"step {step}: loss {np.mean(losses[-250:]):.3f}", flush=True)
            save(layers, means)
    source.kill()


train()
