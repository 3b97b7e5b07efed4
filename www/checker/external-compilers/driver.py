import ast
import json
import os
import re
import sys
import threading
import traceback

VALUES = [VALUE_LIST]
INPUTS = [
INPUT_LIST
]
NAMES = ENTRY_NAMES
PROVIDED = "typing collections heapq bisect copy math itertools functools operator".split()
TAKES = "ENTRY_TAKES"
IN_PLACE = "IS_IN_PLACE" == "true"


def load():
    """The last solution in the code, as a function of a board."""
    scope = {"__name__": "solution", "xrange": range, "sys": sys, "json": json}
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


def read(text):
    rows = [[] for _ in range(text.count(";"))]
    for row, tokens in zip(rows, text.split(";")):
        for digits, symbol in re.findall(r"(\d*)(\D)", tokens):
            row += [int(symbol + digits)] if symbol in "+-" else [VALUES[ord(symbol) - ord("a")]] * int(digits or 1)
    if TAKES == "cells":
        return set(map(tuple, rows))
    return [list(map(chr, row)) for row in rows] if TAKES == "characters" else rows


def write(value):
    other = lambda one: list(one) if hasattr(one, "__iter__") else type(one).__name__
    return json.dumps(value, separators=(",", ":"), default=other).replace("Infinity", "1e999")


def attempt(solve, text, results):
    wanted, rows = text.split(":")
    given = read(rows)
    try:
        returned = write(solve(given))
        board = write(given if IN_PLACE else None)
        total = 0
        for symbol in board if IN_PLACE else returned:
            total = (total * 131 + ord(symbol)) % 999999937
        results.append("+" if wanted == str(total) else f"=[{board},{returned}];;")
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [0] + [frame.lineno for frame in frames if frame.filename == "solution.py"]
        results.append(f"!{lines[-1]} {type(error).__name__}: {error}")


def main():
    output, sys.stdout = sys.stdout, open(os.devnull, "w")
    solve = load()
    sys.setrecursionlimit(100_000)
    threading.stack_size(255 << 20)
    print("HEADING", file=output)
    differed = False
    for number, text in enumerate(INPUTS):
        if differed and number >= SMALL_COUNT:
            break
        results = ["?"]
        thread = threading.Thread(target=attempt, args=(solve, text, results), daemon=True)
        thread.start()
        thread.join(SECONDS)
        result = results[-1]
        print(f"TAG{number}{result}", file=output, flush=True)
        if result[0] in "!?":
            os._exit(0)
        differed |= result != "+" and text[0] != ":"


main()
