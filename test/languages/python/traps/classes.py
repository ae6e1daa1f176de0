#: methods-through-containers: Task finish
from collections import defaultdict, deque
import heapq
class Task:
    def __lt__(self, other):
        return False
    def finish(self):
        return 1
groups, queue, heap = defaultdict(list), deque([Task()]), []
groups["a"].append(Task())
heapq.heappush(heap, (1, Task()))
print(groups["a"][0].finish(), queue.popleft().finish(), heapq.heappop(heap)[1].finish())
print([task.finish() for _, task in enumerate(sorted(groups["a"] + [Task()], key=lambda task: task.finish()))])
print(list(map(Task.finish, groups["a"])), max(groups["a"], key=Task.finish).finish())
#: methods-through-operators: Vector length
class Vector:
    def __add__(self, other):
        return Sum()
    def __getitem__(self, index):
        return Vector()
    def __iter__(self):
        yield Vector()
    def __enter__(self):
        return self
    def __exit__(self, *details):
        pass
    def length(self):
        return 1
class Sum:
    def length(self):
        return 2
with Vector() as vector:
    print((vector + vector).length(), vector[0].length(), [item.length() for item in vector])
#: method-shares-name-with-library: Path
import os.path
class Path:
    def join(self, items):
        return 1
    def exists(self):
        return 2
print(Path().join([]), Path().exists(), os.path.exists("/nowhere"), "-".join("ab"))
#: duck-typed-file: Sink
class Sink:
    def write(self, text):
        lines.append(text)
lines = []
print("a", file=Sink())
print(lines)
#: mapping-protocol: Table
class Table:
    def keys(self):
        return ["a"]
    def __getitem__(self, key):
        return 1
print(dict(Table()), {**Table()})
#: property-overrides-method: Child
class Base:
    def size(self):
        return 1
    def show(self):
        return self.size
class Child(Base):
    @property
    def size(self):
        return 2
print(Child().show(), Base().size())
#: attribute-overrides-method: Base Child
class Base:
    def speak(self):
        return 1
class Child(Base):
    speak = lambda self: 2
print([animal.speak() for animal in (Base(), Child())])
#: method-added-later: Robot
class Robot:
    def name(self):
        return "r"
def greet(robot, other):
    return robot.name() + other.name()
Robot.greet = greet
print(Robot().greet(Robot()))
#: delegation: Proxy
class Real:
    def work(self):
        return 1
class Proxy:
    def __init__(self, target):
        self.target = target
    def __getattr__(self, name):
        return getattr(self.target, name)
print(Proxy(Real()).work())
#: descriptor: instance
class Engine:
    def start(self):
        return 1
class Lazy:
    def __get__(self, instance, owner):
        return Engine()
    def __set_name__(self, owner, name):
        print(owner.__name__, name)
class Car:
    engine = Lazy()
print(Car().engine.start())
#: method-caller: Job
from operator import methodcaller
class Job:
    def start(self):
        return 1
print(list(map(methodcaller("start"), [Job()])))
#: has-attribute: Job other
class Job:
    def start(self):
        return 1
    def other(self):
        return 2
print(hasattr(Job(), "start"), Job().other())
#: runtime-protocol: Duck
from typing import Protocol, runtime_checkable
@runtime_checkable
class Quacks(Protocol):
    def quack(self): ...
class Duck:
    def quack(self):
        return 1
print(isinstance(Duck(), Quacks))
#: generic-class: Stack push
from typing import Generic, TypeVar
T = TypeVar("T")
class Stack(Generic[T]):
    def push(self, item: T):
        return item
print(Stack[int]().push(item=1))
#: enum-shown: shade
from enum import Enum
class Color(Enum):
    RED = 1
for shade in Color:
    print(shade)
#: enum-not-shown: Color describe
from enum import Enum
class Color(Enum):
    RED = 1
    def describe(self):
        return self.name
print(Color.RED.describe(), [shade.describe() for shade in Color], Color(1).value, Color["RED"].describe())
#: named-tuples: Pair
from collections import namedtuple
from typing import NamedTuple
Pair = namedtuple("Couple", "left right")
class Point(NamedTuple):
    x: int
print(Pair(1, right=2), [Point(x=1)], "%s" % (Point(2),))
#: exception-shown: Quiet
class Loud(Exception): pass
class Quiet(Exception): pass
try:
    raise Loud("a")
except Loud as error:
    print(repr(error))
try:
    raise Quiet("b")
