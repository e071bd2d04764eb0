"""Stages that compute on the device and compare with float64 on the CPU."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial

import torch
from torch.nn import functional

from ..stages import NotApplicable, Passed
from .comparison import FAST_KERNEL_TOLERANCE, TOLERANCE, noise, require_close, require_identical
from .devices import Cpu, Device, Rocm
from .network import Network
from .session import Session

# A card that corrupts copies of this size has passed the first few and failed later ones.
ROUND_TRIP_SHAPE, ROUND_TRIPS = (13_000, 384), 12
# After a slower trip the rest are small, so that slow copies earn a warning instead of passing the deadline.
SLOW_TRIP_SECONDS, SMALL_TRIP_ROWS = 1, 1500
# Some broken set-ups work below 512 by 512.
SIDES = (128, 256, 1024)
# A CPU without half-precision arithmetic would need minutes for the last side.
HALF_PRECISION_SECONDS = 0.3
# Past 2**19 rows, where one chip's float32 kernels go wrong.
TALL_ROWS, TALL_COLUMNS = 600_000, 8
TRAINING_STEPS = 8
Function = Callable[..., torch.Tensor]


def round_trip(session: Session) -> Passed:
    if isinstance(device := session.device, Cpu):
        raise NotApplicable("the CPU backend copies nothing")
    for count in (1, 4099):
        require_identical(f"a copy of {count} values", device.get(device.put(noise(count))), noise(count))
    sent = noise(*ROUND_TRIP_SHAPE)
    for trip in range(1, ROUND_TRIPS + 1):
        sent += 1  # Fresh values, so that a buffer left from the last trip cannot pass.
        started = time.perf_counter()
        require_identical(f"round trip {trip} of {ROUND_TRIPS}", device.get(device.put(sent)), sent)
        if time.perf_counter() - started > SLOW_TRIP_SECONDS:
            sent = sent[:SMALL_TRIP_ROWS]
    return Passed(f"{ROUND_TRIPS} round trips of {sent.numel() * 4 >> 20} MiB or more, bit for bit")


def _matmul(device: Device, dtype: str, rows: int, side: int) -> float:
    kind = device.dtype(dtype)
    left, right = noise(rows, side).to(kind), noise(side, side, seed=1).to(kind)
    product = device.get(device.put(left) @ device.put(right))
    return require_close(
        f"{rows}x{side} times {side}x{side}", product, left.double() @ right.double(), TOLERANCE[dtype]
    )


def square_matmul(session: Session, dtype: str) -> Passed:
    for side in SIDES[:-1]:
        error = _matmul(session.device, dtype, side, side)
    if dtype == "float32" or _affordable(session.device, dtype, side, SIDES[-1]):
        side = SIDES[-1]
        error = _matmul(session.device, dtype, side, side)
    return Passed(f"up to {side}x{side}, error {error:.0e}")


def _affordable(device: Device, dtype: str, known_side: int, side: int) -> bool:
    """Judged on a size that has run already, since a first call also loads its kernel."""
    matrix = device.put(noise(known_side, known_side).to(device.dtype(dtype)))
    started = time.perf_counter()
    device.wait(matrix @ matrix)
    return (time.perf_counter() - started) * (side / known_side) ** 3 < HALF_PRECISION_SECONDS


def tall_matmul(session: Session, dtype: str) -> Passed:
    error = _matmul(session.device, dtype, TALL_ROWS, TALL_COLUMNS)
    return Passed(f"{TALL_ROWS}x{TALL_COLUMNS}, error {error:.0e}")


def training(session: Session) -> Passed:
    device, widths, batch = session.device, (64, 128, 10), 128
    ours = Network(widths, batch, device.put)
    reference = Network(widths, batch, lambda tensor: tensor.double() if tensor.is_floating_point() else tensor)
    losses = torch.stack([device.get(ours.step()) for _ in range(TRAINING_STEPS)])
    expected = torch.stack([reference.step() for _ in range(TRAINING_STEPS)])
    require_close(f"the loss over {TRAINING_STEPS} steps", losses, expected, FAST_KERNEL_TOLERANCE)
    return Passed(f"the loss fell from {float(losses[0]):.3f} to {float(losses[-1]):.3f}, as on the CPU")


def _both_ways(
    device: Device, function: Function, inputs: list[torch.Tensor], tolerance: float, on_cpu: Function | None = None
) -> Passed:
    """Compares the output of `function`, and its gradient for each input."""

    def run(function: Function, place: Function) -> list[torch.Tensor]:
        placed = [place(tensor).detach().requires_grad_() for tensor in inputs]
        output = function(*placed)
        upstream = place(noise(*output.shape, seed=9).to(inputs[0].dtype))
        # A scalar loss: handing autograd the upstream gradient itself makes torch import sympy, which takes seconds.
        return [output.detach(), *torch.autograd.grad((output * upstream).sum(), placed)]

    names = ["the output", *(f"the gradient of input {number}" for number in range(1, len(inputs) + 1))]
    results = zip(names, run(function, device.put), run(on_cpu or function, torch.Tensor.double), strict=True)
    worst = max(require_close(name, device.get(got), reference, tolerance) for name, got, reference in results)
    return Passed(f"forward and backward, error {worst:.0e}")


def convolution(session: Session) -> Passed:
    inputs = [noise(4, 16, 32, 32), noise(32, 16, 3, 3, seed=1), noise(32, seed=2)]
    return _both_ways(session.device, partial(functional.conv2d, padding=1), inputs, FAST_KERNEL_TOLERANCE)


def batchnorm(session: Session) -> Passed:
    """Training mode makes MIOpen compile a kernel, which needs the C++ headers."""

    def normalise(images: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor) -> torch.Tensor:
        return functional.batch_norm(images, None, None, weight, bias, training=True)

    inputs = [noise(8, 16, 16, 16) * 3 + 1, noise(16, seed=1), noise(16, seed=2)]
    return _both_ways(session.device, normalise, inputs, FAST_KERNEL_TOLERANCE)


def attention(session: Session) -> Passed:
    """In float16 under ROCm, as that selects the fused kernels, which come in a wheel of their own."""
    is_half = isinstance(session.device, Rocm)
    inputs = [noise(2, 2, 128, 64, seed=seed).to(torch.float16 if is_half else torch.float32) for seed in range(3)]
    attend = partial(functional.scaled_dot_product_attention, is_causal=True)
    tolerance = TOLERANCE["float16"] if is_half else FAST_KERNEL_TOLERANCE
    return _both_ways(session.device, attend, inputs, tolerance, on_cpu=_causal_attention)


def _causal_attention(query: torch.Tensor, key: torch.Tensor, value: torch.Tensor) -> torch.Tensor:
    """By its definition: under Wine, torch's own CPU kernel gave NaN in float64."""
    weights = (query @ key.transpose(-2, -1) / query.shape[-1] ** 0.5).exp().tril()
    return weights / weights.sum(-1, keepdim=True) @ value
