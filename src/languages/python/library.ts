// What the binder knows of the standard library, by the last part of each dotted name.
import { wordSet } from "../../collections";

/** Ways to reach variables by their spelling, whatever values the program has. */
export const REACHING_WORDS = wordSet(`eval exec execfile locals vars dir globals __all__ __annotations__ __main__
  modules import_module __import__ getmodule f_locals f_globals __globals__ func_globals getargvalues getclosurevars
  co_name co_qualname co_varnames co_names co_freevars co_cellvars stack getframeinfo getouterframes extract_stack
  format_stack extract_tb format_tb getinnerframes getsource getsourcelines testmod DocTestSuite run_docstring_examples DocTestFinder run runctx timeit
  Timer repeat patch get_type_hints getattr hasattr setattr delattr pickle cPickle dill shelve joblib multiprocessing
  ProcessPoolExecutor basicConfig Formatter funcName assertRaisesRegex assertRaisesRegexp raises`);

/** Functions that turn their arguments into text, as `str` does. */
export const PRINTERS = wordSet("print str unicode format");
/** The same, as `repr` does. */
export const REPRESENTERS = wordSet("repr ascii pprint pformat pp saferepr");
/** Methods of loggers and the like that print what they are given. */
export const LOGGERS = wordSet("debug info warn warning error exception critical log echo dumps dump substitute");

export const NAME_ATTRIBUTES = wordSet("__name__ __qualname__ func_name");
/** Methods that name something after a function: an error of argparse, a remote procedure, a Flask endpoint. */
export const NAMING_METHODS = wordSet("add_argument register_function add_url_rule");
/** Methods of pandas that name a column after each function in a list. */
export const AGGREGATORS = wordSet("agg aggregate");
/** Attributes and functions that give the parameters of a function. */
export const SIGNATURE_READERS = wordSet(`signature getfullargspec getargspec getcallargs get_type_hints get_annotations
  help __code__ func_code __closure__ __annotations__ __kwdefaults__ __signature__`);
/** Attributes and functions that give the exception being handled, or one that a library caught. */
export const EXCEPTION_READERS = wordSet("exc_info exception exceptions __cause__ __context__ gather raises");
/** Functions that give the text of an exception with the name of its class. */
export const TRACEBACK_FORMATTERS = wordSet("format_exc format_exception format_exception_only");
export const MESSAGE_READERS = new Set([
  ...TRACEBACK_FORMATTERS,
  "exc_info",
  "assertRaisesRegex",
  "assertRaisesRegexp",
]);

export const OBSERVING_WORDS: ReadonlySet<string> = new Set([
  ...PRINTERS,
  ...REPRESENTERS,
  ...LOGGERS,
  ...NAME_ATTRIBUTES,
  ...NAMING_METHODS,
  ...AGGREGATORS,
  ...SIGNATURE_READERS,
  ...EXCEPTION_READERS,
  ...MESSAGE_READERS,
  ...wordSet("format_map getattr vars dir __dict__ __repr__ __str__ attrgetter getmembers Fire pickle cPickle dill"),
]);

export const WATCHED_WORDS: ReadonlySet<string> = new Set([...REACHING_WORDS, ...OBSERVING_WORDS]);

export const COMPARISONS = ["__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__"];

export const PROPERTY_DECORATORS = wordSet("property cached_property abstractproperty setter getter deleter");

/** Decorators whose result is called as the original is, and that make no use of its name. */
export const TRANSPARENT_DECORATORS = wordSet(`staticmethod classmethod abstractmethod lru_cache cache wraps overload
  final override no_type_check total_ordering dataclass unique verify runtime_checkable contextmanager
  asynccontextmanager jit njit`);

/** Decorators that hand a function to the standard library, which does not look at its names. */
export const DISCREET_DECORATORS = wordSet("singledispatch singledispatchmethod register recursive_repr coroutine");

/** Bases that call no method but a dunder on their subclasses. */
export const INERT_BASES = wordSet("object ABC Generic");
export const ENUM_BASES = wordSet("Enum IntEnum StrEnum Flag IntFlag");
export const TEST_BASES = /TestCase$/;
export const EXCEPTION_BASES = /(Error|Exception|Warning|Exit|Interrupt|StopIteration)$/;

/** Modules whose classes make no use of a subclass's name, beyond showing it, nor pass keywords to its methods. */
export const DISCREET_MODULES = wordSet(`abc typing typing_extensions collections enum threading multiprocessing queue
  io json html ast contextlib numbers string cmd heapq asyncio datetime decimal fractions random`);
export const DISCREET_BASES = wordSet("NamedTuple namedtuple TypedDict Protocol Thread ABCMeta");