except Quiet as other:
    print(other)
#: exception-type-name: risky
class Failure(ValueError): pass
def risky():
    raise Failure
try:
    risky()
except ValueError as error:
    print(type(error).__name__)
#: exception-from-exit:
class Failure(Exception): pass
class Guard:
    def __enter__(self): pass
    def __exit__(self, kind, error, trace):
        print(kind)
        return True
with Guard():
    raise Failure()
#: exception-method: Failure explain
class Failure(Exception):
    def explain(self):
        return "why"
try:
    raise Failure()
except Failure as error:
    print(error.explain())
#: own-repr: Money
class Money:
    def __repr__(self):
        return "money"
print(Money(), [Money()], f"{Money()!r}")
#: default-repr: other
class Thing: pass
other = str(Thing())
print(other.split(" at ")[0])
#: qualified-name:
def factory():
    class Made:
        def run(self): pass
    return Made
print(factory(), factory().run.__qualname__)
#: class-family:
class Base: pass
class Left(Base): pass
class Leaf(Left): pass
print([kind.__name__ for kind in Base.__subclasses__()], Leaf.__mro__)
#: metaclass-registry:
class Meta(type):
    def __new__(mcs, name, bases, namespace):
        print(name, [key for key in namespace if key[0] != "_"])
        return super().__new__(mcs, name, bases, namespace)
class Base(metaclass=Meta):
    def save(self): pass
class Child(Base):
    def load(self): pass
#: pickled: data
import pickle
from collections import namedtuple
Pair = namedtuple("Pair", "left")
class Box: pass
data = pickle.dumps([Box(), Pair(1)], 0)
print(data, pickle.loads(data)[1])
#: missing-attribute-message:
class Box: pass
for action in (lambda: Box().size, lambda: Box()[0], lambda: len(Box()), lambda: Box(1)):
    try:
        action()
    except Exception as error:
        print(error)
#: abstract-message:
from abc import ABC, abstractmethod
class Shape(ABC):
    @abstractmethod
    def area(self): ...
try:
    Shape()
except TypeError as error:
    print(error)
#: frozen-property-message:
class Circle:
    @property
    def radius(self):
        return 1
try:
    Circle().radius = 2
except AttributeError as error:
    print(error)
#: library-visitor: node
import ast
class Counter(ast.NodeVisitor):
    def visit_Name(self, node):
        print(node.id)
Counter().visit(ast.parse("a + b"))
#: unit-tests: Wallet deposit amount
import unittest
class Wallet:
    def deposit(self, amount):
        if amount < 0:
            raise ValueError
        return self
class WalletTest(unittest.TestCase):
    def setUp(self):
        self.wallet = Wallet()
    def test_deposit(self):
        self.assertIs(self.wallet.deposit(amount=1), self.wallet)
        self.assertRaises(ValueError, self.wallet.deposit, amount=-1)
outcome = unittest.main(exit=False).result
print(outcome.testsRun, outcome.wasSuccessful())
#: decorated-method: traced Shop
def traced(func):
    def wrapper(shop, *args):
        return func(shop, *args), shop.label()
    return wrapper
class Item:
    def cost(self):
        return 3
class Shop:
    def label(self):
        return "s"
    @traced
    def sell(self, item):
        return item.cost()
print(Shop().sell(Item()))
#: wrapped-name: wrapper
import functools
def traced(func):
    @functools.wraps(func)
    def wrapper():
        return func()
    return wrapper
@traced
def work(): pass
print(work.__name__)
#: format-reads-attributes:
class Box: pass
def work(): pass
print("{0.__class__.__name__} {1.__name__}".format(Box(), work))
#: dataclass-through-library: price
import copy, dataclasses, pprint
@dataclasses.dataclass
class Inner:
    amount: int
@dataclasses.dataclass
class Outer:
    inner: Inner
price = 2
pprint.pprint(copy.deepcopy(Outer(Inner(price))))
#: matched-instance: Shape
class Shape:
    def area(self):
        return 1
match [Shape()]:
    case [shape]:
        print(shape.area())
#: mixin-calls-sibling: Mixin Worker Both
class Mixin:
    def report(self):
        return self.work()
class Worker:
    def work(self):
        return 1
class Both(Mixin, Worker): pass
print(Both().report())
#: linked-nodes: Node append_value total
class Node:
    def __init__(self, value, next=None):
        self.value, self.next = value, next
    def append_value(self, value):
        node = self
        while node.next:
            node = node.next
        node.next = Node(value=value)
        return self
    def total(self):
        return self.value + (self.next.total() if self.next else 0)
