#: defaultdict-print:
from collections import defaultdict
class Node:
    def __repr__(self): return "n"
print(defaultdict(Node))
#: default-factory:
from collections import defaultdict
class Node:
    def size(self): return 1
print(defaultdict(Node).default_factory().size())
#: bound-method-self:
class A:
    def go(self): return 1
    def other(self): return 2
m = A().go
print(m.__self__.other(), m.__func__.__name__)
#: assert-message:
class A: pass
try: assert False, A
except AssertionError as e: print(e)
#: stopiteration-value:
class Box:
    def peek(self): return 1
def gen():
    return Box()
    yield
try: next(gen())
except StopIteration as e: print(e.value.peek())
def outer():
    box = yield from gen()
    print(box.peek())
list(outer())
#: defaults-hold:
class Box:
    def peek(self): return 1
def f(a=Box()): pass
print(f.__defaults__[0].peek())
#: closure-hold:
class Box:
    def peek(self): return 1
def make():
    b = Box()
    return lambda: b
print(make().__closure__[0].cell_contents.peek())
#: partial-args:
from functools import partial
class Box:
    def peek(self): return 1
def f(a): pass
print(partial(f, Box()).args[0].peek(), partial(f, a=Box()).keywords["a"].peek())
#: own-exception-args-init:
class Box:
    def peek(self): return 1
class Oops(Exception):
    def __init__(self, box): pass
try: raise Oops(Box())
except Oops as e: print(e.args[0].peek())
#: own-exception-str:
class Box: pass
class Oops(Exception):
    def __init__(self, kind): self.kind = kind
try: raise Oops(Box)
except Oops as e: print(e)
#: own-exception-dataclass:
from dataclasses import dataclass
@dataclass
class Point:
    x: int
class Oops(Exception): pass
try: raise Oops(Point(1))
except Oops as e: print(e)
#: keyerror-args:
class Box:
    def peek(self): return 1
try: {}[Box()]
except KeyError as e: print(e.args[0].peek())
#: attributeerror-obj:
class Box:
    def peek(self): return 1
try: Box().nope
except AttributeError as e: print(e.obj.peek())
#: lt-result:
class Col:
    def __eq__(self, o): return Expr()
    def __lt__(self, o): return Expr()
class Expr:
    def sql(self): return "x"
print((Col() == 1).sql(), (Col() < 1).sql())
#: lt-result-passed:
class Col:
    def __gt__(self, o): return Expr()
class Expr:
    def sql(self): return "x"
def where(cond): return cond.sql()
print(where(Col() > 1))
#: module-getattr-str:
class A:
    def peek(self): return 1
print("{0.peek}".format(A()).startswith("<bound"), "{a.peek}".format_map({"a": A()})[:1])
#: format-field-shown:
from dataclasses import dataclass
@dataclass
class Point:
    x: int
class Holder:
    def __init__(self): self.at = Point(1)
    def __repr__(self): return "h"
print("{0.at}".format(Holder()))
#: counter-elements:
from collections import Counter, OrderedDict, deque
class A:
    def peek(self): return 1
print(Counter([A()]).most_common(1)[0][0].peek(), OrderedDict(a=A()).popitem()[1].peek(), deque(iterable=[A()])[0].peek())
#: enumerate-kw:
class A:
    def peek(self): return 1
for i, a in enumerate(iterable=[A()]): print(a.peek())
import random
print(random.sample(population=[A()], k=1)[0].peek(), random.choice(seq=[A()]).peek())
#: class-cell:
class A:
    def make(self): return __class__()
    def peek(self): return 1
print(A().make().peek())
#: class-cell-name:
class A:
    def name(self): return __class__.__name__
print(A().name())
#: qualname-in-body:
class A:
    label = __qualname__
print(A.label)
#: subclass-hook-iter:
class A:
    def __iter__(self): return It()
class It:
    def __next__(self): return B()
    def more(self): return 1
class B:
    def peek(self): return 1
print(next(iter(A())).peek(), iter(A()).more())
#: reversed-obj:
class A:
    def __reversed__(self): return It()
class It:
    def __next__(self): raise StopIteration
    def more(self): return 1
print(reversed(A()).more())
