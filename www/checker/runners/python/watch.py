"""A board of lists that report each access to a meter, and otherwise act as lists."""

from operator import index as as_index

get = list.__getitem__
put = list.__setitem__


def position(cells, index, what, meter):
    """An index from 0, with a better error than Python's, and a remark if it wrapped round."""
    index = as_index(index)
    size = len(cells)
    if not -size <= index < size:
        raise IndexError(f"there is no {what} {index}: the last is {size - 1}")
    if index < 0:
        meter.remark(f"The index {index} wraps round the board, to {what} {index + size}.")
    return index % size


class Row(list):
    """`number` is its place in the board, or None once it has been taken out.

    A plain list that the code puts into the board cannot be watched, so a Row stands in for it.
    That list is the Row's `twin`, and the two are kept equal, since the code may still hold it.
    """

    __slots__ = ("meter", "number", "twin", "quick")

    def __init__(self, cells, meter, twin=None):
        super().__init__(cells)
        self.meter = meter
        self.twin = twin
        self.place(None)

    def place(self, number):
        meter = self.meter
        self.number = number
        only_counted = not meter.record and not meter.old_reads and self.twin is None
        # Reads of columns below `quick` need nothing but counting.
        self.quick = min(len(self), meter.width) if only_counted and meter.holds(number, 0) else 0

    def pull(self):
        if self.twin is not None:
            put(self, slice(None), self.twin)

    def push(self):
        if self.twin is not None:
            self.twin[:] = list.copy(self)

    def __getitem__(self, index):
        if type(index) is int and 0 <= index < self.quick:
            self.meter.reads += 1
            return get(self, index)
        self.pull()
        if isinstance(index, slice):
            return [self[column] for column in range(*index.indices(len(self)))]
        column = position(self, index, "column", self.meter)
        return self.meter.read(self.number, column, get(self, column))

    def __setitem__(self, index, value):
        self.pull()
        if isinstance(index, slice):
            start, _, stride = index.indices(len(self))
            value = list(value)
            put(self, index, value)
            self.place(self.number)
            columns = range(start, start + stride * len(value), stride)
        else:
            columns = [position(self, index, "column", self.meter)]
            put(self, index, value)
        for column in columns:
            self.meter.write(self.number, column, get(self, column))
        self.push()

    def __iter__(self):
        self.pull()
        column = 0
        while column < len(self):
            yield self[column]
            column += 1

    def __reversed__(self):
        return (self[column] for column in reversed(range(len(self))))

    def __contains__(self, value):
        return any(cell == value for cell in self)

    def __add__(self, other):
        return self[:] + other

    def copy(self):
        return self[:]

    def count(self, value):
        return self[:].count(value)

    def index(self, *arguments):
        return self[:].index(*arguments)

    def __reduce_ex__(self, protocol):
        """A copy of the board is not the board."""
        return list, (self[:],)

    def change(self, method, arguments, keywords):
        self.pull()
        before = list.copy(self)
        result = method(self, *arguments, **keywords)
        self.place(self.number)
        for column, cell in enumerate(list.copy(self)):
            if before[column : column + 1] != [cell]:
                self.meter.write(self.number, column, cell)
        self.push()
        return result


class Board(list):
    __slots__ = ("meter",)

    def __init__(self, rows, meter):
        super().__init__(Row(cells, meter) for cells in rows)
        self.meter = meter
        for number, row in enumerate(self):
            row.place(number)

    def __getitem__(self, index):
        if type(index) is int and 0 <= index < len(self) or isinstance(index, slice):
            return get(self, index)
        return get(self, position(self, index, "row", self.meter))

    def __reduce_ex__(self, protocol):
        return list, (self[:],)

    def change(self, method, arguments, keywords):
        """Putting a row in a new place writes each of its cells."""
        before = self[:]
        result = method(self, *arguments, **keywords)
        for row in before:
            if isinstance(row, Row):
                row.place(None)
        for number, row in enumerate(self):
            if type(row) is list:
                row = Row(row, self.meter, twin=row)
                put(self, number, row)
            if not isinstance(row, Row):
                continue
            row.place(number)
            if number >= len(before) or row is not before[number]:
                for column, cell in enumerate(list.copy(row)):
                    self.meter.write(number, column, cell)
        return result


def watch_changes(kind, names):
    def watched(method):
        return lambda self, *arguments, **keywords: self.change(method, arguments, keywords)

    for name in names.split():
        setattr(kind, name, watched(getattr(list, name)))


CHANGES = "append clear extend insert pop remove reverse sort __delitem__ __iadd__ __imul__"
watch_changes(Row, CHANGES)
watch_changes(Board, CHANGES + " __setitem__")
