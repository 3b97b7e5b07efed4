"""The limits of one run. It is the twin of meter.ts."""

import io
import sys
from collections import deque
from itertools import chain, islice, repeat
from operator import length_hint

FILE = "solution.py"
MOST_REMARKS = 24
# A step takes about as long as comparing, or moving, this many of a list's items.
SCANNED_PER_STEP = 32
SHIFTED_PER_STEP = 4096


class Stopped(BaseException):
    """Raised through the reader's code to end the run. The reason is the meter's `fault`."""


def running_frame():
    """The innermost frame of the reader's code."""
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame


def running_line():
    frame = running_frame()
    return frame.f_lineno if frame else 0


class Meter:
    """The reader's code calls `step` on each turn of a loop and in each call.

    It is the `next` of an iterator, which costs a fifth of what a Python function would. Once its
    turns are used up it always raises, so catching the stop does not help.
    """

    def __init__(self, options, show):
        self.limit = min(int(options["limit"]), 2**31 - 1)
        self.turns = repeat(True, self.limit)
        self.step = chain(self.turns, iter(lambda: self.stop("slow"), None)).__next__
        self.scan = self.charging(SCANNED_PER_STEP)
        self.shift = self.charging(SHIFTED_PER_STEP)
        self.output = Output(self, options, show)
        self.remarks = {}
        self.fault = None

    @property
    def effort(self):
        return self.limit - length_hint(self.turns)

    def charging(self, items_per_step):
        """A function that gives back what it is given and, if that is a long list, uses up turns."""

        def charge(items):
            if isinstance(items, (list, deque)) and (cost := len(items) // items_per_step):
                next(islice(self.turns, cost, cost), None)
            return items

        return charge

    def remark(self, message):
        """Notes something odd about the running line, once a line."""
        line = running_line()
        if len(self.remarks) < MOST_REMARKS:
            self.remarks.setdefault(line, {"message": message, "line": line})

    def stop(self, reason):
        self.fault = self.fault or {"reason": reason, "line": running_line()}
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