print(Node(1).append_value(2).total())
#: test-mixin: Prepared
import unittest
class Prepared:
    def setUp(self):
        self.size = 1
class Sizes(Prepared, unittest.TestCase):
    def test_size(self):
        self.assertEqual(self.size, 1)
print(unittest.main(exit=False).result.wasSuccessful())
#: expected-message:
import pickle, unittest
def area(width, /, height=1): pass
with unittest.TestCase().assertRaisesRegex(TypeError, r"area\(\) missing .* 'width'"):
    pickle.loads(b"c__main__\narea\n.")()
print(1)
#: kept-in-a-list-subclass: Task
class Task:
    def finish(self):
        return 1
class Tasks(list): pass
tasks = Tasks()
tasks.append(Task())
print(tasks[0].finish())
#: open-and-closed-receivers: Task
import queue
class Task:
    def finish(self):
        return 1
class Line(queue.Queue): pass
class Bin:
    def put(self, item): pass
line = Line()
for holder in (line, Bin()):
    holder.put(Task())
print(line.queue[0].finish())
#: field-of-an-operand: Pair
class Part:
    def weight(self):
        return 1
class Pair:
    def __init__(self):
        self.part = Part()
    def __lt__(self, other):
        return self.part.weight() < other.part.weight()
print(Pair() < Pair())
#: handed-to-an-operand: Left
class Token:
    def use(self):
        return 1
class Left:
    def take(self, token):
        return token.use()
    def __add__(self, other):
        return other.take(Token())
print(Left() + Left(), Left().take(Token()))
#: none-among-the-nodes: Tree insert count
class Tree:
    def __init__(self):
        self.left = None
    def insert(self):
        if self.left is None:
            self.left = Tree()
        else:
            self.left.insert()
    def count(self):
        return 1 + (self.left.count() if self.left else 0)
tree = Tree()
tree.insert(), tree.insert()
print(tree.count())
#: dictionary-keys-and-defaults: Key
class Key:
    def label(self):
        return 1
    def other(self):
        return 2
    def third(self):
        return 3
table = {}
table.setdefault(Key(), []).append(Key())
print([key.label() for key in table], dict.fromkeys([Key()]).popitem()[0].other(), sum([[Key()]], [])[0].third())
#: sent-to-a-generator: Token
class Token:
    def use(self):
        return 1
def sink():
    print((yield).use())
    yield
running = sink()
next(running)
running.send(Token())
#: exception-arguments: Token
class Token:
    def use(self):
        return 1
class Failure(Exception): pass
try:
    raise Failure(Token())
except Failure as error:
    print(error.args[0].use())
#: exception-caught-by-a-base: Failure
class Failure(Exception):
    def explain(self):
        return 1
try:
    raise Failure()
except Exception as error:
    print(error.explain())
#: class-decorator-reads-the-name: register
def register(cls):
    print(cls.__name__)
    return cls
@register
class Plugin: pass
#: type-name-in-a-callback:
class Cat: pass
class Dog: pass
import functools
print(functools.reduce(lambda names, pet: names + type(pet).__name__, [Cat(), Dog()], ""))
#: dataclass-in-a-message: text
from dataclasses import dataclass
@dataclass
class Point:
    x: int
try:
    [].index(Point(1))
except ValueError as error:
    text = str(error)
    print(text)
#: dataclass-as-a-missing-key:
from dataclasses import dataclass
@dataclass(frozen=True)
class Point:
    x: int
try:
    {}[Point(1)]
except KeyError as error:
    print(error)
#: iterator-protocol: Walker
class Step:
    def size(self):
        return 1
class Walker:
    def __iter__(self):
        return self
    def __next__(self):
        return Step()
print(next(iter(Walker())).size(), next(Walker()).size())
#: class-method-factories: Shape make area
class Shape:
    @classmethod
    def make(cls, *parts):
        return cls()
    @staticmethod
    def area(side):
        return side
class Square(Shape): pass
print(Square.make().area(side=2), type(Square()).make().area(3))
#: methods-named-like-reflection: mro func_name signature exception
class Tool:
    def mro(self): return 1
    def func_name(self): return 2
    def signature(self): return 3
    def exception(self): return 4
tool = Tool()
print(tool.mro(), tool.func_name(), tool.signature(), tool.exception())
