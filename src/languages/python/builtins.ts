import { wordSet } from "../../collections";

/** The builtins of Python 2.7 and 3.13. */
export const BUILTINS = wordSet(`
  ArithmeticError AssertionError AttributeError BaseException BaseExceptionGroup BlockingIOError BrokenPipeError
  BufferError BytesWarning ChildProcessError ConnectionAbortedError ConnectionError ConnectionRefusedError
  ConnectionResetError DeprecationWarning EOFError Ellipsis EncodingWarning EnvironmentError Exception
  ExceptionGroup FileExistsError FileNotFoundError FloatingPointError FutureWarning GeneratorExit IOError
  ImportError ImportWarning IndentationError IndexError InterruptedError IsADirectoryError KeyError
  KeyboardInterrupt LookupError MemoryError ModuleNotFoundError NameError NotADirectoryError NotImplemented
  NotImplementedError OSError OverflowError PendingDeprecationWarning PermissionError ProcessLookupError
  PythonFinalizationError RecursionError ReferenceError ResourceWarning RuntimeError RuntimeWarning StandardError
  StopAsyncIteration StopIteration SyntaxError SyntaxWarning SystemError SystemExit TabError TimeoutError TypeError
  UnboundLocalError UnicodeDecodeError UnicodeEncodeError UnicodeError UnicodeTranslateError UnicodeWarning
  UserWarning ValueError Warning WindowsError ZeroDivisionError abs aiter all anext any apply ascii basestring bin
  bool breakpoint buffer bytearray bytes callable chr classmethod cmp coerce compile complex copyright credits
  delattr dict dir divmod enumerate eval exec execfile exit file filter float format frozenset getattr globals
  hasattr hash help hex id input int intern isinstance issubclass iter len license list locals long map max
  memoryview min next object oct open ord pow print property quit range raw_input reduce reload repr reversed round
  set setattr slice sorted staticmethod str sum super tuple type unichr unicode vars xrange zip`);

/** The members of strings, numbers, generators, exceptions, and the builtin and `collections` containers. */
export const BUILTIN_MEMBERS = wordSet(`
  add add_note append appendleft args as_integer_ratio bit_count bit_length capitalize casefold center clear close
  conjugate copy count decode default_factory denominator difference difference_update discard elements encode
  endswith expandtabs extend extendleft find format format_map from_bytes fromhex fromkeys get has_key hex imag
  index insert intersection intersection_update is_integer isalnum isalpha isascii isdecimal isdigit isdisjoint
  isidentifier islower isnumeric isprintable isspace issubset issuperset istitle isupper items iteritems iterkeys
  itervalues join keys ljust lower lstrip maketrans maxlen most_common move_to_end numerator partition pop popitem
  popleft real remove removeprefix removesuffix replace reverse rfind rindex rjust rotate rpartition rsplit rstrip
  send setdefault sort split splitlines start startswith step stop strip subtract swapcase symmetric_difference
  symmetric_difference_update throw title to_bytes total translate union update upper values with_traceback zfill`);
