"""The types that several modules share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray


class SupportsArray(Protocol):
    """A NumPy array, or anything that becomes one, such as a tensor on the CPU."""

    def __array__(self) -> NDArray[Any]: ...


GridLike: TypeAlias = str | Sequence[int | None] | Sequence[Sequence[int | None]] | SupportsArray
"""One grid: text, 81 integers or nine rows of nine, with 0 or None for a blank."""

GridsLike: TypeAlias = SupportsArray | Iterable[GridLike]
"""Many grids: integers of shape (N, 81) or (N, 9, 9), or a list of grids."""

Form = TypeVar("Form", bound=GridLike)

Integer: TypeAlias = int | np.integer[Any]
Selection: TypeAlias = slice | Sequence[int] | NDArray[Any]
Grids: TypeAlias = NDArray[np.uint8]
Progress: TypeAlias = bool | Callable[[int, int], object]
Tier: TypeAlias = Literal["easy", "medium", "hard", "expert", "extreme"]
Symmetry: TypeAlias = Literal["none", "half-turn", "quarter-turn", "mirror", "diagonal", "full"]
Ladder: TypeAlias = Literal["players", "explainer"] | str
"""One of the two ladders, or the name of a technique to practise."""
Order: TypeAlias = Literal["ascending", "descending", "python-set", "least-constraining", "random"]
