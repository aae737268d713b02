"""How the bots' networks learn. JAX and optax are in the `train` group."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

from americards.bots.network import OUTPUT, WIDTH, Network
from tools.training.examples import NEXT_DECISION, SAME_OPTION, Examples

_PADDING = 2048  # JAX compiles for each size of batch, so sizes go in steps of this


def _loss(
    network: jax.Array, layers: jax.Array, options: jax.Array, weights: jax.Array
) -> jax.Array:
    follows, layer, output_row = options.T
    option, decision = (
        jnp.cumsum(new) - 1 for new in (follows != SAME_OPTION, follows == NEXT_DECISION)
    )
    # A feature at a time, which stays in the processor's cache and is several times as fast.
    start = jnp.zeros((len(layers), WIDTH))
    sums, _ = jax.lax.scan(lambda so_far, rows: (so_far + network[rows], None), start, layers.T)
    hidden = jax.nn.relu(sums)
    odds = (hidden[layer] * network[output_row]).sum(axis=1)
    odds = jax.ops.segment_sum(odds, option, len(odds))[option]
    odds -= jax.lax.stop_gradient(jax.ops.segment_max(odds, decision, len(odds)))[decision]
    shares = jnp.exp(odds) * (follows != SAME_OPTION)
    totals = jax.ops.segment_sum(shares, decision, len(odds))[decision]
    return -weights @ (odds - jnp.log(totals))


_gradient = jax.jit(jax.grad(_loss))


def gradient(network: jax.Array, examples: Examples) -> jax.Array:
    """It empties `examples`."""
    counts, layers, options, weights = examples
    layer_count, option_count = counts + -counts % _PADDING
    options[counts[1] : option_count] = (
        NEXT_DECISION,
        0,
        0,
    )  # a decision with one option teaches nothing
    counts[:] = 0
    batch = layers[:layer_count], options[:option_count], weights[:option_count]
    return _gradient(network, *map(jnp.array, batch))


def new_network(blocks: int, block: int, rng: np.random.Generator) -> Network:
    """With blocks laid out as `americards.bots.network` says."""
    network = rng.normal(0, 0.05, (blocks * block, WIDTH)).astype(np.float32)
    network[OUTPUT::block] = np.resize([0.3, -0.3], WIDTH)
    return network


class Learner:
    """It changes `network` in place. `rate` is given the share of the steps that are left."""

    def __init__(self, network: Network, steps: int, rate: Callable[[float], float]) -> None:
        # The large epsilon keeps a row that is seldom met from leaping on one deal's luck.
        adam = optax.adam(lambda step: rate(1 - step / steps), b2=0.995, eps=0.05)
        self._network, self._weights = network, jnp.array(network)
        self._state, self._update = adam.init(self._weights), jax.jit(adam.update)

    def learn(self, *batches: Examples) -> None:
        total = sum(gradient(self._weights, examples) for examples in batches)
        change, self._state = self._update(total, self._state)
        self._network[:] = self._weights = optax.apply_updates(self._weights, change)

    def met(self) -> NDArray[np.bool_]:
        """The rows that have been in an example."""
        return np.asarray(optax.tree_utils.tree_get(self._state, "nu").any(axis=1))


def save(path: Path, network: Network, others: Mapping[str, NDArray[np.floating]]) -> None:
    """With a byte for each weight, as `americards.bots.network` reads it."""
    scales = (np.abs(network).max(axis=1, keepdims=True) / 127).astype(np.float16)
    levels = np.rint(network / np.where(scales > 0, scales, 1)).clip(-127, 127).astype(np.int8)
    arrays: dict[str, Any] = {"levels": levels, "scales": scales, **others}
    np.savez_compressed(path, **arrays)
