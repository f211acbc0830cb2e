"""Groups of cells that touch."""

from collections.abc import Iterable, Iterator

from systems.core.geometry import Geometry


def patches_of(geometry: Geometry, cells: Iterable[int]) -> Iterator[list[int]]:
    """Each is in order, and so are they, by their first cells."""
    loose = set(cells)
    for first in sorted(loose):
        if first in loose:
            loose.remove(first)
            patch = [first]
            for cell in patch:
                touching = loose.intersection(geometry.neighbours[cell].tolist())
                loose -= touching
                patch += touching
            yield sorted(patch)


def middle_of(geometry: Geometry, patch: list[int]) -> int:
    """Of its own cells, the nearest to its centre."""
    xs, ys = geometry.xs[patch], geometry.ys[patch]
    return patch[int(((xs - xs.mean()) ** 2 + (ys - ys.mean()) ** 2).argmin())]
