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
  ArithmeticException: ["java.lang", "RuntimeException", ""],
  IndexOutOfBoundsException: ["java.lang", "RuntimeException", ""],
  UnsupportedOperationException: ["java.lang", "RuntimeException", ""],
  Appendable: ["java.lang", "", "append"],
  Readable: ["java.lang", "", "read"],
  Serializable: ["java.io", "", ""],
  Closeable: ["java.io", "AutoCloseable", ""],
  IOException: ["java.io", "Exception", ""],
  InputStream: [
    "java.io",
    "Closeable",
    "available mark markSupported nullInputStream read readAllBytes readNBytes reset skip skipNBytes transferTo",
  ],
  OutputStream: ["java.io", "Closeable Flushable", "nullOutputStream write"],
  Reader: [
    "java.io",
    "Closeable Readable",
    ".lock mark markSupported nullReader of readAllAsString readAllLines ready reset skip transferTo",
  ],
  Writer: ["java.io", "Appendable Closeable Flushable", ".lock nullWriter write"],
  StringReader: ["java.io", "Reader", ""],
  StringWriter: ["java.io", "Writer", "getBuffer"],
  BufferedReader: ["java.io", "Reader", "lines readLine"],
  FilterReader: ["java.io", "Reader", ".in"],
  FilterWriter: ["java.io", "Writer", ".out"],
  PrintWriter: ["java.io", "Writer", ".out checkError clearError format print printf println setError"],
  ByteArrayInputStream: ["java.io", "InputStream", ".buf .count .mark .pos"],
  ByteArrayOutputStream: ["java.io", "OutputStream", ".buf .count reset size toByteArray writeBytes writeTo"],
  FilterInputStream: ["java.io", "InputStream", ".in"],
  FilterOutputStream: ["java.io", "OutputStream", ".out"],
  BufferedInputStream: ["java.io", "FilterInputStream", ".buf .count .marklimit .markpos .pos"],
  BufferedOutputStream: ["java.io", "FilterOutputStream", ".buf .count"],
  PrintStream: [
    "java.io",
    "Appendable FilterOutputStream",
    "charset checkError clearError format print printf println setError writeBytes",
  ],
  Flushable: ["java.io", "", "flush"],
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
  NoSuchElementException: ["java.util", "RuntimeException", ""],
  Queue: ["java.util", "Collection", "element offer peek poll"],
  Deque: [
    "java.util",
    "Queue",
    `addFirst addLast descendingIterator getFirst getLast offerFirst offerLast peekFirst peekLast pollFirst pollLast
    pop push removeFirst removeFirstOccurrence removeLast removeLastOccurrence reversed`,
  ],
  AbstractQueue: ["java.util", "AbstractCollection Queue", ""],
  ArrayDeque: ["java.util", "Cloneable Serializable AbstractCollection Deque", ""],
  PriorityQueue: ["java.util", "Serializable AbstractQueue", "comparator"],
  LinkedList: ["java.util", "Cloneable Serializable AbstractList Deque", ""],
  Vector: [
    "java.util",
    "Cloneable Serializable RandomAccess AbstractList",
    `.capacityIncrement .elementCount .elementData addElement capacity copyInto elementAt elements ensureCapacity
    firstElement insertElementAt lastElement removeAllElements removeElement removeElementAt setElementAt setSize
    trimToSize`,
  ],
  Stack: ["java.util", "Vector", "empty peek pop push search"],
  LinkedHashSet: [
    "java.util",
    "HashSet",
    "addFirst addLast getFirst getLast newLinkedHashSet removeFirst removeLast reversed",
  ],
  TreeSet: ["java.util", "Cloneable Serializable AbstractSet NavigableSet", ""],
  TreeMap: ["java.util", "Cloneable Serializable AbstractMap NavigableMap", ""],
  Random: ["java.util", "Serializable RandomGenerator", "from next setSeed"],
  SortedSet: [
    "java.util",
    "Set",
    `addFirst addLast comparator first getFirst getLast headSet last removeFirst removeLast reversed subSet tailSet`,
  ],
  NavigableSet: [
    "java.util",
    "SortedSet",
    "ceiling descendingIterator descendingSet floor higher lower pollFirst pollLast",
  ],
  SortedMap: [
    "java.util",
    "Map",
    `comparator firstEntry firstKey headMap lastEntry lastKey pollFirstEntry pollLastEntry putFirst putLast reversed
    sequencedEntrySet sequencedKeySet sequencedValues subMap tailMap`,
  ],
  NavigableMap: [
    "java.util",
    "SortedMap",
    `ceilingEntry ceilingKey descendingKeySet descendingMap floorEntry floorKey higherEntry higherKey lowerEntry
    lowerKey navigableKeySet`,
  ],
  RandomGenerator: [
    "java.util.random",
    "",
    `+ArbitrarilyJumpableGenerator +JumpableGenerator +LeapableGenerator +SplittableGenerator +StreamableGenerator
    doubles equiDoubles ints isDeprecated longs nextBoolean nextBytes nextDouble nextExponential nextFloat
    nextGaussian nextInt nextLong`,
  ],
  TimerTask: ["java.util", "Runnable", "cancel scheduledExecutionTime"],
  Callable: ["java.util.concurrent", "", "call"],
  Executor: ["java.util.concurrent", "", "execute"],
  ThreadFactory: ["java.util.concurrent", "", "newThread"],
  Future: ["java.util.concurrent", "", "+State cancel exceptionNow get isCancelled isDone resultNow state"],
  ForkJoinTask: [
    "java.util.concurrent",
    "Future Serializable",
    `adapt adaptInterruptible compareAndSetForkJoinTaskTag complete completeExceptionally exec fork getException
    getForkJoinTaskTag getPool getQueuedTaskCount getRawResult getSurplusQueuedTaskCount helpQuiesce inForkJoinPool
    invoke invokeAll isCompletedAbnormally isCompletedNormally join peekNextLocalTask pollNextLocalTask
    pollSubmission pollTask quietlyComplete quietlyInvoke quietlyJoin quietlyJoinUninterruptibly reinitialize
    setForkJoinTaskTag setRawResult tryUnfork`,
  ],
  RecursiveAction: ["java.util.concurrent", "ForkJoinTask", "compute"],
  RecursiveTask: ["java.util.concurrent", "ForkJoinTask", "compute"],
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
  BooleanSupplier: ["java.util.function", "", "getAsBoolean"],
  LongSupplier: ["java.util.function", "", "getAsLong"],
  DoubleSupplier: ["java.util.function", "", "getAsDouble"],
  LongUnaryOperator: ["java.util.function", "", "andThen applyAsLong compose"],
  DoubleUnaryOperator: ["java.util.function", "", "andThen applyAsDouble compose"],
  LongBinaryOperator: ["java.util.function", "", "applyAsLong"],
  DoubleBinaryOperator: ["java.util.function", "", "applyAsDouble"],
  ToLongFunction: ["java.util.function", "", "applyAsLong"],
  ToDoubleFunction: ["java.util.function", "", "applyAsDouble"],
};
