"""Turns what a solution left or returned into data that JSON can carry."""

from collections.abc import Collection, Mapping

LARGEST_EXACT = 2**53
SAME_IN_JSON = {type(None), bool, str}


def is_exact(value):
    """Whether JavaScript has the same value."""
    kind = type(value)
    return kind in SAME_IN_JSON or kind in (int, float) and abs(value) <= LARGEST_EXACT


def describe(value):
    """It never calls the reader's `__repr__`, which may fail or never end."""
    if isinstance(value, int):
        return int.__repr__(value) if value.bit_length() < 128 else "a huge number"
    return repr(value) if type(value) in (float, complex, range) else type(value).__name__


def is_row_of_cells(items):
    """A quick test for nearly every row of a board."""
    kinds = set(map(type, items))
    return kinds == {str} or kinds == {int} and -LARGEST_EXACT <= min(items) <= max(items) <= LARGEST_EXACT


def plain(whole, most_values, most_depth):
    left = most_values

    def convert(value, depth):
        nonlocal left
        if is_exact(value):
            return value
        if depth == most_depth or not isinstance(value, Collection) or type(value) is range and len(value) > left:
            return describe(value)
        items = list(value.items() if isinstance(value, Mapping) else value)[:left]
        left -= len(items)
        return items if is_row_of_cells(items) else [convert(item, depth + 1) for item in items]

    return convert(whole, 0)
