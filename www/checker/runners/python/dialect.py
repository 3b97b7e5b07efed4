"""The names that practice sites import for a solution, and what Python 2 solutions need."""

import ast
import builtins
import importlib
import re
import sys

from . import sorted_containers
from .tree import call_of, called_name

STARRED = "string re typing collections heapq bisect copy math random itertools functools operator".split()
IMPORTED = [*STARRED, "io", "json", "queue", "sys", "time"]
# These take long to import, so they wait until a solution names them.
RARE = {
    "array": "array",
    "dataclass": "dataclasses",
    "dataclasses": "dataclasses",
    "datetime": "datetime",
    "mean": "statistics",
    "median": "statistics",
    "statistics": "statistics",
}
MODULES = {name: importlib.import_module(name) for name in IMPORTED}
MODULES["sortedcontainers"] = sys.modules["sortedcontainers"] = sorted_containers
sys.modules["Queue"] = MODULES["queue"]
# A pause between printed boards would only run out the clock.
MODULES["time"].sleep = lambda seconds: None
sys.maxint = sys.maxsize = 2**63 - 1
set_recursion_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit: None

SURE_SIGNS = re.compile(r"\bxrange\b|\.iter(items|keys|values)\b|\bsys\.maxint\b|\bimport Queue\b")
PRINT_STATEMENT = re.compile(r"^([^#\n'\"]*\bprint)[ \t]+(?=[^\s(=])((?:[^#\n'\"]|'.*?'|\".*?\")+)", re.M)
# `lambda (r, c): …` is marked, so that it parses, and `FromPython2` then unpacks its argument.
PAIR_LAMBDA = re.compile(r"\blambda *\(([\w, ]+)\) *:")
PAIR = "__pair__"
LAZY = ("map", "filter", "zip")
RENAMED = {"iteritems": "items", "iterkeys": "keys", "itervalues": "values", "has_key": "__contains__"}


def provided(code, old):
    """The built-in names for a solution. `old` says that it is Python 2."""
    names = {}
    for module in (MODULES[name] for name in (*STARRED, "sortedcontainers")):
        public = [name for name in vars(module) if not name.startswith("_")]
        names.update({name: getattr(module, name) for name in getattr(module, "__all__", public)})
    names.update({name: getattr(MODULES["queue"], name) for name in ("Queue", "LifoQueue", "PriorityQueue")})
    names.update({name: getattr(sys, name) for name in ("maxsize", "setrecursionlimit", "getrecursionlimit")})
    names.update(MODULES, dumps=MODULES["json"].dumps, loads=MODULES["json"].loads, xrange=range)
    for name in RARE.keys() & re.findall(r"(?<![.\w])\w+(?=[.(])|(?<=@)\w+", code):
        module = importlib.import_module(RARE[name])
        names[name] = module if name == RARE[name] else getattr(module, name)
    names.update(vars(builtins))
    if old:
        names.update(long=int, unichr=chr, cmp=lambda a, b: (a > b) - (a < b))
        names.update(_lifegate_divide=divide, _lifegate_list=list)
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
        newer = PAIR_LAMBDA.sub(rf"lambda {PAIR}, \1:", PRINT_STATEMENT.sub(r"\1(\2)", code))
        for attempt in (newer, newer.expandtabs(8), newer.expandtabs(4)):
            try:
                tree, old = parse_as_is(attempt, file)
                return tree, old or newer != code
            except SyntaxError:
                pass
        raise first from None


def parse_as_is(code, file):
    tree = ast.parse(code, file)
    nodes = list(ast.walk(tree))
    is_new = any(isinstance(node, ast.JoinedStr) or getattr(node, "annotation", None) for node in nodes)
    # The starter for Python 2 on practice sites.
    starter = "class Solution(object)" in code and "//" not in code.replace("://", "")
    return tree, not is_new and (starter or bool(SURE_SIGNS.search(code)) or needs_lists(nodes))


def needs_lists(nodes):
    """Whether the code counts on `range` or `map` to give a list, as they did in Python 2."""
    is_range = lambda node: called_name(node) == "range"
    is_lazy = lambda node: isinstance(getattr(node, "func", None), ast.Name) and node.func.id in LAZY

    def bound_to(test):
        """A test for the names that are assigned such a value."""
        assignments = (node for node in nodes if isinstance(node, ast.Assign) and test(node.value))
        names = {ast.unparse(target) for node in assignments for target in node.targets}
        return lambda node: bool(names) and ast.unparse(node) in names

    is_named, is_named_lazy = bound_to(is_range), bound_to(is_lazy)

    def is_sign(node):
        match node:
            case ast.Attribute(attr="append" | "extend" | "insert" | "pop" | "remove" | "reverse" | "sort"):
                return is_range(node.value) or is_named(node.value)
            case ast.Subscript(value=items) | ast.Call(func=ast.Name(id="len"), args=[items]):
                is_changed = isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
                return is_lazy(items) or is_named_lazy(items) or is_changed and is_named(items)
            case ast.Return(value=ast.Call(func=ast.Name(id="map"), args=[ast.Name(id="list"), _])):
                return True
            case ast.BinOp(op=ast.Add() | ast.Mult()):
                return is_range(node.left) or is_range(node.right)
            case ast.Expr(value=ast.Call(func=ast.Name(id="map"))):
                return True

    return any(map(is_sign, nodes))


class FromPython2(ast.NodeTransformer):
    """`divisions` lists the lines on which `/` now rounds down, as it then did."""

    def __init__(self, code):
        self.rounds = not re.search(r"__future__ import.*\bdivision\b", code)
        self.divisions = []
        self.looped_over = set()

    def visit_For(self, node):
        self.looped_over.add(node.iter)
        return self.generic_visit(node)

    visit_comprehension = visit_For

    def visit_Compare(self, node):
        searches = (one for op, one in zip(node.ops, node.comparators) if isinstance(op, (ast.In, ast.NotIn)))
        self.looped_over.update(searches)
        return self.generic_visit(node)

    def visit_Call(self, node):
        """A `range` that is only looped over or searched stays as it is, and so costs no memory."""
        name = called_name(node)
        if name in ("product", "reversed", "enumerate"):
            self.looped_over.update(node.args)
        is_view = name in ("keys", "values", "items") and not node.args
        self.generic_visit(node)
        is_list = is_view or name == "range" and node not in self.looped_over
        return call_of("_lifegate_list", node, node) if is_list else node

    def visit_Lambda(self, node):
        self.generic_visit(node)
        if not node.args.args or node.args.args[0].arg != PAIR:
            return node
        whole = node.args.args.pop(0)
        call = ast.Call(node, [ast.Starred(ast.Name(PAIR, ast.Load()), ast.Load())], [])
        return ast.copy_location(ast.Lambda(ast.arguments(args=[whole]), call), node)

    def visit_Attribute(self, node):
        node.attr = RENAMED.get(node.attr, node.attr)
        return self.generic_visit(node)

    def visit_BinOp(self, node):
        self.generic_visit(node)
        if not (self.rounds and isinstance(node.op, ast.Div)):
            return node
        self.divisions.append(node.lineno)
        return call_of("_lifegate_divide", node, node.left, node.right)

    def visit_AugAssign(self, node):
        by_whole = isinstance(node.value, ast.Constant) and isinstance(node.value.value, int)
        if self.rounds and isinstance(node.op, ast.Div) and by_whole:
            self.divisions.append(node.lineno)
            node.op = ast.FloorDiv()
        return self.generic_visit(node)
