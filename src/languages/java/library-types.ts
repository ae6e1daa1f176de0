/**
 * The JDK types that programs most often extend, by simple name: the package, the supertypes that are listed here too,
 * and the other members that a subtype inherits in Java 17 to 25. A field starts with "." and a member type with "+".
 */
export const LIBRARY_TYPES: Readonly<Record<string, readonly [home: string, bases: string, members: string]>> = {
  Object: ["java.lang", "", ""],
  Comparable: ["java.lang", "", "compareTo"],
  Runnable: ["java.lang", "", "run"],
  Iterable: ["java.lang", "", "forEach iterator spliterator"],
  AutoCloseable: ["java.lang", "", "close"],
  Cloneable: ["java.lang", "", ""],
  CharSequence: ["java.lang", "", "charAt chars codePoints getChars isEmpty length subSequence"],
  Number: ["java.lang", "Serializable", "byteValue doubleValue floatValue intValue longValue shortValue"],
  Enum: [
    "java.lang",
    "Comparable Serializable",
    "+EnumDesc describeConstable getDeclaringClass name ordinal valueOf values",
  ],
  Record: ["java.lang", "", ""],
  Thread: [
    "java.lang",
    "Runnable",
    `+Builder +State +UncaughtExceptionHandler .MAX_PRIORITY .MIN_PRIORITY .NORM_PRIORITY activeCount checkAccess
    countStackFrames currentThread dumpStack enumerate getAllStackTraces getContextClassLoader
    getDefaultUncaughtExceptionHandler getId getName getPriority getStackTrace getState getThreadGroup
    getUncaughtExceptionHandler holdsLock interrupt interrupted isAlive isDaemon isInterrupted isVirtual join
    ofPlatform ofVirtual onSpinWait resume setContextClassLoader setDaemon setDefaultUncaughtExceptionHandler
    setName setPriority setUncaughtExceptionHandler sleep start startVirtualThread stop suspend threadId yield`,
  ],
  ThreadLocal: ["java.lang", "", "get initialValue remove set withInitial"],
  Throwable: [
    "java.lang",
    "Serializable",
    `addSuppressed fillInStackTrace getCause getLocalizedMessage getMessage getStackTrace getSuppressed initCause
    printStackTrace setStackTrace`,
  ],
  Error: ["java.lang", "Throwable", ""],
  Exception: ["java.lang", "Throwable", ""],
  RuntimeException: ["java.lang", "Exception", ""],
  IllegalArgumentException: ["java.lang", "RuntimeException", ""],
  IllegalStateException: ["java.lang", "RuntimeException", ""],
  Serializable: ["java.io", "", ""],
  Closeable: ["java.io", "AutoCloseable", ""],
  IOException: ["java.io", "Exception", ""],
  InputStream: [
    "java.io",
    "Closeable",
    "available mark markSupported nullInputStream read readAllBytes readNBytes reset skip skipNBytes transferTo",
  ],
  OutputStream: ["java.io", "Closeable", "flush nullOutputStream write"],
  FileFilter: ["java.io", "", "accept"],
  FilenameFilter: ["java.io", "", "accept"],
  InvocationHandler: ["java.lang.reflect", "", "invoke"],
  PrivilegedAction: ["java.security", "", "run"],
  PrivilegedExceptionAction: ["java.security", "", "run"],
  Comparator: [
    "java.util",
    "",
    "compare reversed thenComparing thenComparingDouble thenComparingInt thenComparingLong",
  ],
  Iterator: ["java.util", "", "forEachRemaining hasNext next remove"],
  ListIterator: ["java.util", "Iterator", "add hasPrevious nextIndex previous previousIndex set"],
  Enumeration: ["java.util", "", "asIterator hasMoreElements nextElement"],
  RandomAccess: ["java.util", "", ""],
  Collection: [
    "java.util",
    "Iterable",
    `add addAll clear contains containsAll isEmpty parallelStream remove removeAll removeIf retainAll size stream
    toArray`,
  ],
  List: [
    "java.util",
    "Collection",
    `addFirst addLast get getFirst getLast indexOf lastIndexOf listIterator removeFirst removeLast replaceAll
    reversed set sort subList`,
  ],
  Set: ["java.util", "Collection", ""],
  Map: [
    "java.util",
    "",
    `+Entry clear compute computeIfAbsent computeIfPresent containsKey containsValue entrySet forEach get
    getOrDefault isEmpty keySet merge put putAll putIfAbsent remove replace replaceAll size values`,
  ],
  Entry: ["java.util", "", "getKey getValue setValue"],
  AbstractCollection: ["java.util", "Collection", ""],
  AbstractList: ["java.util", "List AbstractCollection", ".modCount removeRange"],
  AbstractSet: ["java.util", "Set AbstractCollection", ""],
  AbstractMap: ["java.util", "Map", "+SimpleEntry +SimpleImmutableEntry"],
  ArrayList: ["java.util", "Cloneable Serializable RandomAccess AbstractList", "ensureCapacity trimToSize"],
  HashSet: ["java.util", "Cloneable Serializable AbstractSet", "newHashSet"],
  HashMap: ["java.util", "Cloneable Serializable AbstractMap", "newHashMap"],
  LinkedHashMap: [
    "java.util",
    "HashMap",
    `firstEntry lastEntry newLinkedHashMap pollFirstEntry pollLastEntry putFirst putLast removeEldestEntry
    reversed sequencedEntrySet sequencedKeySet sequencedValues`,
  ],
  TimerTask: ["java.util", "Runnable", "cancel scheduledExecutionTime"],
  Callable: ["java.util.concurrent", "", "call"],
  Executor: ["java.util.concurrent", "", "execute"],
  ThreadFactory: ["java.util.concurrent", "", "newThread"],
  Function: ["java.util.function", "", "andThen apply compose"],
  BiFunction: ["java.util.function", "", "andThen apply"],
  UnaryOperator: ["java.util.function", "Function", ""],
  BinaryOperator: ["java.util.function", "BiFunction", ""],
  Consumer: ["java.util.function", "", "accept andThen"],
  BiConsumer: ["java.util.function", "", "accept andThen"],
  Supplier: ["java.util.function", "", "get"],
  Predicate: ["java.util.function", "", "and negate or test"],
  BiPredicate: ["java.util.function", "", "and negate or test"],
  IntSupplier: ["java.util.function", "", "getAsInt"],
  IntConsumer: ["java.util.function", "", "accept andThen"],
  IntPredicate: ["java.util.function", "", "and negate or test"],
  IntFunction: ["java.util.function", "", "apply"],
  IntUnaryOperator: ["java.util.function", "", "andThen applyAsInt compose"],
  IntBinaryOperator: ["java.util.function", "", "applyAsInt"],
  ToIntFunction: ["java.util.function", "", "applyAsInt"],
};
