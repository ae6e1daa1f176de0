"""Times the Python peers on a JSON list of programs from standard input. Prints the milliseconds of each one's best pass."""
import json
import sys
import time
import warnings

import libcst
import python_minifier
from inspect import signature
from libcst.metadata import Assignment, MetadataWrapper, ScopeProvider

BUDGET_SECONDS = 2.5

# Every transformation is off but the two that rename.
RENAME_ONLY = {
    name: name in ("rename_locals", "rename_globals")
    for name in signature(python_minifier.minify).parameters
    if name.startswith(("remove_", "rename_", "combine_", "hoist_", "convert_", "constant_"))
}


def minifier(code):
    return python_minifier.minify(code, **RENAME_ONLY)


class Renamer(libcst.CSTTransformer):
    def __init__(self, new_names):
        self.new_names = new_names

    def leave_Name(self, original_node, updated_node):
        name = self.new_names.get(original_node)
        return updated_node.with_changes(value=name) if name else updated_node


def scope_rename(code):
    wrapper = MetadataWrapper(libcst.parse_module(code), unsafe_skip_copy=True)
    new_names = {}
    for scope in set(wrapper.resolve(ScopeProvider).values()) - {None}:
        for assignment in scope.assignments:
            if isinstance(assignment, Assignment):
                nodes = [getattr(assignment.node, "name", assignment.node), *(access.node for access in assignment.references)]
                new_names.update(dict.fromkeys(nodes, f"{assignment.name}_0"))
    return wrapper.module.visit(Renamer(new_names)).code


def accepts(code):
    try:
        return bool(minifier(code) and scope_rename(code))
    except Exception:
        return False


def best_pass(rename, programs):
    times = []
    while len(times) < 2 or sum(times) < BUDGET_SECONDS:
        started = time.perf_counter()
        for code in programs:
            rename(code)
        times.append(time.perf_counter() - started)
    return min(times) * 1000


warnings.simplefilter("ignore")
programs = [code for code in json.load(sys.stdin) if accepts(code)]
print(json.dumps({"programs": programs, "python-minifier": best_pass(minifier, programs), "libcst": best_pass(scope_rename, programs)}))
