"""Compiles and runs a Python solution. index.ts calls it, and the two speak JSON."""

import ast
import builtins
import io
import json
import sys
import types

# This comes first, since it wraps the functions of heapq, which dialect.py hands out.
from .steps import Steps
from . import dialect, tree as syntax
from .accesses import Accesses
from .footprint import Footprint
from .meter import FILE, Meter
from .plain import plain
from .watch import IDLE, Observer, unwatched

# One call for each cell of the largest board.
RECURSION_LIMIT = 100_000
# Watching is slow, so without a `watch` bad indexes are pointed out only on boards this small.
MOST_CELLS_CHECKED = 6
dumps, loads = json.dumps, json.loads
# What one solution does to these must not reach the next.
PRISTINE = [(vars(one), dict(vars(one))) for one in (builtins, *dialect.MODULES.values())]

meter = None


def restore():
    for names, pristine in PRISTINE:
        names.update(pristine)


def unwind(error):
    """The innermost line of the reader's code in an error's traceback, which this takes apart.

    Freeing the traceback of a deep recursion in one go would overflow the browser's own stack.
    """
    entries = []
    entry, error.__traceback__ = error.__traceback__, None
    while entry:
        entries.append(entry)
        entry = entry.tb_next
        entries[-1].tb_next = None
    lines = []
    while entries:
        entry = entries.pop()
        if len(lines) < 2 and entry.tb_frame.f_code.co_filename == FILE:
            lines.append(entry.tb_lineno)
    # The last frame of a recursion fails as it starts. The one before is at the call.
    return (lines or [0])[-1 if isinstance(error, RecursionError) else 0]


def fault_of(error):
    line = unwind(error)
    if meter and meter.fault:
        return meter.fault
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    if isinstance(error, RecursionError):
        return {"reason": "deep", "line": line}
    if isinstance(error, MemoryError):
        return {"reason": "memory", "line": line}
    text = str(error)[:400]
    return {"message": type(error).__name__ + (f": {text}" if text else ""), "line": line}


class Program:
    def __init__(self, code, takes):
        self.code = syntax.fill_starters(code)
        self.takes = takes
        self.solve = None
        self.remarks = []
        self.loading = []

    def parse(self):
        """Lists the functions that might be the solution, or gives a fault."""
        global meter
        meter = None
        try:
            tree, self.old = dialect.parse(self.code, FILE)
            found = list(syntax.definitions(tree))
            self.statement_lines = syntax.statement_lines(tree)
            self.short_loops = syntax.short_loops(tree)
            self.bindings = syntax.bindings(tree)
            if self.old:
                modernise = dialect.FromPython2(self.code)
                modernise.visit(tree)
                for line in modernise.divisions[:1]:
                    message = "This looks like Python 2, so / rounds whole numbers down."
                    self.remarks.append({"message": message, "line": line})
            ast.fix_missing_locations(syntax.DirectRecursion(self.old).visit(tree))
            ast.fix_missing_locations(syntax.Probes().visit(tree))
            # One at a time, so that a failed import or example does not take the rest with it.
            self.statements = [(node, compile(ast.Module([node], []), FILE, "exec")) for node in tree.body]
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return dumps({"fault": fault_of(error)})
        return dumps({"definitions": found})

    def choose(self, entry, first):
        self.entry = loads(entry)
        self.first = first
        self.provided = dialect.provided(self.code, self.old)

    def connect(self, step, made):
        """Gives the probes that tree.py placed something to call."""
        probes = {"step": step, "made": made, "scan": meter.scan, "shift": meter.shift, "unwatched": unwatched}
        self.scope["__builtins__"].update({f"_lifegate_{name}": probe for name, probe in probes.items()})

    def load(self):
        """Runs the top level, and raises if it fails before the first solution."""
        module = sys.modules["solution"] = types.ModuleType("solution")
        module.__file__ = FILE
        scope = self.scope = vars(module)
        scope["__builtins__"] = dict(self.provided)
        self.connect(meter.step, IDLE.made)
        self.solve = None
        self.loading = list(self.remarks)
        self.missing = {}
        for number, (node, code) in enumerate(self.statements):
            try:
                exec(code, scope)
            except BaseException as error:
                if isinstance(node, (ast.Import, ast.ImportFrom)):
                    self.left_out(node, fault_of(error))
                elif node.lineno <= self.first or number == self.entry["statement"]:
                    raise
                else:
                    reason = fault_of(error).get("message", "it had to be stopped.")
                    message = f"Outside the solution, this failed: {reason}"
                    self.loading.append({"message": message, "line": node.lineno})
            if number == self.entry["statement"]:
                self.solve = self.caller(scope)

    def left_out(self, node, fault):
        module = getattr(node, "module", None) or node.names[0].name
        message = f"The import of {module} failed, and was left out. Only Python's own library is here."
        self.loading.append({"message": message, "line": node.lineno})
        for alias in node.names:
            self.missing[alias.asname or alias.name.split(".")[0]] = fault

    def caller(self, scope):
        name, owner = self.entry["name"], self.entry["owner"]
        found = scope[owner or name]
        if owner:
            return lambda *given: getattr(found(), name)(*given)
        if not self.entry["takesSelf"]:
            return found

        # Methods that were copied without their class.
        def call(*given):
            methods = {key: one for key, one in scope.items() if isinstance(one, types.FunctionType)}
            return found(type("Solution", (), methods | {"__module__": "solution"})(), *given)

        return call

    def start_meter(self, options, show):
        global meter
        meter = Meter(options, show)
        sys.stdout = sys.stderr = meter.output
        sys.stdin = io.StringIO()
        dialect.set_recursion_limit(RECURSION_LIMIT)

    def attempt(self, action):
        """What `action` returns, and its fault."""
        try:
            return action(), meter.fault
        except BaseException as error:
            restore()
            unimported = isinstance(error, NameError) and self.missing.get(error.name)
            return None, unimported or fault_of(error)

    def observer_for(self, given, rows, options):
        match options.get("watch"):
            case "work":
                return Accesses(given, meter, rows, options)
            case "memory":
                return Footprint(given, meter, self.bindings)
            case "steps":
                return Steps(given, meter, self, options)
        return Observer(given if sum(map(len, rows)) <= MOST_CELLS_CHECKED else None, meter)

    def call(self, rows, options):
        given = set(map(tuple, rows)) if self.takes == "cells" else [row[:] for row in rows]
        takes_size = self.entry["arity"] == 3 and self.takes != "cells"
        size = (len(rows), len(rows[0])) if takes_size else ()
        observer = self.observer_for(given, rows, options)
        self.connect(observer.step(), observer.made)
        observer.start()
        result, fault = self.attempt(lambda: self.solve(given, *size))
        restore()
        observer.stop()

        limits = options["mostValues"], options["mostDepth"]
        seen, unreadable = self.attempt(lambda: [plain(one, *limits) for one in (given, result)])
        board, returned = seen or (rows, None)
        return {"board": board, "returned": returned, "fault": fault or unreadable} | observer.report()

    def run(self, request, show):
        rows, options = loads(request)
        fault = None
        if options.get("fresh") or not self.solve:
            printed = []
            self.start_meter(options, printed.append)
            _, fault = self.attempt(self.load)
            restore()
        if fault:
            show("".join(printed))
            self.solve = None
            run = {"board": rows, "fault": fault | {"early": True}}
        else:
            self.start_meter(options, show)
            run = self.call(rows, options)
        return dumps(run | {"effort": meter.effort, "remarks": [*self.loading, *meter.remarks.values()]})
