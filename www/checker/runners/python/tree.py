"""Reads and rewrites the syntax tree of a solution."""

import ast

BUILDERS = {"list", "sorted", "copy", "deepcopy", "set", "dict", "Counter", "deque", "loads"}
LONG_METHODS = {name: "_lifegate_shift" for name in ("pop", "insert")}
LONG_METHODS |= {name: "_lifegate_scan" for name in ("index", "count", "remove")}
# These take every item that they are given.
CONSUMERS = {"list", "tuple", "set", "sum", "min", "max", "sorted"}


def call_of(name, place, *arguments):
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(arguments), []), place)


def name_of(node):
    """`f` for `f` or `x.f`."""
    return getattr(node, "id", None) or getattr(node, "attr", None)


def called_name(node):
    return name_of(getattr(node, "func", None))


def builds_container(node):
    match node:
        case ast.ListComp() | ast.SetComp() | ast.DictComp():
            return True
        case ast.List(ctx=ast.Load()):
            return not node.elts
        case ast.Subscript(slice=ast.Slice(), ctx=ast.Load()):
            return True
        case ast.BinOp():
            return any(isinstance(side, ast.List) or builds_container(side) for side in (node.left, node.right))
    return called_name(node) in BUILDERS


class Probes(ast.NodeTransformer):
    """Calls `step` on every turn of a loop and in every call, and `made` with each new container.

    A list goes through `scan` or `shift` before an operation that takes as long as the list is.
    """

    def visit(self, node):
        is_container = builds_container(node)
        node = super().visit(node)
        return call_of("_lifegate_made", node, node) if is_container else node

    def call(self, place):
        return call_of("_lifegate_step", place)

    def visit_For(self, node):
        self.generic_visit(node)
        node.body.insert(0, ast.copy_location(ast.Expr(self.call(node)), node))
        return node

    visit_While = visit_For

    def visit_FunctionDef(self, node):
        self.generic_visit(node)
        # On the line of the first statement, so that it is no step of its own.
        runs = (one for one in node.body if not is_filler(one) and not isinstance(one, (ast.Global, ast.Nonlocal)))
        first = next(runs, node.body[-1])
        node.body.insert(node.body.index(first), ast.copy_location(ast.Expr(self.call(first)), first))
        return node

    def visit_Compare(self, node):
        match node:
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[ast.Name() | ast.Attribute() as items]):
                node.comparators = [call_of("_lifegate_scan", items, items)]
        return self.generic_visit(node)

    def visit_Subscript(self, node):
        match node:
            case ast.Subscript(slice=ast.Slice(lower=ast.Constant(), upper=None), ctx=ast.Load()):
                node.value = call_of("_lifegate_scan", node.value, node.value)
        return self.generic_visit(node)

    def visit_Call(self, node):
        self.generic_visit(node)
        match node:
            case ast.Call(func=ast.Name(id="type"), args=[_]):
                return call_of("_lifegate_unwatched", node, node)
            case ast.Call(func=ast.Attribute(attr=name, value=items), args=[_, *_]) if name in LONG_METHODS:
                node.func.value = call_of(LONG_METHODS[name], items, items)
        return node

    def visit_comprehension(self, node):
        self.generic_visit(node)
        node.ifs.insert(0, self.call(node.target))
        return node

    def visit_Lambda(self, node):
        self.generic_visit(node)
        node.body = ast.copy_location(ast.BoolOp(ast.And(), [self.call(node), node.body]), node)
        return node


class DirectRecursion(ast.NodeTransformer):
    """Turns a recursion through `map` or a generator, as in `sum(flood(…) for …)`, into a loop.

    Python calls Python without the browser's stack, but a call from C takes so much of it that a
    few hundred overflow it. `is_old` says that every `map` makes a list, as in Python 2.
    """

    def __init__(self, is_old):
        self.is_old = is_old
        self.open = []

    def visit_FunctionDef(self, node):
        self.open.append(node.name)
        self.generic_visit(node)
        self.open.pop()
        return node

    def visit_Call(self, node):
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id in CONSUMERS and node.args:
            node.args[0] = self.as_list(node.args[0])
        return self.as_list(node) if self.is_old else node

    def as_list(self, node):
        match node:
            case ast.GeneratorExp() if any(called_name(one) in self.open for one in ast.walk(node.elt)):
                return ast.copy_location(ast.ListComp(node.elt, node.generators), node)
            case ast.Call(func=ast.Name(id="map"), args=[function, *lists]) if name_of(function) in self.open:
                each = lambda context: ast.Name("__each__", context)
                call = ast.Call(function, [ast.Starred(each(ast.Load()), ast.Load())], [])
                loop = ast.comprehension(ast.copy_location(each(ast.Store()), node), call_of("zip", node, *lists), [], 0)
                return ast.copy_location(ast.ListComp(call, [loop]), node)
        return node


def statement_lines(tree):
    """The first line of the statement that each line belongs to."""
    first = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt):
            body = getattr(node, "body", None) or getattr(node, "cases", None)
            last = getattr(body[0], "lineno", node.lineno) - 1 if body else node.end_lineno
            first.update({line: node.lineno for line in range(node.lineno, last + 1)})
    return first


def short_loops(tree):
    """The lines that hold a whole loop."""
    loops = (node for node in ast.walk(tree) if isinstance(node, (ast.For, ast.While)))
    return {loop.lineno for loop in loops if loop.body[-1].lineno == loop.lineno}


def bindings(tree):
    """The lines that assign to each variable or attribute, in order."""
    lines = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) or isinstance(getattr(node, "ctx", None), ast.Store):
            name = getattr(node, "id", None) or getattr(node, "attr", None) or getattr(node, "name", None)
            lines.setdefault(name, []).append(node.lineno)
    return {name: sorted(found) for name, found in lines.items()}


def is_filler(node):
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, ast.Pass)


def is_empty(function):
    return all(map(is_filler, function.body))


def fill_starters(code):
    """A starter whose body is blank, or only a comment, does not parse. This gives it a `pass`."""
    lines = code.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()[:1] not in ("", "#")]
    indent = lambda at: len(lines[at]) - len(lines[at].lstrip())
    for at, following in zip(filled, filled[1:]):
        is_head = lines[at].lstrip().startswith("def ") and lines[at].rstrip().endswith(":")
        starts_anew = lines[following].lstrip().startswith(("def ", "class ", "import ", "from "))
        if is_head and starts_anew and indent(following) <= indent(at):
            lines[at] += " pass"
    return "\n".join(lines)


def definitions(tree):
    """The functions and methods at the top level, as entry.ts takes them."""
    for number, statement in enumerate(tree.body):
        is_class = isinstance(statement, ast.ClassDef)
        members = statement.body if is_class else [statement]
        functions = [node for node in members if isinstance(node, ast.FunctionDef)]
        for node in functions:
            if is_class and is_empty(node) and sum(f.name == node.name for f in functions) > 1:
                # It would replace the method of the same name that has a body.
                node.name += "_empty"
            names = [argument.arg for argument in node.args.posonlyargs + node.args.args]
            takes_self = names[:1] in (["self"], ["cls"]) or is_class and not node.decorator_list
            yield {
                "name": node.name,
                "line": node.lineno,
                "arity": len(names) - len(node.args.defaults) - takes_self,
                "empty": is_empty(node),
                "body": "\n".join(map(ast.unparse, node.body)),
                "statement": number,
                "owner": statement.name if is_class else None,
                "takesSelf": takes_self,
            }
