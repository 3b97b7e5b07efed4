"""What solutions import as `sortedcontainers`, each kept in one plain list.

Inserting moves the items that follow, which is quick enough for as many as a board has cells.
"""

import bisect
from collections.abc import MutableMapping, MutableSet, Sequence

__all__ = ["SortedList", "SortedKeyList", "SortedSet", "SortedDict"]


class SortedList(Sequence):
    def __init__(self, iterable=None, key=None):
        self.key = key
        self._items = sorted(iterable or (), key=key)

    def _key_of(self, value):
        return self.key(value) if self.key else value

    def __len__(self):
        return len(self._items)

    def __getitem__(self, index):
        return self._items[index]

    def __delitem__(self, index):
        del self._items[index]

    def __iter__(self):
        return iter(self._items)

    def __contains__(self, value):
        return bool(self._places(value))

    def __eq__(self, other):
        return isinstance(other, Sequence) and self._items == list(other)

    def __add__(self, other):
        return type(self)([*self, *other], self.key)

    def __repr__(self):
        return f"{type(self).__name__}({self._items})"

    def _places(self, value):
        """Items with equal keys need not be equal."""
        return [at for at in range(self.bisect_left(value), self.bisect_right(value)) if self._items[at] == value]

    def bisect_key_left(self, key):
        return bisect.bisect_left(self._items, key, key=self.key)

    def bisect_key_right(self, key):
        return bisect.bisect_right(self._items, key, key=self.key)

    def bisect_left(self, value):
        return self.bisect_key_left(self._key_of(value))

    def bisect_right(self, value):
        return self.bisect_key_right(self._key_of(value))

    bisect = bisect_right
    bisect_key = bisect_key_right

    def add(self, value):
        self._items.insert(self.bisect_right(value), value)

    def update(self, iterable):
        for value in list(iterable):
            self.add(value)

    def index(self, value):
        if value not in self:
            raise ValueError(f"{value!r} is not in list")
        return self._places(value)[0]

    def count(self, value):
        return len(self._places(value))

    def remove(self, value):
        del self._items[self.index(value)]

    def discard(self, value):
        if value in self:
            self.remove(value)

    def pop(self, index=-1):
        return self._items.pop(index)

    def clear(self):
        self._items.clear()

    def copy(self):
        return self + ()

    def islice(self, start=None, stop=None, reverse=False):
        return (reversed if reverse else iter)(self._items[start:stop])

    def irange(self, minimum=None, maximum=None, inclusive=(True, True), reverse=False):
        find_start = self.bisect_left if inclusive[0] else self.bisect_right
        find_stop = self.bisect_right if inclusive[1] else self.bisect_left
        start = None if minimum is None else find_start(minimum)
        return self.islice(start, None if maximum is None else find_stop(maximum), reverse)


class SortedKeyList(SortedList):
    pass


class Ordered:
    """The searches that a set and a dict hand on to the `SortedList` of their keys."""

    def __getattr__(self, name):
        if name.startswith("bisect") or name in ("index", "irange", "islice", "key"):
            return getattr(self._sorted, name)
        raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")

    def __len__(self):
        return len(self._items)

    def __contains__(self, value):
        return value in self._items

    def __iter__(self):
        return iter(self._sorted)

    def __reversed__(self):
        return reversed(self._sorted)


class SortedSet(Ordered, MutableSet):
    def __init__(self, iterable=None, key=None):
        self._items = set(iterable or ())
        self._sorted = SortedList(self._items, key)

    def __getitem__(self, index):
        return self._sorted[index]

    def __delitem__(self, index):
        self.difference_update(self[index] if isinstance(index, slice) else [self[index]])

    def __repr__(self):
        return f"SortedSet({list(self)})"

    def add(self, value):
        if value not in self:
            self._items.add(value)
            self._sorted.add(value)

    def discard(self, value):
        if value in self:
            self._items.remove(value)
            self._sorted.remove(value)

    def pop(self, index=-1):
        value = self._sorted.pop(index)
        self._items.remove(value)
        return value

    def count(self, value):
        return int(value in self)

    def update(self, *iterables):
        for value in set().union(*iterables):
            self.add(value)

    def difference_update(self, *iterables):
        for value in set().union(*iterables):
            self.discard(value)

    def union(self, *iterables):
        return SortedSet(self._items.union(*iterables), self.key)

    def intersection(self, *iterables):
        return SortedSet(self._items.intersection(*iterables), self.key)

    def difference(self, *iterables):
        return SortedSet(self._items.difference(*iterables), self.key)

    def symmetric_difference(self, other):
        return SortedSet(self._items.symmetric_difference(other), self.key)

    def issubset(self, other):
        return self._items.issubset(other)

    def issuperset(self, other):
        return self._items.issuperset(other)

    copy = union


class SortedDict(Ordered, MutableMapping):
    def __init__(self, *arguments, **entries):
        has_key = bool(arguments) and (arguments[0] is None or callable(arguments[0]))
        self._items = dict(*arguments[has_key:], **entries)
        self._sorted = SortedList(self._items, arguments[0] if has_key else None)

    def __getitem__(self, key):
        return self._items[key]

    def __setitem__(self, key, value):
        if key not in self:
            self._sorted.add(key)
        self._items[key] = value

    def __delitem__(self, key):
        del self._items[key]
        self._sorted.remove(key)

    def __repr__(self):
        return f"SortedDict({dict(self)})"

    def keys(self):
        return list(self)

    def values(self):
        return [self[key] for key in self]

    def items(self):
        return [(key, self[key]) for key in self]

    def peekitem(self, index=-1):
        key = self._sorted[index]
        return key, self[key]

    def popitem(self, index=-1):
        key = self._sorted.pop(index)
        return key, self._items.pop(key)

    def copy(self):
        return SortedDict(self.key, self._items)
