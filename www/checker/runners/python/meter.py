"""Counts and records one run. It is the twin of meter.ts."""

import io
import sys

FILE = "solution.py"


class Stopped(BaseException):
    """Raised through the reader's code to end the run. The reason is the meter's `fault`."""


def running_line():
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else 0


class Meter:
    def __init__(self, board, options, show):
        self.input = board
        self.height = len(board)
        self.width = len(board[0])
        self.limit = options["limit"]
        self.record = options.get("record", 0)
        self.old_reads = options.get("oldReads", ())
        self.output = Output(self, options, show)
        self.turns = 0
        self.reads = 0
        self.writes = 0
        self.heat = [0] * (self.height * self.width)
        self.steps = []
        self.remarks = {}
        self.fault = None

    def holds(self, row, column):
        """Cells outside the board's first shape are not counted."""
        return row is not None and row < self.height and column < self.width

    def read(self, row, column, value):
        """Returns the value that the code should be given."""
        if not self.holds(row, column):
            return value
        self.reads += 1
        if self.old_reads and running_line() in self.old_reads:
            value = self.input[row][column]
        if len(self.steps) < self.record:
            self.steps.append(("read", row, column, plain(value), running_line()))
        return value

    def write(self, row, column, value):
        if not self.holds(row, column):
            return
        self.writes += 1
        self.heat[row * self.width + column] += 1
        if len(self.steps) < self.record:
            self.steps.append(("write", row, column, plain(value), running_line()))

    def remark(self, message):
        """Notes something odd about the running line, once a line."""
        line = running_line()
        self.remarks.setdefault(line, {"message": message, "line": line, "after": len(self.steps)})

    def stop(self, reason):
        self.fault = self.fault or {"reason": reason, "line": running_line()}
        # Every later turn stops too, so catching this does not help.
        self.limit = -1
        raise Stopped


class Output(io.TextIOBase):
    def __init__(self, meter, options, show):
        self.meter = meter
        self.shown = options["printShown"]
        self.allowed = options["printAllowed"]
        self.show = show
        self.printed = 0

    def write(self, text):
        if self.printed <= self.shown:
            self.show(text[: self.shown + 1])
        self.printed += len(text)
        if self.printed > self.allowed:
            self.meter.stop("printed")
        return len(text)


def plain(cell):
    """A cell as JSON can carry it: a number, or a description of whatever else it is."""
    if isinstance(cell, (int, float)) and abs(cell) < 1e300:
        return cell + 0
    return "a huge number" if isinstance(cell, int) else repr(cell)[:40]
