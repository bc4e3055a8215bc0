"""Prints each card's ALSA and ATA from a 17Lands file: peer_alsa.py polars|duckdb FILE.

Each peer reads only the columns that it needs, with their types given, in one pass, and sums
by pick number first, which leaves a table of a few hundred rows to finish in Python.
"""

import csv
import gzip
import sys
from collections import Counter

LAP = 8
PREFIX = "pack_card_"

# A pick number from 0, the card taken, how often that happened, then the copies shown of each card.
Row = tuple[int, str, int, *tuple[int, ...]]


def with_polars(path: str, columns: list[str]) -> list[Row]:
    import polars as pl

    types = {name: pl.Int8 for name in [*columns, "pick_number"]}
    frame = pl.scan_csv(path, schema_overrides=types)
    sums = frame.group_by("pick_number", "pick").agg(pl.len(), pl.col(columns).sum())
    return list(sums.collect(engine="streaming").rows())


def with_duckdb(path: str, columns: list[str]) -> list[Row]:
    import duckdb

    sums = ", ".join('sum("{}")'.format(name.replace('"', '""')) for name in columns)
    query = f"SELECT pick_number, pick, count(*), {sums} FROM read_csv(?, types = ?) GROUP BY ALL"
    return list(duckdb.execute(query, [path, dict.fromkeys(columns, "TINYINT")]).fetchall())


def main(peer: str, path: str) -> None:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        columns = [name for name in next(csv.reader(file)) if name.startswith(PREFIX)]
    rows = {"polars": with_polars, "duckdb": with_duckdb}[peer](path, columns)
    taken: Counter[str] = Counter()
    taken_at: Counter[str] = Counter()
    by_number: dict[int, list[tuple[int, ...]]] = {}
    for row in rows:
        taken[row[1]] += row[2]
        taken_at[row[1]] += row[2] * (row[0] + 1)
        by_number.setdefault(row[0] + 1, []).append(row[3:])
    shown = {number: list(map(sum, zip(*group))) for number, group in by_number.items()}
    for index, column in enumerate(columns):
        name = column.removeprefix(PREFIX)
        seen = sum(copies[index] for number, copies in shown.items() if number <= LAP)
        last_seen = sum(copies[index] * min(number, LAP) for number, copies in shown.items())
        if seen and taken[name]:
            print(name, last_seen / seen, taken_at[name] / taken[name], sep="\t")


if __name__ == "__main__":
    main(*sys.argv[1:])
