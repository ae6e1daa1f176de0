"""Runs each program in a JSON list as `__main__` in a process of its own, forked to spare the interpreter's start-up."""
import json
import os
import random
import signal
import sys
import tempfile
import traceback
import types
import unittest  # Loaded once, for the programs that import it.

SECONDS = 120


def run_here(submission):
    signal.alarm(SECONDS)
    random.seed(0)  # Some data sets' tests fail by chance.
    with open("program.py", "w", encoding="utf-8", newline="") as file:
        file.write(submission["code"])
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = os.path.abspath("program.py")
    sys.argv, sys.path[0] = [main.__file__], os.getcwd()
    exec(compile(submission["code"].encode(), main.__file__, "exec"), vars(main))


def run_forked(submission):
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        child = os.fork()
        if child == 0:
            os.chdir(folder)
            os.dup2(out.fileno(), 1)
            os.dup2(err.fileno(), 2)
            failed = False
            try:
                run_here(submission)
            except SystemExit as stop:
                failed = bool(stop.code)
            except BaseException:
                traceback.print_exc()
                failed = True
            sys.__stdout__.flush()
            sys.__stderr__.flush()
            os._exit(failed)
        status = os.waitpid(child, 0)[1]
        return {"ok": status == 0, "stdout": text_of(out), "stderr": text_of(err)}


def text_of(file):
    file.seek(0)
    return file.read().decode(errors="replace")


own_module = sys.modules["__main__"]  # Keeps these globals alive once a program has taken its place.
json.dump([run_forked(submission) for submission in json.load(sys.stdin)], sys.stdout)
