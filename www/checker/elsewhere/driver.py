import ast
import os
import sys
import threading
import traceback

INF = 2147483647
INPUTS = [
INPUT_LIST
]
NAMES = ENTRY_NAMES
PROVIDED = "typing collections heapq bisect copy math itertools functools".split()


def load():
    """The last solution in the code, as a function of a board."""
    scope = {"__name__": "solution", "xrange": range, "sys": sys}
    for module in PROVIDED:
        exec(f"from {module} import *\nimport {module}", scope)
    scope["pow"] = pow
    exec(compile(SOURCE, "solution.py", "exec"), scope)
    names = [name.lower() for name in NAMES]
    for statement in reversed(ast.parse(SOURCE).body):
        is_class = isinstance(statement, ast.ClassDef)
        for node in statement.body if is_class else [statement]:
            if isinstance(node, ast.FunctionDef) and node.name.lower().replace("_", "") in names:
                found = scope[statement.name]
                return (lambda board: getattr(found(), node.name)(board)) if is_class else found
    sys.exit("Found no function to call. Name yours " + NAMES[0] + ".")


def attempt(solve, text, results):
    values = {".": INF, "#": -1, "0": 0, "1": 1}
    board = [[values[symbol] for symbol in row] for row in text.split(";")]
    try:
        returned = solve(board)
        rows = returned if returned and isinstance(returned, list) else board
        spell = lambda cell: "." if cell == INF else str(cell + 0)
        results.append("=" + "".join("".join(spell(c) + "," for c in row) + ";" for row in rows) + "#")
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [0] + [frame.lineno for frame in frames if frame.filename == "solution.py"]
        results.append(f"!{lines[-1]} {type(error).__name__}: {error}")


def main():
    solve = load()
    sys.setrecursionlimit(20_000)
    threading.stack_size(64 << 20)
    print("HEADING")
    for number, text in enumerate(INPUTS):
        results = ["?"]
        thread = threading.Thread(target=attempt, args=(solve, text, results), daemon=True)
        thread.start()
        thread.join(SECONDS)
        print(f"#{number}{results[-1]}", flush=True)
        if results[-1][0] != "=":
            os._exit(0)


main()
