import { wordSet } from "../../collections";

const ITERATOR = "current key next rewind valid";
const THROWABLE = "getmessage getcode getfile getline gettrace gettraceasstring getprevious";

/** The methods of the builtin interfaces that classes commonly implement. Any other interface is an unseen base. */
export const INTERFACES: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    arrayaccess: "offsetexists offsetget offsetset offsetunset",
    countable: "count",
    iterator: ITERATOR,
    iteratoraggregate: "getiterator",
    jsonserializable: "jsonserialize",
    outeriterator: `${ITERATOR} getinneriterator`,
    recursiveiterator: `${ITERATOR} getchildren haschildren`,
    seekableiterator: `${ITERATOR} seek`,
    serializable: "serialize unserialize",
    stringable: "__tostring",
    throwable: THROWABLE,
    traversable: "",
  }).map(([name, methods]) => [name, methods.split(" ")]),
);

/** The methods that give a closure another `$this`. */
export const REBINDERS = wordSet("bind bindto call");
/** Calling one of these on any object is taken as a sign of what the program does. */
export const TELLING_METHODS = new Set([...REBINDERS, "getmessage", "gettrace", "gettraceasstring", "fromcallable"]);

/** Every enum has these. */
export const ENUM_METHODS = ["cases", "from", "tryfrom"];

const TEST_METHOD = /^(test|(setup|teardown)(beforeclass|afterclass)?$)/;

/** PHP reserves the names that start with two underscores. */
export function isMagic(name: string): boolean {
  return name.startsWith("__");
}

/** Going by the folded name of a class that the text does not declare. */
export function isErrorClass(key: string): boolean {
  return key.endsWith("exception") || key.endsWith("error");
}

export function isTestMethod(key: string): boolean {
  return TEST_METHOD.test(key);
}

export function isTestClass(name: string): boolean {
  return name.endsWith("Test");
}
