"""Measures memory by counting the items and the open calls that the reader's code holds.

Counting items, and not the allocator's bytes, keeps free lists and spare capacity from hiding how
memory grows. A count takes as long as there are items, so it is made only now and then.
"""

import gc
from collections import Counter, deque
from functools import _lru_cache_wrapper as Cached

from . import sorted_containers
from .meter import FILE, running_frame, running_line
from .watch import Observer

BYTES_PER_ITEM = 8
ITEMS_PER_CALL = 4
COLLECTIONS = (list, tuple, set, frozenset, deque)
SMALL = {type(None), bool, float}


def parts_of(value):
    """What an object holds, if it is data."""
    if isinstance(value, COLLECTIONS):
        return value
    if isinstance(value, dict):
        return [*value, *value.values()]
    if isinstance(value, Cached):
        return [one for one in gc.get_referents(value) if type(one) is dict and "__wrapped__" not in one]
    return fields_of(value).values()


def fields_of(value):
    is_data = type(value).__module__ in ("solution", "queue", sorted_containers.__name__)
    return getattr(value, "__dict__", {}) if is_data else {}


def count_items(whole, seen):
    total = 0
    pending = [whole]
    while pending:
        value = pending.pop()
        kind = type(value)
        if kind is int:
            # A set of cells may be kept as the bits of one number.
            total += value.bit_length() if value.bit_length() > 64 else 0
        elif kind not in SMALL and id(value) not in seen:
            seen.add(id(value))
            if kind in (str, bytes, bytearray) or kind.__module__ == "array":
                total += len(value) if len(value) > 1 else 0
            else:
                parts = parts_of(value)
                total += len(parts)
                pending.extend(parts)
    return total


class Footprint(Observer):
    def __init__(self, board, meter, bindings):
        """`bindings` has the lines that assign to each name."""
        super().__init__(board, meter)
        self.bindings = bindings
        self.given = [board, *board]
        self.held = 0
        self.most = 0
        self.line = None

    def start(self):
        self.given_ids = set(map(id, self.given))

    def report(self):
        place = {"line": self.line} if self.line else {}
        return {"memory": {"bytes": self.most * BYTES_PER_ITEM, **place}}

    def step(self):
        turns = due = 0

        def step():
            nonlocal turns, due
            turns += 1
            if turns > due:
                self.count()
                due = turns + max(self.held // 8, turns // 200)
            return self.meter.step()

        return step

    def made(self, container):
        """It may be gone again before the next count."""
        size = count_items(container, set(self.given_ids)) if len_of(container) > 4 else 0
        if size > self.most:
            self.most, self.line = size, running_line()
        return container

    def line_of(self, name, code):
        """The first line that assigns to a name, from the start of its function on if one does."""
        lines = self.bindings.get(name, [code.co_firstlineno])
        return next((line for line in lines if line >= code.co_firstlineno), lines[0])

    def count(self):
        frames = []
        frame = running_frame()
        while frame:
            if frame.f_code.co_filename == FILE:
                frames.append(frame)
            frame = frame.f_back

        by_line = Counter()
        seen = set(self.given_ids)

        def add(variables, code):
            for name, value in variables.items():
                if (fields := fields_of(value)) and id(value) not in seen:
                    seen.add(id(value))
                    add_fields(fields, code)
                elif size := count_items(value, seen):
                    by_line[self.line_of(name, code)] += size

        def add_fields(fields, code):
            for name, value in fields.items():
                by_line[self.line_of(name, code)] += count_items(value, seen)

        for frame in reversed(frames):
            add(frame.f_locals, frame.f_code)
        for frame in frames[:1]:
            add({name: one for name, one in frame.f_globals.items() if name[:2] != "__"}, frame.f_code)
        for frame in frames[1:]:
            by_line[frame.f_lineno] += ITEMS_PER_CALL
        self.held = by_line.total()
        if self.held > self.most:
            self.most, self.line = self.held, by_line.most_common(1)[0][0]


def len_of(container):
    return len(container) if isinstance(container, (*COLLECTIONS, dict)) else 0
