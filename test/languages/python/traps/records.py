#: match-on-dataclasses: Expr Num Add Holder ev node raw number lhs rhs inner
from dataclasses import dataclass
class Expr: pass
@dataclass
class Num(Expr):
    value: int
@dataclass
class Add(Expr):
    left: Expr
    right: Expr
@dataclass
class Shown:
    tag: str
@dataclass
class Holder:
    size: int
    part: Shown
def ev(node):
    match node:
        case int(raw): return raw
        case Num(number): return number
        case Add(lhs, right=rhs): return ev(lhs) + ev(rhs)
print(ev(Add(Num(1), Add(2, Num(3)))))
match Holder(1, Shown("t")):
    case Holder(size=1, part=object() as inner): print(inner)
#: each-pattern-keeps-its-value: act amount rest others whole fn
from dataclasses import dataclass
@dataclass
class A: pass
@dataclass
class B: pass
@dataclass
class C: pass
@dataclass
class D: pass
@dataclass
class E: pass
@dataclass
class F: pass
@dataclass
class G: pass
def act(amount): return amount
match A(), 1:
    case a, 1: print(a)
match [1, B()]:
    case [_, *rest]: print(rest)
match {"k": C()}:
    case {**others}: print(others)
match D():
    case (d): print(d)
match E(),:
    case (e,): print(e)
match {"f": act, "g": [F()]}:
    case {"f": fn, "g": [f] | (f, _)} if fn(amount=1): print(f)
match [G()]:
    case list(whole): print(whole)
#: generated-constructors: Base Child Plain Custom Sub greet
from dataclasses import dataclass, field, replace, asdict, KW_ONLY
@dataclass
class Tag: pass
@dataclass
class Made: pass
@dataclass
class Swapped: pass
@dataclass
class Odd: pass
@dataclass
class Base:
    ident: int
    hook: object = None
@dataclass
class Child(Base):
    extra: object = field(default_factory=Made)
    ident: int = 0
class Plain(Child): pass
@dataclass
class Keyed(Base):
    _: KW_ONLY
    more: int = 1
def greet(whom): return whom
print(Plain(1, greet).hook(whom=1), Child().extra, replace(Child(), extra=Swapped()).extra, Child(1, 2, Tag()).extra, Keyed(Odd()).ident)
@dataclass
class Custom:
    size: int
    def __init__(self, size): self.size = size
class Sub(Custom): pass
print(Sub(size=1).size, replace(Custom(2)).size)
#: asdict-keeps-the-class-in: Item label prefix stock
from dataclasses import dataclass, field, asdict
import json
@dataclass
class Item:
    title: str
    tags: list = field(default_factory=list)
    def label(self, prefix="#"): return prefix + self.title
stock = [Item("a"), Item(title="b")]
for index, item in enumerate(stock): print(index, json.dumps(asdict(item)), item.label(prefix="!"))
#: field-types: pay amount mode
from __future__ import annotations
from dataclasses import dataclass, fields
from typing import get_type_hints, cast, Literal, Annotated
class Money: pass
class Unused: pass
@dataclass
class Bill:
    total: Money
def pay(amount: Money, mode: Literal["Unused"]) -> Money: return cast("Money", amount)
print([f.type for f in fields(Bill)], pay(1, "a"), bool(Unused()))
#: enum-values-reach-the-constructor: apply left right lhs rhs
from enum import Enum, StrEnum, auto
class Op(Enum):
    ADD = (1, lambda lhs, rhs: lhs + rhs)
    def __init__(self, code, fn): self.fn = fn
    def apply(self, left, right): return self.fn(lhs=left, rhs=right)
class Mode(StrEnum):
    FAST = auto()
class Level(int, Enum):
    LOW = 1
print(Op.ADD.apply(1, right=2), Mode.FAST, f"{Level.LOW}", {m.name: m.value for m in Mode})
