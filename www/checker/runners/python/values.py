"""Logs the reader's values and containers as calls of recorder.ts, which index.ts then makes."""

import queue
from _heapq import heappop
from collections import deque
from itertools import count
from types import ModuleType

from .plain import describe, is_exact
from .sorted_containers import SortedDict, SortedList, SortedSet
from .watch import get

MOST_DEPTH = 6
MOST_FIELDS_INLINE = 4
MOST_RECORDS = 32
QUEUE_KINDS = {queue.Queue: "queue", queue.LifoQueue: "stack", queue.PriorityQueue: "heap"}
KINDS = ((list, "list"), (deque, "queue"), (set, "set"), (dict, "map"))


def is_hidden(value):
    return callable(value) or isinstance(value, ModuleType)


def fields_of(value):
    """The data in an object of one of the reader's classes. It is None for anything else."""
    if type(value).__module__ != "solution":
        return None
    slots = getattr(type(value), "__slots__", ())
    own = getattr(value, "__dict__", {}) | {name: getattr(value, name, None) for name in slots}
    shared = {name: one for name, one in vars(type(value)).items() if name[0] != "_" and not hasattr(one, "__get__")}
    return {name: one for name, one in (shared | own).items() if not is_hidden(one)}


class Container:
    """`places` has the index of each key of a set or a dict, or what a record last held."""

    def __init__(self, target, number, kind, name):
        self.target = target
        self.reference = {"id": number}
        self.number = number
        self.kind = kind
        self.name = name
        self.places = {}

    def items(self):
        target = self.target
        if self.kind == "set":
            # In the order of their arrival, since a set's own order changes as it grows.
            keys = [key for key in self.places if key in target] + [key for key in target if key not in self.places]
        elif self.kind == "map":
            keys = list(target)
        else:
            items = list.copy(target) if isinstance(target, list) else list(target)
            return in_leaving_order(items) if self.kind == "heap" else items
        self.places = {key: index for index, key in enumerate(keys)}
        return keys if self.kind == "set" else list(target.items())


def in_leaving_order(heap):
    left = list(heap)
    try:
        return [heappop(left) for _ in heap]
    except TypeError:
        return heap


class Values:
    def __init__(self, log, watch):
        self.log = log
        self.watch = watch
        self.containers = {}
        self.numbers = count()
        # How many items have been logged with whole containers.
        self.listed = 0
        # Records say nothing when they change, so the newest are looked at before each line.
        self.records = deque(maxlen=MOST_RECORDS)

    def of(self, value, depth=0):
        """`depth` is 0 for a variable's own value."""
        if is_exact(value):
            return value
        if known := self.containers.get(id(value)):
            return known.reference
        if depth > MOST_DEPTH:
            return {"text": "…"}
        if isinstance(value, (tuple, frozenset)):
            return [self.of(item, depth + 1) for item in value]
        if type(value) in QUEUE_KINDS:
            known = self.containers.get(id(value.queue))
            return (known or self.add(value.queue, QUEUE_KINDS[type(value)], type(value).__name__, depth)).reference
        if isinstance(value, (SortedList, SortedSet, SortedDict)):
            inner = value._sorted if isinstance(value, SortedSet) else value
            return self.of(inner._items, depth)
        for base, kind in KINDS:
            if isinstance(value, base):
                return self.add(value, kind, type(value).__name__, depth).reference
        fields = fields_of(value)
        if fields is None:
            return {"text": describe(value)}
        if depth > 0 and 0 < len(fields) <= MOST_FIELDS_INLINE and all(map(is_exact, fields.values())):
            return list(fields.values())
        return self.add(value, "record", type(value).__name__, depth).reference

    def add(self, target, kind, name, depth=0):
        container = self.containers[id(target)] = Container(target, next(self.numbers), kind, name)
        self.watch(target)
        if kind == "record":
            container.places = fields_of(target)
            self.records.append(container)
        self.list(container, depth)
        return container

    def list(self, container, depth=0):
        if container.kind == "record":
            items = [[name, self.of(one, depth + 1)] for name, one in container.places.items()]
        else:
            items = [self.of(item, depth + 1) for item in container.items()]
        self.listed += len(items)
        self.log(("contents", container.number, container.kind, container.name, items))

    def look_at_records(self):
        for record in tuple(self.records):
            fields, before = fields_of(record.target), record.places
            if len(fields) != len(before) or any(before.get(name) is not one for name, one in fields.items()):
                record.places = fields
                self.list(record)

    def keep_looking_at(self, value):
        record = self.containers.get(id(value))
        if record and record.kind == "record" and record not in self.records:
            self.records.append(record)

    def read(self, cells, index):
        container = self.containers.get(id(cells))
        if container and container.kind == "list":
            self.log(("read", container.number, index))

    def wrote(self, cells, indexes):
        container = self.containers.get(id(cells))
        if container and container.kind == "heap":
            self.list(container)
        elif container:
            for index in indexes:
                self.log(("write", container.number, index, self.of(get(cells, index), 1)))

    def changed(self, target, method, arguments, size):
        """The usual changes are logged without listing the whole container again."""
        container = self.containers.get(id(target))
        if not container:
            return
        number, kind, places = container.number, container.kind, container.places
        if kind == "heap":
            self.list(container)
        elif method in ("append", "appendleft") and len(target) > size:
            self.log(("splice", number, size if method == "append" else 0, 0, [self.of(arguments[0], 1)]))
        elif method == "popleft" or method == "pop" and kind not in ("set", "map") and arguments in ((), (0,)):
            self.log(("splice", number, 0 if arguments or method == "popleft" else size - 1, 1))
        elif method == "add":
            if len(target) > size:
                places[arguments[0]] = size
                self.log(("splice", number, size, 0, [self.of(arguments[0], 1)]))
        elif method == "__setitem__" and kind == "map":
            index, item = places.setdefault(arguments[0], size), self.of(arguments, 1)
            self.log(("splice", number, size, 0, [item]) if len(target) > size else ("write", number, index, item))
        else:
            self.list(container)
