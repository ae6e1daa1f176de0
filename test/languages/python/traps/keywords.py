#: partial: power base exponent
from functools import partial
def power(base, exponent):
    return base ** exponent
print(partial(power, exponent=2)(3), partial(power, 2)(exponent=5))
#: transparent-decorator: steps count
from functools import lru_cache
@lru_cache(maxsize=None)
def steps(count):
    return count and steps(count=count - 1) + 1
print(steps(count=3), steps.cache_info().hits)
#: forwarding-wrapper-with-keyword: logged wrapper
def logged(func):
    def wrapper(*args, **kwargs):
        return func(*args, **kwargs)
    return wrapper
@logged
def area(width, height):
    return width * height
print(area(2, height=3))
#: forwarding-wrapper-without-keyword: logged wrapper area width height
import functools
def logged(func):
    @functools.wraps(func)
    def wrapper(*args, **kwargs):
        return func(*args, **kwargs)
    return wrapper
@logged
def area(width, height):
    return width * height
print(area(2, 3))
#: wrapper-adds-a-keyword: wrapper
def inject(func):
    def wrapper(**kwargs):
        kwargs["token"] = 1
        return func(**kwargs)
    return wrapper
@inject
def use(token):
    return token
print(use())
#: thread-keywords: worker
import threading
def worker(amount):
    print(amount)
for thread in (threading.Thread(target=worker, kwargs=dict(amount=1)), threading.Timer(0, worker, (), {"amount": 2})):
    thread.start()
    thread.join()
#: executor-keywords: worker
from concurrent.futures import ThreadPoolExecutor
def worker(amount):
    return amount
with ThreadPoolExecutor() as pool:
    print(pool.submit(worker, amount=1).result())
#: callable-object: Adder
class Adder:
    def __call__(self, left, right):
        return left - right
class Holder:
    def __init__(self):
        self.add = Adder()
print(Adder()(right=1, left=5), Holder().add(right=2, left=5))
#: new-and-init: Single
class Single:
    def __new__(cls, size):
        return super().__new__(cls)
    def __init__(self, size):
        self.size = size
print(Single(size=2).size)
#: subclass-keywords: Child
class Base:
    def __init_subclass__(cls, flavour):
        cls.flavour = flavour
class Child(Base, flavour="mint"):
    pass
print(Child.flavour)
#: dataclass-over-a-constructor: Base
from dataclasses import dataclass
class Base:
    def __init__(self, size):
        self.size = size
@dataclass
class Child(Base):
    size: int
print(Child(size=2).size, Base(size=1).size)
#: cooperative-constructors: Left Right Both
class Left:
    def __init__(self, west, **rest):
        super().__init__(**rest)
        self.west = west
class Right:
    def __init__(self, east):
        self.east = east
class Both(Left, Right):
    pass
print(Both(west=1, east=2).east)
#: function-from-a-list-of-words: shift
def shift(amount):
    return amount + 1
table = "a b".split()
table.append(shift)
print(table[2](amount=1))
#: function-from-pairs: shift amount
def shift(amount):
    return amount + 1
table, other = dict([("a", shift)]), {}
other.update([("b", shift)])
print(table["a"](amount=1), other["b"](amount=2))
#: function-from-a-generator: shift amount
def shift(amount):
    return amount + 1
def tools():
    yield shift
for tool in tools():
    print(tool(amount=1))
#: signature: total
import inspect
def area(width, height=2):
    total = width * height
    return total
print(inspect.signature(area), area(1))
#: code-object: other
def area(width):
    total = width
    return total
def other():
    return 1
print(area.__code__.co_varnames, area.__code__.co_name, other())
#: annotations-of-a-function:
class Shape: pass
def area(shape: Shape) -> int:
    return 1
print(area.__annotations__)
#: miscall-message: fine
def area(width, height):
    return width * height
def fine(amount):
    return amount
try:
    area(fine(1))
except Exception as error:
    print(error)
#: single-dispatch: Circle
from functools import singledispatch
class Circle: pass
@singledispatch
def describe(shape, suffix=""):
    return "other" + suffix
@describe.register
def describe_circle(shape: Circle, suffix=""):
    return "circle" + suffix
print(describe(Circle(), suffix="!"), describe(1))
#: context-manager: opened label Door swing
from contextlib import contextmanager
class Door:
    def swing(self):
        return 1
@contextmanager
def opened(label):
    yield Door()
with opened(label="a") as door:
    print(door.swing())
#: coroutine: fetch amount Client
import asyncio
class Client:
    async def fetch(self, amount):
        return amount
async def start():
    print(await Client().fetch(amount=2))
asyncio.run(start())
#: keyword-on-an-operand: Size
class Size:
    def __init__(self):
        self.adjust = lambda step: step
    def scaled(self, factor):
        return factor
    def __eq__(self, other):
        return other.scaled(factor=1) == other.adjust(step=1)
print(Size() == Size())
#: library-base-passes-keywords: rest
import argparse, json, queue
class Shout(json.JSONEncoder):
    def __init__(self, indent, **rest):
        super().__init__(**rest)
class Line(queue.Queue):
    def put(self, item, block=True):
        print(item, block)
Line().put_nowait(json.dumps(1, cls=Shout))
#: context-manager-as-decorator: opened
import asyncio, contextlib
@contextlib.asynccontextmanager
async def opened():
    yield
@opened()
async def work(amount):
    print(amount)
asyncio.run(work(amount=1))
#: unwrapped: wrapper
import functools
def silence(func):
    @functools.wraps(func)
    def wrapper(): pass
    return wrapper
@silence
def work(amount):
    return amount
print(work.__wrapped__(amount=1))
