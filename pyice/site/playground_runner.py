"""Runs a reader's code: on Pyodide in the playground, and at build time for the examples that it shows."""

import ast
import builtins
import linecache
import re
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, NoReturn, TextIO

_FILE = "<playground>"
_PROMPT = re.compile(r"\s*(>>>|\.\.\.)(?:\s|$)")
_AFRESH = "Each run starts afresh. If this example follows on from others, paste those above it."


class _Unbuffered:
    """Shows each write at once, as the line may never be ended, nor the program."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        written = self._stream.write(text)
        self._stream.flush()
        return written

    def writelines(self, lines: list[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def run(code: str) -> bool:
    """Run code in a fresh namespace, printing the value of a last expression. False if it raised.

    Examples with `>>>` run as at Python's prompt: every value is printed, and an error ends only its own.
    """
    output: Any = _Unbuffered(sys.stdout)
    with redirect_stdout(output), redirect_stderr(output):
        try:
            return _run(code)
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                print(leaving.code, file=output)
            return not leaving.code
        except BaseException as error:
            output.write(_report(error))
            return False
        finally:
            output.flush()


def _run(code: str) -> bool:
    names = {"__name__": "__main__", "__builtins__": builtins, "input": _no_input}
    typed = _typed_at_prompts(code)
    source = code if typed is None else typed
    linecache.cache[_FILE] = (len(source), None, source.splitlines(keepends=True), _FILE)
    program = ast.parse(source, _FILE)
    if typed is not None:
        return _run_at_prompt(program, names)
    last = program.body[-1] if program.body else None
    if isinstance(last, ast.Expr):
        program.body.pop()
    exec(compile(program, _FILE, "exec"), names)
    if isinstance(last, ast.Expr):
        value = eval(compile(ast.Expression(last.value), _FILE, "eval"), names)
        if value is not None:
            print(repr(value))
    return True


def _typed_at_prompts(code: str) -> str | None:
    """What follows each prompt, on the line where it stood. None for a program, whatever its strings hold."""
    try:
        ast.parse(code)
    except SyntaxError:
        lines, is_typing = [], False
        for line in code.replace("\xa0", " ").split("\n"):
            prompt = _PROMPT.match(line)
            # Dots that follow output are more output.
            is_typing = prompt is not None and (is_typing or prompt[1] == ">>>")
            lines.append(line[prompt.end() :] if prompt and is_typing else "")
        return "\n".join(lines) if any(lines) else None
    return None


def _run_at_prompt(program: ast.Module, names: dict[str, Any]) -> bool:
    worked = True
    for statement in program.body:
        try:
            exec(compile(ast.Interactive([statement]), _FILE, "single"), names)
        except Exception as error:
            if worked and isinstance(error, NameError):
                error.add_note(_AFRESH)
                raise
            print(_report(error), end="")
            worked = False
    return worked


def _report(error: BaseException) -> str:
    # The frames above the reader's own are this module's business.
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != _FILE:
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("The playground cannot ask for input. Put the value in the code instead.")
