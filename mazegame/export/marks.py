"""The marks of pupils' files, as CSV, JSON or a table to read."""

import csv
import json
from collections.abc import Iterable
from typing import NamedTuple, TextIO

from mazegame.content.words import Words

FORMULA_SIGNS = tuple("=+-@＝＋－＠")


class Record(NamedTuple):
    file: str
    verdict: str
    loops: int | None
    unreachable: int | None
    line: int | None
    message: str


def as_cell(value: object) -> object:
    """A spreadsheet would run text that begins like a formula."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(FORMULA_SIGNS)
    return f"'{value}" if is_formula else value


def write_csv(records: Iterable[Record], out: TextIO, words: Words) -> None:
    # Text is always quoted, since some spreadsheets also split at a semicolon.
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    out.write(",".join(Record._fields) + "\n")
    for record in records:
        writer.writerow(map(as_cell, record))
        out.flush()


def write_json(records: Iterable[Record], out: TextIO, words: Words) -> None:
    json.dump([record._asdict() for record in records], out, indent=2, ensure_ascii=False)
    out.write("\n")


def write_table(records: Iterable[Record], out: TextIO, words: Words) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for field in Record._fields:
        heading = words(f"code.check.{field}")
        table.add_column(heading, overflow="fold", no_wrap=field not in ("file", "message"))
    for record in records:
        table.add_row(*(Text(words("common.none") if c is None else str(c)) for c in record))
    console = Console(file=out, highlight=False, markup=False, emoji=False)
    console.width = max(80, console.width) if console.is_terminal else 160
    console.print(table)


WRITERS = {"table": write_table, "csv": write_csv, "json": write_json}
