"""Tables for the benchmarks."""

from collections.abc import Iterable, Sequence


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(headings[0], *(Column(heading, justify="right") for heading in headings[1:]), box=None)
    for row in rows:
        table.add_row(*row)
    Console(width=140).print(table)
