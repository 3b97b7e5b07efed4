"""Records a run line by line, with `sys.monitoring`."""

import heapq
import queue
import sys
from types import CodeType

from .values import Values, fields_of, is_hidden
from .watch import CELLS, Observer

monitoring = sys.monitoring
EVENTS = monitoring.events
TOOL = monitoring.DEBUGGER_ID
monitoring.use_tool_id(TOOL, "lifegate")

MOST_ENTRIES = 3_000_000
HEAP_FUNCTIONS = ("heappush", "heappop", "heapify", "heapreplace", "heappushpop")
UNSET = object()

recording = None


def telling(function):
    """`heapq` changes a list without calling its methods."""

    def call(heap, *arguments):
        result = function(heap, *arguments)
        if recording:
            recording.used_as_heap(heap)
        return result

    return call


for name in HEAP_FUNCTIONS:
    setattr(heapq, name, telling(getattr(heapq, name)))
queue.heappush, queue.heappop = heapq.heappush, heapq.heappop


def functions_in(code):
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            if inner.co_name != "<genexpr>":
                yield inner
            yield from functions_in(inner)


class Call:
    def __init__(self, code):
        self.code = code
        self.line = 0
        self.variables = {}


class Steps(Observer):
    def __init__(self, board, meter, program, options):
        super().__init__(board, meter)
        self.functions = [inner for _, code in program.statements for inner in functions_in(code)]
        self.statement_lines = program.statement_lines
        self.short_loops = program.short_loops
        self.scope = program.scope
        self.steps_left = options["mostSteps"]
        self.entries = []
        self.log = self.entries.append
        self.values = Values(self.log, self.watch)
        self.calls = [Call(None)]
        self.cut = False
        self.callbacks = {
            EVENTS.PY_START: self.on_call,
            EVENTS.PY_RESUME: self.on_call,
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_YIELD: self.on_return,
            EVENTS.LINE: self.on_line,
            EVENTS.JUMP: self.on_jump,
        }

    def start(self):
        global recording
        super().start()
        recording = self
        self.log(("input", self.values.of(self.board)["id"]))
        for event, callback in self.callbacks.items():
            monitoring.register_callback(TOOL, event, callback)
        for code in self.functions:
            monitoring.set_local_events(TOOL, code, sum(self.callbacks))
        monitoring.restart_events()

    def stop(self):
        global recording
        recording = None
        for code in self.functions:
            monitoring.set_local_events(TOOL, code, 0)
        super().stop()
        self.watched = {}

    def report(self):
        return {"log": self.entries, "cut": self.cut}

    def read(self, cells, index, value):
        if type(value) in CELLS:
            self.values.read(cells, index)
        return value

    def wrote(self, cells, indexes):
        super().wrote(cells, indexes)
        self.values.wrote(cells, indexes)

    def changed(self, container, method, arguments, size_before):
        super().changed(container, method, arguments, size_before)
        self.values.changed(container, method, arguments, size_before)

    def used_as_heap(self, heap):
        known = self.values.containers.get(id(heap))
        if known and known.kind == "heap":
            return self.values.list(known)
        # A container keeps its kind, so this is a new one, which all its holders must be told.
        self.values.add(heap, "heap", "heapq")
        for depth, call in enumerate(self.calls):
            for name in [name for name, value in call.variables.items() if value is heap]:
                self.log(("assign", name, self.values.of(heap), depth))
        for record in tuple(self.values.records):
            self.values.list(record)

    def assign(self, name, value, depth):
        self.calls[depth].variables[name] = value
        if is_hidden(value) or name[:2] == "__" or name == "self" and fields_of(value) == {}:
            self.log(("forget", name, depth))
        else:
            self.log(("assign", name, self.values.of(value), depth))
            self.values.keep_looking_at(value)

    def look(self, variables, depth):
        """Logs those that have changed."""
        call = self.calls[depth]
        known = call.variables
        for name, value in variables.items():
            if known.get(name, UNSET) is value:
                continue
            if name in known and depth and name in call.code.co_freevars:
                self.assign_nonlocal(name, value, depth)
            self.assign(name, value, depth)
        if len(known) > len(variables):
            for name in known.keys() - variables.keys():
                del known[name]
                self.log(("forget", name, depth))

    def assign_nonlocal(self, name, value, depth):
        for outer in range(1, depth):
            if name in self.calls[outer].code.co_cellvars:
                self.assign(name, value, outer)

    def catch_up(self, frame):
        # An exception that was caught has ended calls without a return.
        while len(self.calls) > 2 and self.calls[-1].code is not frame.f_code:
            self.leave(None)
        variables = dict(frame.f_locals)
        # `self` is shown from its first field on.
        if id(variables.get("self")) not in self.values.containers and fields_of(variables.get("self")):
            self.calls[-1].variables.pop("self", None)
        self.look(variables, len(self.calls) - 1)
        self.look(self.scope, 0)
        self.values.look_at_records()

    def leave(self, value):
        self.calls.pop()
        self.log(("leave", None if is_hidden(value) else self.values.of(value, 1)))

    def step_to(self, line, frame):
        self.catch_up(frame)
        self.calls[-1].line = line
        self.log(("line", line))
        self.steps_left -= 1
        if self.steps_left < 0 or len(self.entries) + self.values.listed > MOST_ENTRIES:
            self.cut = True
            self.stop()

    def on_call(self, code, offset):
        self.calls.append(Call(code))
        self.log(("call", code.co_name.strip("<>")))

    def on_return(self, code, offset, value):
        if len(self.calls) > 1:
            self.catch_up(sys._getframe(1))
            self.leave(value)

    def on_line(self, code, line):
        """A statement is one step, however many lines it is spread over."""
        line = self.statement_lines.get(line, line)
        call = self.calls[-1]
        if line != call.line or code is not call.code:
            self.step_to(line, sys._getframe(1))

    def on_jump(self, code, source, target):
        """A loop that fits on one line gives no event for the line when it turns."""
        frame = sys._getframe(1)
        if target > source or frame.f_lineno not in self.short_loops:
            return monitoring.DISABLE
        self.step_to(frame.f_lineno, frame)
