#: function-of-a-partial: square
from functools import partial
def power(base, exponent): return base ** exponent
square = partial(power, exponent=2)
print(square.keywords, square.func.__name__, square(3))
#: thread-named-after-its-target: worker
import threading
def work():
    print(threading.current_thread().name)
worker = threading.Thread(target=work)
worker.start(); worker.join()
#: frames-of-a-traceback: value frame
import traceback, sys
class Boom(Exception): pass
def inner_step(value): raise Boom(value)
def outer_step(): inner_step(1)
try: outer_step()
except Boom as err:
    print([frame.name for frame in traceback.extract_tb(err.__traceback__)])
    print(traceback.format_exception_only(err))
#: last-line-of-a-traceback: go
import traceback
class Boom(Exception): pass
def go(): raise Boom("x")
try: go()
except Boom:
    print(traceback.format_exc().splitlines()[-1])
#: logger-quotes-an-argument: Cart put sku qty units
import logging, sys
logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(levelname)s %(message)s")
log = logging.getLogger("app")
class Oops(Exception): pass
class Cart:
    def __init__(self): self.lines = []
    def put(self, sku, qty=1):
        log.info("add %s", sku); self.lines.append((sku, qty)); return self
    def units(self): return sum(qty for _, qty in self.lines)
print(Cart().put("a", qty=2).units())
log.error("failed %r", Oops("x"))
#: formatter-reads-the-function: handler
import logging, sys
class Worker:
    def __init__(self): self.log = logging.getLogger(self.__class__.__name__)
class Fmt(logging.Formatter):
    def format(self, record): return record.funcName + record.name
handler = logging.StreamHandler(sys.stdout); handler.setFormatter(Fmt()); logging.getLogger().addHandler(handler)
def go(): Worker().log.error("x")
go()
#: errors-under-a-broad-handler: attempt other
from dataclasses import dataclass
class Slot:
    __slots__ = ("a",)
class Key:
    def __eq__(self, other): return True
class Unord: pass
for attempt in (lambda: setattr(Slot(), "b", 1), lambda: {Key()}, lambda: sorted([Unord(), Unord()])):
    try: attempt()
    except Exception as err: print(err)
#: inherited-read-only-property:
class Circle:
    @property
    def area(self): return 1
class Disc(Circle): pass
try: Disc().area = 2
except Exception as e: print(e)
#: free-variables: cell
def make(start, step):
    def nxt(): return start + step
    return nxt
def make2(zebra, apple):
    def get(): return zebra, apple
    return get
print(make(1, 2).__code__.co_freevars, [cell.cell_contents for cell in make2(1, 2).__closure__])
#: wrapper-that-is-an-instance: Count
import functools
class Count:
    def __init__(self, fn): functools.update_wrapper(self, fn); self.fn = fn
    def __call__(self, *a, **k): print(self.__name__); return self.fn(*a, **k)
@Count
def hello(who): return who
print(hello(who=1))
#: handlers-that-share-a-variable: AppError NotFound Denied lookup err
class AppError(Exception):
    def __init__(self, message, code=1):
        super().__init__(message)
        self.code = code
class NotFound(AppError): pass
class Denied(Exception): pass
class Shown(Exception): pass
def lookup(key):
    raise NotFound(f"no {key}", code=404)
try: lookup("a")
except AppError as err: print(err, err.code)
try: raise Denied("x")
except Denied as err: print(f"denied: {err}")
try: raise Shown("x")
except Shown as err: print(repr(err))
#: key-beside-an-instance: Account Guard book owner
class Account:
    def __init__(self): self.balance = 1
class Guard:
    def __enter__(self): return self
    def __exit__(self, kind, error, trace): print(kind, error); return True
class Bad(Exception): pass
book = {"a": Account()}
for owner, account in book.items(): print(owner, account.balance)
with Guard(): raise Bad("x")
#: class-of-a-caught-error: Thing kept
import json, copy, weakref
class Thing: pass
class Mine(Exception): pass
kept = Thing(); weakref.ref(kept)
try: raise Mine()
except Exception as e: print(type(e).__name__)
#: unbound-variable: pick flag step shown problem
def pick(flag):
    for step in range(2): shown = step
    if flag: chosen = 1
    return chosen
try: pick(0)
except UnboundLocalError as problem: print(problem)
#: default-text-of-an-unpacked-item: key node
class Node: pass
for key, node in {"a": Node()}.items(): print(str(node).split(" at ")[0])
#: instances-without-an-order: e
from dataclasses import dataclass
@dataclass
class Hs: x: int
class It: pass
class Sub: pass
try: {Hs(1): 1}
except TypeError as e: print(e)
try: max([It(), It()])
except TypeError as e: print(e)
try: [Sub(), Sub()].sort()
except TypeError as e: print(e)
#: miscalled-through-a-wrapper: deco fn
import functools
def deco(fn):
    @functools.wraps(fn)
    def wrapper(*a, **k): return fn(*a, **k)
    return wrapper
@deco
def greet(name): return name
@functools.lru_cache
def fib(n): return n
try: greet()
except TypeError as e: print(e)
print(fib.__name__, fib.__wrapped__.__name__)
#: argparse-names-the-type: text parser show
import argparse, sys
def positive(text): return int(text)
def show(): pass
parser = argparse.ArgumentParser(prog="p")
parser.add_argument("n", type=positive)
parser.set_defaults(run=show)
sys.stderr = sys.stdout
try: parser.parse_args(["x"])
except SystemExit: pass
#: remote-procedure: service
from xmlrpc.server import SimpleXMLRPCDispatcher
def double(number): return number * 2
service = SimpleXMLRPCDispatcher()
service.register_function(double)
print(service._dispatch("double", (2,)))
