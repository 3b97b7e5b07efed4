"""Makes lists, deques, sets and dicts report what is done to them.

The reader's code may hold a container under many names, so no stand-in can take its place.
Instead the object itself is given a subclass that has the same layout, for the length of a run.
Python refuses to assign `__class__` of a built-in type, so the object's header is written to.
"""

from collections import Counter, OrderedDict, defaultdict, deque
from ctypes import c_void_p, sizeof
from operator import index as as_index

# An object starts with its reference count, and then its type.
TYPE_OFFSET = sizeof(c_void_p)

CELLS = {int, float, bool, str}
# A search of a longer list counts as effort alone, since telling of each read would take seconds.
LONGEST_SEARCH = 512

get = list.__getitem__
put = list.__setitem__


def set_type(container, kind):
    c_void_p.from_address(id(container) + TYPE_OFFSET).value = id(kind)


class Observer:
    """Watches one run. This one only points out bad indexes of the board; others extend it."""

    def __init__(self, board, meter):
        self.board = board
        self.meter = meter
        # By id. Holding them keeps their ids from being used again.
        self.watched = {}
        self.row_numbers = {}

    def start(self):
        global observer
        observer = self
        self.watch(self.board)
        self.number_rows()

    def stop(self):
        global observer
        observer = IDLE
        for container in self.watched.values():
            set_type(container, type(container).__base__)

    def report(self):
        return {}

    def step(self):
        """What the reader's code is to call on each turn."""
        return self.meter.step

    def made(self, container):
        """The reader's code has just built this."""
        return container

    def watch(self, container):
        if type(container) in WATCHED:
            self.watched[id(container)] = container
            set_type(container, WATCHED[type(container)])

    def number_rows(self):
        rows = list.copy(self.board) if isinstance(self.board, list) else []
        self.row_numbers = {id(row): number for number, row in enumerate(rows)}
        for row in rows:
            self.watch(row)

    def position(self, cells, index):
        """An index from 0, with a better error than Python's, and a remark if it wrapped round."""
        index, size = as_index(index), len(cells)
        what = "row" if cells is self.board else "column" if id(cells) in self.row_numbers else None
        if not -size <= index < size:
            raise IndexError(f"there is no {what} {index}: the last is {size - 1}" if what else "list index out of range")
        if index < 0 and what:
            self.meter.remark(f"The index {index} wraps round the board, to {what} {index + size}.")
        return index % size

    def read(self, cells, index, value):
        """Returns the value that the code should be given."""
        return value

    def wrote(self, cells, indexes):
        """Items of a list have been replaced."""
        if cells is self.board:
            self.number_rows()

    def changed(self, container, method, arguments, size_before):
        """A method that may change a container in any way has been called."""
        if container is self.board:
            self.number_rows()


# For copies of watched containers, which keep their subclass and may outlive the run.
observer = IDLE = Observer(None, None)


class ListAccess:
    """The methods of a watched list, besides those in `CHANGES`."""

    def __getitem__(self, index):
        if type(index) is not int or not 0 <= index < len(self):
            if type(index) is slice:
                return [observer.read(self, at, get(self, at)) for at in range(*index.indices(len(self)))]
            if not hasattr(index, "__index__"):
                return get(self, index)
            index = observer.position(self, index)
        return observer.read(self, index, get(self, index))

    def __setitem__(self, index, value):
        size = len(self)
        if type(index) is slice:
            put(self, index, list(value))
            indexes = range(*index.indices(size))
        else:
            indexes = [observer.position(self, index)] if hasattr(index, "__index__") else []
            put(self, index, value)
        if len(self) == size:
            observer.wrote(self, indexes)
        else:
            observer.changed(self, "__setitem__", (), size)

    def __iter__(self):
        for index, value in enumerate(list.__iter__(self)):
            yield observer.read(self, index, value)

    def __reversed__(self):
        return (self[index] for index in reversed(range(len(self))))

    def __contains__(self, value):
        is_row = 0 < len(self) <= LONGEST_SEARCH and type(get(self, 0)) in CELLS
        return value in iter(self) if is_row else list.__contains__(self, value)

    def __add__(self, other):
        return self[:] + other

    def copy(self):
        return self[:]

    def count(self, value):
        return self[:].count(value)

    def index(self, *arguments):
        return self[:].index(*arguments)

    def __reduce_ex__(self, protocol):
        return list, (self[:],)


CHANGES = """append appendleft clear extend extendleft insert pop popleft remove reverse rotate sort
    add discard update difference_update intersection_update symmetric_difference_update
    popitem setdefault move_to_end __setitem__ __delitem__
    __iadd__ __imul__ __iand__ __ior__ __isub__ __ixor__""".split()


def reporting(method, name):
    def change(self, /, *arguments, **keywords):
        size = len(self)
        result = method(self, *arguments, **keywords)
        observer.changed(self, name, arguments, size)
        return result

    return change


def subclass(base):
    names = [name for name in CHANGES if hasattr(base, name)]
    members = {name: reporting(getattr(base, name), name) for name in names}
    if base is list:
        members |= {name: one for name, one in vars(ListAccess).items() if callable(one)}
    if base is set:
        members["__repr__"] = lambda self: repr(set(self))
    return type(base.__name__, (base,), members | {"__slots__": ()})


WATCHED = {base: subclass(base) for base in (list, deque, set, dict, defaultdict, Counter, OrderedDict)}
BASES = {kind: base for base, kind in WATCHED.items()}


def unwatched(kind):
    """What `type` would have given, so that `type(board) is list` holds."""
    return BASES.get(kind, kind) if type(kind) is type else kind
