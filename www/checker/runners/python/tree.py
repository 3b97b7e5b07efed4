"""Reads and rewrites the syntax tree of a solution."""

import ast

BUILDERS = {"list", "sorted", "copy", "deepcopy", "set", "dict", "Counter", "deque", "loads"}


def call_of(name, place, *arguments):
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(arguments), []), place)


def called_name(node):
    """`f` for a call of `f` or of `x.f`."""
    function = getattr(node, "func", None)
    return getattr(function, "id", None) or getattr(function, "attr", None)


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
    """Calls `step` on every turn of a loop and in every call, and `made` with each new container."""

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

    visit_While = visit_FunctionDef = visit_For

    def visit_comprehension(self, node):
        self.generic_visit(node)
        node.ifs.insert(0, self.call(node.target))
        return node

    def visit_Lambda(self, node):
        self.generic_visit(node)
        node.body = ast.copy_location(ast.BoolOp(ast.And(), [self.call(node), node.body]), node)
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


def is_empty(function):
    def is_filler(node):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        return is_docstring or isinstance(node, ast.Pass)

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
