"""Counts the reads and writes of the board's cells, and of any list of cells as long as a row."""

from .meter import running_line
from .plain import describe, is_exact
from .watch import CELLS, Observer, get


class Accesses(Observer):
    def __init__(self, board, meter, rows, options):
        super().__init__(board, meter)
        self.input = rows
        self.width = len(rows[0]) if rows else 0
        self.old_reads = options.get("oldReads")
        self.most_steps = options.get("mostAccesses", 0)
        self.reads = 0
        self.writes = 0
        self.heat = [0] * (len(rows) * self.width)
        self.steps = []
        self.rows = list(board) if isinstance(board, list) else []
        # The places of each row, by its id. One list may stand for several rows.
        self.places = {}

    def report(self):
        return {"accesses": {"reads": self.reads, "writes": self.writes, "heat": self.heat, "steps": self.steps}}

    def made(self, container, depth=0):
        if type(container) is list:
            self.count_writes(container, range(len(container)))
            rows = container[:] if container and type(container[0]) is list and depth < 2 else []
            self.watch(container)
            for row in rows:
                self.made(row, depth + 1)
        return container

    def number_rows(self):
        """Putting a row in a new place writes each of its cells."""
        super().number_rows()
        before = self.rows
        self.rows = list.copy(self.board)[: len(self.input)] if isinstance(self.board, list) else []
        self.places = {}
        for row, cells in enumerate(self.rows):
            if not isinstance(cells, list):
                continue
            self.places.setdefault(id(cells), []).append(row)
            if row >= len(before) or cells is not before[row]:
                self.wrote_board(row, cells, range(len(cells)))

    def note(self, kind, row, column, value):
        if len(self.steps) < self.most_steps:
            value = value if is_exact(value) else describe(value)
            self.steps.append({"kind": kind, "row": row, "column": column, "value": value, "line": running_line()})

    def read(self, cells, index, value):
        if type(value) not in CELLS or len(cells) < self.width:
            return value
        self.reads += 1
        if (self.old_reads or self.most_steps) and index < self.width and id(cells) in self.places:
            row = self.places[id(cells)][0]
            if self.old_reads and running_line() in self.old_reads:
                value = self.input[row][index]
            self.note("read", row, index, value)
        return value

    def count_writes(self, cells, indexes):
        if indexes and len(cells) >= self.width and type(get(cells, indexes[0])) in CELLS:
            self.writes += len(indexes)

    def wrote_board(self, row, cells, columns):
        for column in columns:
            if column < self.width:
                self.heat[row * self.width + column] += 1
                self.note("write", row, column, get(cells, column))

    def wrote(self, cells, indexes):
        super().wrote(cells, indexes)
        self.count_writes(cells, indexes)
        for row in self.places.get(id(cells), ()):
            self.wrote_board(row, cells, indexes)

    def changed(self, container, method, arguments, size_before):
        super().changed(container, method, arguments, size_before)
        # A list is counted from when it is as long as a row, with all that it then holds.
        if isinstance(container, list):
            self.count_writes(container, range(size_before if size_before >= self.width else 0, len(container)))
