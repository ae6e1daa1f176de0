"""For each program in a JSON list: the scope to which CPython's symtable gives each name, as [line, column, scope]."""
import ast
import json
import symtable
import sys

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Generators(ast.NodeTransformer):
    """From 3.12 on, symtable folds every comprehension but a generator into its parent."""

    def visit(self, node):
        self.generic_visit(node)
        if not isinstance(node, COMPREHENSIONS):
            return node
        element = ast.Tuple([node.value, node.key], ast.Load()) if isinstance(node, ast.DictComp) else node.elt
        return ast.GeneratorExp(element, node.generators)


class Resolver:
    """Walks the tree in symtable's order, so that the next child table is that of the next scope."""

    def __init__(self, table):
        self.tables = [(table, iter(table.get_children()))]
        self.found = []

    def visit(self, *nodes):
        for node in filter(None, nodes):
            if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)):
                self.function(node)
            elif isinstance(node, ast.ClassDef):
                self.visit(*node.bases, *node.keywords, *node.decorator_list)
                self.inside(*node.body)
            elif isinstance(node, ast.GeneratorExp):
                first, *others = node.generators
                self.visit(first.iter)
                self.inside(first.target, *first.ifs, *others, node.elt)
            elif isinstance(node, ast.Name):
                self.note(node, node.id)
            elif isinstance(node, ast.arg):
                self.note(node, node.arg)
            else:
                self.visit(*ast.iter_child_nodes(node))

    def function(self, node):
        signature = node.args
        names = [*signature.posonlyargs, *signature.args, signature.vararg, *signature.kwonlyargs, signature.kwarg]
        self.visit(*signature.defaults, *signature.kw_defaults, *(name.annotation for name in names if name))
        if isinstance(node, ast.Lambda):
            return self.inside(*names, node.body)
        self.visit(node.returns, *node.decorator_list)
        self.inside(*names, *node.body)

    def inside(self, *nodes):
        table = next(self.tables[-1][1])
        self.tables.append((table, iter(table.get_children())))
        self.visit(*nodes)
        self.tables.pop()

    def note(self, node, name):
        if name.startswith("__"):
            return
        for depth, (table, _) in reversed(list(enumerate(self.tables))):
            if table.get_type() == "class" and depth < len(self.tables) - 1:
                continue
            symbol = table.lookup(name)
            if depth == 0 or symbol.is_global():
                return self.found.append([node.lineno, node.col_offset, f"{name} in module"])
            if not symbol.is_free():
                return self.found.append([node.lineno, node.col_offset, f"{name} in {table.get_type()} {table.get_id()}"])


def resolve(source):
    tree = Generators().visit(ast.parse(source))
    resolver = Resolver(symtable.symtable(ast.unparse(tree), "program", "exec"))
    resolver.visit(tree)
    return resolver.found


json.dump([resolve(source) for source in json.load(sys.stdin)], sys.stdout)
