"""The names that practice sites import for a solution, and what Python 2 solutions need."""

import ast
import builtins
import importlib
import re
import sys

STARRED = "typing collections heapq bisect copy math itertools functools operator".split()
IMPORTED = [*STARRED, "queue", "random", "re", "string", "sys", "time"]
MODULES = {name: importlib.import_module(name) for name in IMPORTED}
sys.modules["Queue"] = MODULES["queue"]
# A pause between printed boards would only run out the clock.
MODULES["time"].sleep = lambda seconds: None
sys.maxint = sys.maxsize = 2**63 - 1

SURE_SIGNS = re.compile(r"\bxrange\b|\.iter(items|keys|values)\b|\bsys\.maxint\b|\bimport Queue\b")
PRINT_STATEMENT = re.compile(r"^([^#\n'\"]*\bprint)[ \t]+(?=[^\s(=])((?:[^#\n'\"]|'.*?'|\".*?\")+)", re.M)
RENAMED = {"iteritems": "items", "iterkeys": "keys", "itervalues": "values", "has_key": "__contains__"}


def provided(old):
    """The built-in names for a solution. `old` says that it is Python 2."""
    names = {}
    for module in (MODULES[name] for name in STARRED):
        public = [name for name in vars(module) if not name.startswith("_")]
        names.update({name: getattr(module, name) for name in getattr(module, "__all__", public)})
    names.update(MODULES, Queue=MODULES["queue"].Queue, maxsize=sys.maxsize, xrange=range)
    names.update(vars(builtins))
    if old:
        names.update(long=int, _lifegate_divide=divide)
        names.update({kind.__name__: eager(kind) for kind in (map, filter, zip)})
    return names


def eager(lazy):
    return lambda *arguments: list(lazy(*arguments))


def divide(left, right):
    whole = isinstance(left, int) and isinstance(right, int)
    return left // right if whole else left / right


def parse(code, file):
    """The tree of the code, and whether it is Python 2."""
    try:
        return parse_as_is(code, file)
    except SyntaxError as first:
        # Python 2 took a tab for eight spaces, and blogs take it for four.
        printing = PRINT_STATEMENT.sub(r"\1(\2)", code)
        for attempt in (printing, printing.expandtabs(8), printing.expandtabs(4)):
            try:
                tree, old = parse_as_is(attempt, file)
                return tree, old or printing != code
            except SyntaxError:
                pass
        raise first from None


def parse_as_is(code, file):
    tree = ast.parse(code, file)
    nodes = list(ast.walk(tree))
    is_new = any(isinstance(node, ast.JoinedStr) or getattr(node, "annotation", None) for node in nodes)
    # The starter for Python 2 on practice sites.
    starter = "class Solution(object)" in code and "//" not in code.replace("://", "")
    return tree, not is_new and (starter or bool(SURE_SIGNS.search(code)))


class FromPython2(ast.NodeTransformer):
    """`divisions` lists the lines on which `/` now rounds down, as it then did."""

    def __init__(self, code):
        self.rounds = not re.search(r"__future__ import.*\bdivision\b", code)
        self.divisions = []

    def visit_Attribute(self, node):
        node.attr = RENAMED.get(node.attr, node.attr)
        return self.generic_visit(node)

    def visit_BinOp(self, node):
        self.generic_visit(node)
        if not (self.rounds and isinstance(node.op, ast.Div)):
            return node
        self.divisions.append(node.lineno)
        call = ast.Call(ast.Name("_lifegate_divide", ast.Load()), [node.left, node.right], [])
        return ast.copy_location(call, node)

    def visit_AugAssign(self, node):
        by_whole = isinstance(node.value, ast.Constant) and isinstance(node.value.value, int)
        if self.rounds and isinstance(node.op, ast.Div) and by_whole:
            self.divisions.append(node.lineno)
            node.op = ast.FloorDiv()
        return self.generic_visit(node)
