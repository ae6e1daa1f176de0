/* What the standard headers declare. The lists become sets on first use. */
import { wordSet } from "../../collections";
import { MEMBERS, STD } from "../cpp/std-names";
import { DECLARED, MACROS } from "./header-names";

/** A macro of the headers starts with one of these and an underscore. */
const MACRO_PREFIXES = wordSet(`
  ADJ AT ATOMIC BC BUS CLD CLOCK CLONE CPU DBL DN DT FALLOC FD FE FLT FP FPE HUGE ILL ITIMER LC LDBL LOCK NL POLL POSIX
  PTHREAD REG RENAME RWH SA SCHED SEEK SEGV SI SIG SIGEV SPLICE STA STATX SYNC SYS TRAP XATTR`);
const INTEGER_MACROS =
  /^(?:(?:PRI|SCN)[diouxX](?:FAST|LEAST)?(?:\d+|MAX|PTR)|U?INT(?:_FAST|_LEAST)?(?:\d+|MAX|PTR)?_(?:MAX|MIN|WIDTH|C))$/;
const PREDEFINED =
  /^__(?:(?:FILE|LINE|DATE|TIME|COUNTER|STDC\w*|GNUC\w*|VA_ARGS|VA_OPT|func|(?:PRETTY_)?FUNCTION)__|cplusplus)$/;
const FUNCTION_FAMILIES = /^(?:pthread|posix|sched|thrd|mtx|cnd)_/;
const VARIANT = /(?:f(?:32|64|128)x?|_l|_r|_unlocked|64)$/;
const STANDARD_HEADER =
  /^[<"](?:(?:assert|complex|ctype|errno|fenv|float|inttypes|iso646|limits|locale|math|setjmp|signal|std\w+|strings?|tgmath|threads|time|uchar|wchar|wctype|unistd|fcntl|pthread|semaphore|dirent|dlfcn|getopt|memory|malloc|alloca|poll|regex|termios|netdb|io|conio|omp|iostream|cxxabi|spawn|glob|fnmatch|syslog|pwd|grp|utime|endian|execinfo|sched|libgen|\w*intrin|(?:sys|bits|arpa|netinet)\/[\w+]+)\.h[>"]|[a-z_]+>|(?:ext|tr1|experimental)\/.*>)$/;

/** Macros with everyday names, which are no obstacle unless their header is included. */
const RARE_MACROS = new Map(
  Object.entries({
    "<complex.h>": "I complex imaginary",
    "<tgmath.h>": "I complex imaginary",
    "<stdbool.h>": "bool true false",
    "<stdalign.h>": "alignof",
    "<stdnoreturn.h>": "noreturn",
    "<iso646.h>": "and or not xor bitand bitor compl and_eq or_eq not_eq xor_eq",
    "<sys/param.h>": "MIN MAX howmany roundup powerof2 setbit clrbit isset isclr",
    "<sys/sysmacros.h>": "major minor makedev",
    "<windows.h>": "min max near far small interface IN OUT ERROR",
  }),
);

export function macrosOnlyIn(header: string): string[] {
  return RARE_MACROS.get(header)?.split(" ") ?? [];
}

function lazily(words: string): (name: string) => boolean {
  let set: ReadonlySet<string> | undefined;
  return (name) => {
    set ??= wordSet(words);
    return set.has(name);
  };
}

const [inMacros, inDeclared, inStd, inMembers] = [lazily(MACROS), lazily(DECLARED), lazily(STD), lazily(MEMBERS)];

export function isStandardHeader(spelled: string): boolean {
  return STANDARD_HEADER.test(spelled);
}

export function isLibraryMacro(name: string): boolean {
  if (inMacros(name)) return true;
  if (name.charAt(0) >= "a") return false;
  const prefix = name.slice(0, Math.max(name.indexOf("_"), 0));
  return MACRO_PREFIXES.has(prefix) || INTEGER_MACROS.test(name) || PREDEFINED.test(name);
}

/** A function, type or object that a header declares at file scope. */
export function isHeaderName(name: string): boolean {
  return (
    inDeclared(name) || (VARIANT.test(name) && inDeclared(name.replace(VARIANT, ""))) || FUNCTION_FAMILIES.test(name)
  );
}

export function isStdName(name: string): boolean {
  return inStd(name) || ((name.endsWith("_t") || name.endsWith("_v")) && inStd(name.slice(0, -2)));
}

/** Any name that the headers spell, members included. */
export function isLibraryWord(name: string): boolean {
  return inMembers(name) || isStdName(name) || isHeaderName(name);
}

const MACRO_SPELLING = /^[A-Z][A-Z\d_]+$|^_[_A-Z]|_[A-Z][A-Z\d_]+$/;

/** Spelled as macros are by convention, and not a name of the standard headers. */
export function looksLikeUnseenMacro(name: string): boolean {
  return MACRO_SPELLING.test(name) && !isLibraryMacro(name) && !isLibraryWord(name);
}
