#: dedent-inside-brackets: total first
def total(first):
    return (first +  # one
2) * [
3][0]
print(total(1))
#: under-indented-string-and-comment: banner text
def banner():
    text = """
left
"""
# a comment
    return text
print(banner())
#: format-spec-like-walrus: width number
number, width = -5, 6
print(f"{number:=5}|{number:={width}}|{number:'>4}|{(number:=3)}")
#: type-is-not-always-a-keyword: Box item
class Box:
    pass
def fill(item, type):
    type[0] = item
    return type
item = Box()
type(item).size = 2
print(item.size, fill(1, [0]))
#: starred-attribute: Bag bag things
class Bag:
    def things(self):
        return [1, 2]
bag = Bag()
print([*bag.things(), 3], (*bag.things(),), *bag.things())
#: global-bound-only-in-functions: cache setup
def setup():
    global cache
    cache = [1]
setup()
print(cache)
#: global-skips-enclosing-function: outer middle inner level
level = 1
def outer():
    level = 2
    def middle():
        global level
        def inner():
            return level
        return inner()
    return middle(), level
print(outer())
#: class-body-skips-enclosing-function: make
size = "module"
def make():
    size = "function"
    class Box:
        seen = size
        size = "class"
    return Box.seen, size
print(make())
#: builtin-bound-under-a-condition: numbers
numbers = [1, 2]
if not numbers:
    len = None
print(len(numbers))
#: builtin-used-by-an-earlier-call: first
def first():
    return abs(-1)
print(first())
abs = lambda number: 7
print(first())
#: builtin-name-safely-reused: sum max
if True:
    sum = 0
    for max in (1, 2):
        sum += max
    print(sum)
#: builtin-deleted-again: result
min = 4
del min
result = min(1, 2)
print(result)
#: star-import-rebound: value
from math import *
floor = floor(2.5)
value = floor
print(value)
#: private-global-seen-from-class: holder
_Holder__secret = 1
__secret = 2
class Holder:
    def get(self):
        return __secret
holder = Holder()
print(holder.get(), __secret)
#: private-method: Safe __open safe
class Safe:
    def __open(self, __code):
        return __code
    def use(self):
        return self.__open(3)
safe = Safe()
print(safe.use())
#: private-attribute-listed: pin
class Card:
    def __init__(self, pin):
        self.__number = pin
print(vars(Card(1)))
#: closure-in-locals: unrelated
def outer(taken, unrelated):
    def inner(own):
        taken
        return sorted(locals())
    return inner(unrelated)
print(outer(1, 2))
#: format-with-locals: spare greet
def greet(who, spare):
    return "{who}!".format(**locals()) + spare
print(greet("a", "b"))
#: eval-with-its-own-namespace: compute amount
def compute(amount):
    return eval("x + 1", {"x": amount})
print(compute(2))
#: eval-under-another-name:
run = eval
def compute(amount):
    return run("amount + 1")
print(compute(2))
#: eval-calls-by-keyword: unrelated
def scale(amount, factor):
    unrelated = amount * factor
    return unrelated
source = "scale(factor=2, amount=3)"
print(eval(source))
#: exec-defines-a-global: helper
def helper():
    return 1
exec("total = 5\nextra = total")
print(total, extra, helper())
#: own-module-by-name: amount
import sys
def double(amount):
    return amount * 2
print(getattr(sys.modules[__name__], "dou" + "ble")(2))
#: caller-frame:
import sys
def peek():
    return sys._getframe(1).f_locals["secret"], sys._getframe(1).f_code.co_name
def owner():
    secret = 4
    return peek()
print(owner())
#: timeit-string: amount
import timeit
def work(amount):
    return amount
print(timeit.timeit("work(1)", setup="from __main__ import work", number=1) > 0)
#: doctest-that-runs: doubled
def double(amount):
    """
    >>> double(amount=2)
    4
    """
    doubled = amount * 2
    return doubled
import doctest
print(doctest.testmod()[0:2])
#: patched-by-string: amount
from unittest import mock
def fetch(amount):
    return amount
with mock.patch("__main__.fetch", return_value=9):
    print(fetch(1))
#: echoed-call: unrelated
class Box:
    def grow(self, amount):
        return amount
box, unrelated = Box(), 1
print(f"{box.grow(amount=2)=} {[step for step in (1,)]=:}", unrelated)
#: unbound-variable-message: probe
def probe(flag):
    if flag:
        late = 1
    return late
try:
    probe(False)
except NameError as error:
    print(error)
#: module-annotations:
count: int = 1
print(__annotations__)
#: logged-function-name: amount
import logging, sys
logging.basicConfig(stream=sys.stdout, format="%(funcName)s %(message)s")
def work(amount):
    logging.warning(amount)
work(1)
#: global-declared-before-it-is-bound: count bump
def bump():
    global count
    count += 1
count = 0
bump()
print(count)
#: eval-given-no-namespace: other
def compute(amount, namespace=None):
    return eval("amount", namespace)
def other():
    return compute(2)
print(other())
#: eval-in-a-namespace-by-keyword: scale
def scale(amount):
    return amount
print(eval("f(amount=1)", {"f": scale}))
