"""Runs a reader's code: on Pyodide in the playground, and at build time for the examples that it shows."""

import ast
import builtins
import linecache
import traceback
from typing import NoReturn

_FILE = "<playground>"


def run(code: str) -> bool:
    """Run code in a fresh namespace, printing the value of a last expression. False if it raised."""
    linecache.cache[_FILE] = (len(code), None, code.splitlines(keepends=True), _FILE)
    names = {"__name__": "__main__", "__builtins__": builtins, "input": _no_input}
    try:
        program = ast.parse(code, _FILE)
        last = program.body[-1] if program.body else None
        if isinstance(last, ast.Expr):
            program.body.pop()
        exec(compile(program, _FILE, "exec"), names)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), _FILE, "eval"), names)
            if value is not None:
                print(repr(value))
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            print(leaving.code)
        return not leaving.code
    except BaseException as error:
        # The frames above the reader's own are this module's business.
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != _FILE:
            frames = frames.tb_next
        print("".join(traceback.format_exception(type(error), error, frames)), end="")
        return False
    return True


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("The playground cannot ask for input. Put the value in the code instead.")
