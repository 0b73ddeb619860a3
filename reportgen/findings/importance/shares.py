"""Each variable's share of R², averaged over the orders in which variables could enter (LMG)."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.expressions.column import Array
from reportgen.findings.finding import Finding, needs
from reportgen.models.fit import Fit
from reportgen.models.needs import Need

MOST_EXACT = 12
SAMPLED_ORDERS = 200


@dataclass(frozen=True)
class Importance(Finding):
    """`share` is of the outcome's variation, and `portion` of what the model explains."""

    kind = topic = "importance"

    share: float
    portion: float
    exact: bool


@needs(Need.ROWS | Need.SUMS_OF_SQUARES)
def importance(fit: Fit) -> list[Importance]:
    """An interaction enters with the last of its variables."""
    holding, sample = fit.design.holding, fit.rows
    if len(holding) < 2 or fit.design.own_intercepts:
        return []
    names = sorted(holding, key=lambda name: (-len(holding[name]), name))
    blocks: dict[frozenset[int], list[int]] = {}
    for index in fit.design.slopes:
        members = frozenset(map(names.index, fit.design.columns[index].names))
        blocks.setdefault(members, []).append(index)
    ordered = sorted(blocks, key=lambda members: (max(members), sorted(members)))
    root = sample.moments[fit.design.intercept :]
    # Orthonormal within each block, so that powers of one variable cannot spoil the cross-products.
    spans = [np.linalg.qr(root[:, blocks[members]]).Q for members in ordered]
    columns = np.column_stack([*spans, root[:, -1] / np.linalg.norm(root[:, -1])])
    needed = [members for members in ordered for _ in blocks[members]]
    exact = len(names) <= MOST_EXACT
    shares = (_every_subset if exact else _sampled_orders)(columns.T @ columns, needed, len(names))
    total = float(shares.sum()) or 1.0
    found = [
        Importance((name,), share, share / total, exact)
        for name, share in zip(names, shares.tolist(), strict=True)
    ]
    return sorted(found, key=lambda finding: -finding.share)


def _every_subset(gram: Array, needed: list[frozenset[int]], count: int) -> Array:
    """Sweep out one column at a time in all subsets at once; bit i of a subset is variable i."""
    stack = gram[None]
    for members in needed:
        while len(stack) < 2 << max(members):
            stack = np.concatenate([stack, stack])
        mask = sum(1 << variable for variable in members)
        pivot = stack[:, 0, 0]
        enters = (np.arange(len(stack)) & mask == mask) & (pivot > 1e-14)
        scaled = stack[:, 1:, 0] * (enters / np.where(enters, pivot, 1))[:, None]
        stack = stack[:, 1:, 1:] - scaled[:, :, None] * stack[:, None, 0, 1:]
    explained, subsets = 1 - stack[:, 0, 0], np.arange(1 << count)
    by_size = np.array([1 / (count * math.comb(count - 1, size)) for size in range(count)])
    shares = np.empty(count)
    for variable in range(count):
        without = subsets[subsets >> variable & 1 == 0]
        gains = explained[without | 1 << variable] - explained[without]
        shares[variable] = max(0, by_size[np.bitwise_count(without)] @ gains)
    return shares


def _sampled_orders(gram: Array, needed: list[frozenset[int]], count: int) -> Array:
    from scipy.linalg import solve_triangular

    generator, shares = np.random.default_rng(0), np.zeros(count)
    member = np.array([[variable in members for variable in range(count)] for members in needed])
    steadied = gram[:-1, :-1] + 1e-12 * np.eye(len(needed))
    for _ in range(SAMPLED_ORDERS // 2):
        drawn = generator.permutation(count) + 1
        # Each order with its reverse: their errors largely cancel.
        for turn in (drawn, count + 1 - drawn):
            entry = member * turn
            order = np.argsort(entry.max(1), kind="stable")
            lower = np.linalg.cholesky(steadied[np.ix_(order, order)])
            gains = solve_triangular(lower, gram[order, -1], lower=True, check_finite=False) ** 2
            shares += np.bincount(entry.argmax(1)[order], gains, count)
    return shares / SAMPLED_ORDERS
