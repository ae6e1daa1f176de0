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
