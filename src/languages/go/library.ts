// What Go's standard library can learn of a value that it is given in an interface.
import { wordSet } from "../../collections";

/** The methods that the language, `errors`, `fmt` and `io` look for, and with them nearly every package. */
const EVERYWHERE = wordSet(`Error Unwrap Is As String GoString Format Scan Read Write Close Seek ReadAt WriteAt ReadFrom
  WriteTo ReadByte UnreadByte WriteByte ReadRune UnreadRune WriteString`);

const SORTING = "Len Less Swap";
const ENCODING = "MarshalText UnmarshalText AppendText MarshalBinary UnmarshalBinary AppendBinary";
const JSON_ENCODING = `${ENCODING} MarshalJSON UnmarshalJSON IsZero`;
const FILES = `Open Stat Name Size Mode ModTime IsDir Sys Type Info ReadDir ReadFile ReadLink Lstat Glob Sub Signal
  Timeout`;
const CONTEXT = "Deadline Done Err Value AfterFunc Timeout Temporary";
const HASHING = `${ENCODING} Sum Reset Size BlockSize Sum32 Sum64 Clone`;

/** The further methods that each package looks for. One that is not listed may look for any. */
const PROTOCOLS: Readonly<Record<string, string>> = {
  bufio: "",
  bytes: "",
  cmp: "",
  "container/heap": `${SORTING} Push Pop`,
  "container/list": "",
  "container/ring": "",
  context: CONTEXT,
  "crypto/md5": HASHING,
  "crypto/sha1": HASHING,
  "crypto/sha256": HASHING,
  embed: FILES,
  encoding: ENCODING,
  "encoding/base64": "",
  "encoding/csv": "",
  "encoding/hex": "",
  "encoding/json": JSON_ENCODING,
  errors: "",
  flag: `${ENCODING} Set Get IsBoolFlag`,
  fmt: "Flag Precision Width SkipSpace Token",
  "github.com/stretchr/testify/assert": `${CONTEXT} Errorf Helper Name FailNow`,
  "github.com/stretchr/testify/require": `${CONTEXT} Errorf Helper Name FailNow`,
  "hash/fnv": HASHING,
  io: "",
  "io/fs": FILES,
  "io/ioutil": FILES,
  iter: "",
  log: "",
  maps: "",
  math: "",
  "math/big": "Int63 Uint64 Seed",
  "math/bits": "",
  "math/cmplx": "",
  "math/rand": "Int63 Uint64 Seed",
  "math/rand/v2": "Uint64",
  os: FILES,
  path: "",
  "path/filepath": FILES,
  reflect: "",
  regexp: "",
  runtime: "RuntimeError",
  "runtime/debug": "",
  slices: "",
  sort: SORTING,
  strconv: "",
  strings: "",
  sync: "Lock Unlock",
  "sync/atomic": "",
  testing: `${CONTEXT} ArtifactDir Attr Chdir Cleanup Context Errorf Fail FailNow Failed Fatal Fatalf Helper Log Logf Name
    Output Setenv Skip SkipNow Skipf Skipped TempDir`,
  "text/tabwriter": "",
  time: "",
  unicode: "",
  "unicode/utf16": "",
  "unicode/utf8": "",
  unsafe: "",
};

/** Names that say by themselves that a method is there for a library, when its type and callers are out of sight. */
const CONVENTIONAL = wordSet(`${SORTING} ${ENCODING} MarshalJSON UnmarshalJSON MarshalXML UnmarshalXML MarshalYAML
  UnmarshalYAML GobEncode GobDecode ServeHTTP RoundTrip`);

/** Packages that write out the names of the types that they are given, or report them in errors. */
const NAMING_TYPES = wordSet("encoding/xml encoding/gob encoding/binary net/rpc net/rpc/jsonrpc testing/quick");
/** Packages that call methods by a name in a string. */
const CALLING_BY_NAME = wordSet("text/template html/template net/rpc");

/** Everyday names, which a library finds only on a type that has one of these other methods too. */
const ONLY_BESIDE: readonly (readonly [methods: ReadonlySet<string>, others: readonly string[]])[] = [
  [wordSet("Flag Precision Width"), ["Write"]],
  [wordSet("Name Size Mode ModTime Sys Type Info"), ["IsDir", "Sum", "Errorf"]],
  [wordSet("Len"), ["Less"]],
];

/** Those of some protocols that a type with these methods can take part in. */
export function protocolsFor(protocols: ReadonlySet<string>, methods: ReadonlyMap<string, unknown>): Set<string> {
  const isMet = (other: string) => protocols.has(other) && methods.has(other);
  const unmet = ONLY_BESIDE.filter(([, others]) => !others.some(isMet));
  return new Set([...protocols].filter((name) => !unmet.some(([names]) => names.has(name))));
}

let anywhere: ReadonlySet<string> | undefined;

export function isProtocolAnywhere(name: string): boolean {
  anywhere ??= new Set([...CONVENTIONAL, ...protocolsOf(Object.keys(PROTOCOLS))]);
  return anywhere.has(name);
}

export function isConventional(name: string): boolean {
  return EVERYWHERE.has(name) || CONVENTIONAL.has(name);
}

/** The methods that these packages are known to look for. */
export function protocolsOf(paths: Iterable<string>): ReadonlySet<string> {
  return wordSet([...EVERYWHERE, ...[...paths].filter(isDescribed).map((path) => PROTOCOLS[path])].join(" "));
}

export function isDescribed(path: string): boolean {
  return Object.hasOwn(PROTOCOLS, path);
}

export function callsByName(path: string): boolean {
  return CALLING_BY_NAME.has(path);
}

/** Any package from outside the standard library may, as database mappers do. Its path starts with a host name. */
export function mayReadTypeNames(path: string): boolean {
  return NAMING_TYPES.has(path) || (/^[^/]*\./.test(path) && !isDescribed(path));
}

/** The name that a package has by convention: `yaml` for "gopkg.in/yaml.v3", `rand` for "math/rand/v2". */
export function conventionalName(path: string): string {
  const unversioned = path.replace(/[./]v\d+$/, "");
  return unversioned.slice(unversioned.lastIndexOf("/") + 1).replace(/^go-|[.-]go$/g, "");
}

let pathsByName: ReadonlyMap<string, string> | undefined;

/** The package that a fragment without imports means by a qualifier. */
export function conventionalPath(name: string): string {
  pathsByName ??= new Map(
    [...Object.keys(PROTOCOLS), ...NAMING_TYPES, ...CALLING_BY_NAME]
      .map((path) => [path.slice(path.lastIndexOf("/") + 1), path] as const)
      .reverse(),
  );
  return pathsByName.get(name) ?? name;
}
