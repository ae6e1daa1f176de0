#: only-the-keywords-that-are-passed: retry times action fetch url
import functools
def retry(times):
    def decorate(action):
        @functools.wraps(action)
        def wrapper(*args, **kwargs):
            for attempt in range(times):
                try:
                    return action(*args, **kwargs)
                except ValueError:
                    continue
        return wrapper
    return decorate
@retry(times=2)
def fetch(url, timeout=3):
    return url * timeout
print(fetch("a", timeout=2))
#: keywords-that-are-read: configure level build depth loud size
def configure(level, **options):
    verbose = options.pop("verbose", False)
    return build(level, verbose, **options)
def build(depth, loud, colour="red", size=1): return depth, loud, colour, size
print(configure(1, verbose=True, colour="blue"), configure(level=2))
#: through-wrappers-and-super: send target body ident shade
import functools
def logged(fn):
    @functools.wraps(fn)
    def wrapper(*args, **kwargs):
        print(f"{args} {kwargs}")
        return fn(*args, **kwargs)
    return wrapper
@logged
@logged
def send(target, body, urgent=None): return target, body, urgent
class Base:
    def __init__(self, ident, colour="r", **rest): self.all = ident, colour, rest
class Kid(Base):
    def __init__(self, *args, shade=1, **kwargs): super().__init__(*args, **kwargs)
print(send(1, 2, urgent=None), Kid(1, shade=2, colour="b", misc=1).all)
#: a-wrapper-adds-a-keyword: inject load
def inject(fn):
    def wrapper(*args, **kwargs):
        kwargs["session"] = 1
        return fn(*args, **kwargs)
    return wrapper
@inject
def load(key, session): return key, session
print(load(2))
#: a-library-adds-a-keyword: relay show
import threading
def relay(**options): show(**options)
def show(colour): print(colour)
threading.Thread(target=relay, kwargs={"colour": 1}).run()
#: a-caller-adds-a-keyword: relay show other
def relay(**options): return show(**options)
def show(colour, size=1): print(colour, size)
def other(**options):
    options.setdefault("size", 3); return relay(**options)
other(colour=1)
#: evaluated-code-adds-a-keyword: show
from functools import partial
def relay(**options): return show(**options)
def show(colour, size=1): print(colour, size)
partial(relay, colour=2)()
eval("relay(size=1, colour=1)")
