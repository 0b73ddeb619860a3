"""A linear mixed model's restricted likelihood, from the cross-products of its columns.

With random effects Z L u, where u has the errors' variance, all that is needed for given L is the
determinant of M = L'Z'ZL + I and [X y]' (I - ZL inv(M) L'Z') [X y] (Bates, Mächler, Bolker and
Walker, Journal of Statistical Software 67, 2015). The largest grouping's part of M is block
diagonal, and is eliminated first.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse
from scipy.linalg import cho_factor, cho_solve
from scipy.sparse.linalg import splu

from reportgen.expressions.column import Array

# Above this share of cells filled, a matrix is quicker to factor as a dense one.
DENSE = 0.02
# How many earlier products are kept.
RECENT = 8


@dataclass(frozen=True)
class Grouping:
    """One random term: each row's group, and its values of the columns that vary by group."""

    codes: Array
    z: Array

    @property
    def count(self) -> int:
        return int(self.codes.max()) + 1

    @property
    def width(self) -> int:
        return int(self.z.shape[1])

    def matrix(self) -> Any:
        places = self.codes[:, None] * self.width + np.arange(self.width)
        starts = np.arange(0, self.z.size + 1, self.width)
        shape = (len(self.codes), self.count * self.width)
        return sparse.csr_array((self.z.ravel(), places.ravel(), starts), shape)


@dataclass(frozen=True)
class Reduced:
    """`products` are those of [X y] under the inverse covariance; `effects` is inv(M) L'Z'[X y]."""

    log_determinant: float
    products: Array
    effects: list[Array]


def _blocks(blocks: Array) -> Any:
    places = np.arange(len(blocks) + 1)
    return sparse.bsr_array((blocks, places[:-1], places)).tocsr()


class CrossProducts:
    """The groupings come largest first."""

    def __init__(self, groupings: Sequence[Grouping], columns: Array) -> None:
        self.groupings, self.products = groupings, columns.T @ columns
        first, width = groupings[0], groupings[0].width
        pairs = [[np.bincount(first.codes, a * b) for a in first.z.T] for b in first.z.T]
        self.own = np.array(pairs).transpose(2, 0, 1)
        self.totals = (first.matrix().T @ columns).reshape(first.count, width, -1)
        if groupings[1:]:
            others = sparse.hstack([own.matrix() for own in groupings[1:]], format="csr")
            self.across, self.among = (first.matrix().T @ others).tocsr(), others.T @ others
            self.transposed, self._left = self.across.T.tocsr(), dict[bytes, Any]()
            self.other_totals = others.T @ columns

    def reduced(self, factors: Sequence[Array]) -> Reduced:
        """`factors` has each grouping's L."""
        first = factors[0]
        blocks = first.T @ self.own @ first + np.eye(len(first))
        inverse, totals = np.linalg.inv(blocks), first.T @ self.totals
        effects, width = inverse @ totals, totals.shape[-1]
        determinant = float(np.linalg.slogdet(blocks)[1].sum())
        products = self.products - totals.reshape(-1, width).T @ effects.reshape(-1, width)
        if not factors[1:]:
            return Reduced(determinant, products, [effects])
        pairs = zip(self.groupings[1:], factors[1:], strict=True)
        rest = sparse.block_diag(
            [_blocks(np.tile(own, (g.count, 1, 1))) for g, own in pairs], "csr"
        )
        # The costly product depends on the first factor alone, which most steps leave as it is.
        if (key := first.tobytes()) not in self._left:
            through = _blocks(first @ inverse @ first.T) @ self.across
            self._left = dict(list(self._left.items())[-RECENT:])
            self._left[key] = self.among - self.transposed @ through
        left = rest.T @ self._left[key] @ rest + sparse.eye_array(rest.shape[0])
        pulled = self.transposed @ (first @ effects).reshape(-1, width)
        remaining = rest.T @ (self.other_totals - pulled)
        if left.nnz > DENSE * left.shape[0] ** 2:
            lower = cho_factor(left.toarray(), check_finite=False)
            solved, more = cho_solve(lower, remaining), 2 * np.log(lower[0].diagonal()).sum()
        else:
            parts = splu(left.tocsc(), "MMD_AT_PLUS_A", diag_pivot_thresh=0)
            solved, more = parts.solve(remaining), np.log(parts.U.diagonal()).sum()
        ends = np.cumsum([g.count * g.width for g in self.groupings[1:]])[:-1]
        shaped = [
            part.reshape(g.count, g.width, -1)
            for g, part in zip(self.groupings[1:], np.split(solved, ends), strict=True)
        ]
        moved = (self.across @ (rest @ solved)).reshape(effects.shape)
        effects = effects - inverse @ first.T @ moved
        return Reduced(
            determinant + float(more), products - remaining.T @ solved, [effects, *shaped]
        )
