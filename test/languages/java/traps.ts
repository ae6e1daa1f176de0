/** A program from the members of `Main` and the statements of its `main`. `say` prints a string. */
export function trap(id: string, gone: string, members: string, statements: string, before = "") {
  const code = `import java.util.*;
import java.util.function.*;
import java.util.stream.*;
${before}
public class Main {
  ${members}
  static void say(String line) { System.out.println(line); }
  public static void main(String[] args) throws Exception {
    ${statements}
  }
}
`;
  return { id, code, gone: gone.match(/\S+/g) ?? [] };
}

export const SCOPE_TRAPS = [
  trap(
    "patterns that outlive loops and branches",
    "drain pick probe",
    `static String word = "field";
     static String drain(Object probe) {
       while (!(probe instanceof String word)) { probe = word + "!"; }
       return word;
     }
     static String pick(Object probe) {
       while (!(probe instanceof String word)) { if (probe != null) break; }
       if (!(probe instanceof Integer word)) { if (probe == null) return word; }
       do { probe = word + probe; } while (!(probe instanceof String word));
       return word;
     }`,
    `say(drain(1) + pick(2));`,
  ),
  trap(
    "branches that cannot complete",
    "leave probe mode",
    `static String one = "a", two = "b", three = "c", four = "d";
     static String leave(Object probe, int mode) {
       if (!(probe instanceof String one)) { try { return one; } finally { mode++; } }
       if (!(probe instanceof String two)) { switch (mode) { case 1: return two; default: throw new Error(); } }
       if (!(probe instanceof String three)) { for (;;) { if (mode > 0) break; } }
       if (probe instanceof String four) { mode++; } else { while (true) { } }
       return one + two + three + four;
     }`,
    `say(leave("x", 1) + leave(1, 1));`,
  ),
  trap(
    "a pattern variable ends with its case group",
    "probe choose later",
    `static String text = "field";
     static String choose(Object probe, int mode) {
       switch (mode) {
         case 1: if (!(probe instanceof String text)) return "none"; String later = text; return later;
         default: later = text; return later + (probe instanceof Integer text ? text + 1 : text.length());
       }
     }`,
    `say(choose("x", 1) + choose("x", 2) + choose(3, 2));`,
  ),
  trap(
    "parentheses that the grammar takes for a cast",
    "low high box",
    `static class Box { int size = 4; }`,
    `int low = 2, high = 9; Box box = new Box();
     say("" + ((high) - low) + ((low) + high * 2) + ((box.size) - 1) + ((high) & low) + (low < high ? (low) : (high)));`,
  ),
  trap(
    "unicode escapes",
    "total hidden",
    "",
    String.raw`int t\u006ftal = 1; // \u000a int hidden = total + 1;
     char quote = '\u0022', slash = '\\', nul = '\u0000';
     say("\\u0041 \u00e9\u0020" + \u0068idden + quote + slash + (int) nul);`,
  ),
  trap(
    "qualified, inner and inherited types",
    "Outer Inner Deep Heir Leaf depth",
    `static class Outer {
       int base = 3;
       class Inner { Inner() { } int depth() { return Outer.this.base; } }
       static class Deep { static class Leaf { static int count = 2; } }
     }
     static class Heir extends Outer { Deep.Leaf leaf = new Heir.Deep.Leaf(); }`,
    `Outer outer = new Outer();
     Main.Outer.Inner inner = outer.new Inner();
     Supplier<Outer.Deep> make = Main.Outer.Deep::new;
     IntFunction<Heir[]> many = Heir[]::new;
     say("" + inner.depth() + Main.Outer.Deep.Leaf.count + many.apply(2).length + outer.new Inner() { }.depth());`,
  ),
  trap(
    "type parameters and local classes",
    "Elem Key Pair Step first",
    `static class Pair<Elem extends Comparable<Elem>> {
       Elem held;
       <Key extends Elem> Pair(Key given) { held = given; }
       static <Elem> Elem first(List<? extends Elem> items) { return items.get(0); }
     }`,
    `int stride = 2;
     class Step { int from(int start) { return start > 5 ? start : new Step().from(start + stride); } }
     say(new Pair<String>("a").held + Pair.<Integer>first(List.of(1)) + new Step().from(0));`,
  ),
  trap(
    "known library bases",
    "weights rank limit Worker spin Fault describe",
    `static int state = 1;
     enum State { ON }
     static int rank(int value) { return -value; }
     static class Worker extends Thread {
       State seen = getState();
       private int spin() { return MAX_PRIORITY; }
       public void run() { say("" + spin() + seen); }
     }
     static class Fault extends RuntimeException { String describe() { return "fault"; } }`,
    `int[] weights = {3, 1, 2}; int limit = 2; int modCount = 50; int MAX_PRIORITY = 0;
     List<Integer> order = new ArrayList<>() {{ add(0); add(limit); add(1); add(modCount % 3); }};
     order.sort(new Comparator<Integer>() {
       public int compare(Integer one, Integer other) { return rank(weights[one]) - rank(weights[other]); }
     });
     new Worker().run();
     try { throw new Fault(); } catch (Fault fault) { say(fault.describe() + order); }`,
  ),
  trap(
    "contextual keywords as names",
    "record open module with sealed permits",
    `static int record(int open) { return open + 1; }`,
    `int module = 1, with = 2, sealed = 3, permits = 4, var = 5, when = 6;
     var record = record(module); record += with; say("" + record + sealed + permits + var + when);`,
  ),
  trap(
    "switches over library enums and constants",
    "LIMIT unit span",
    "",
    `final int SECONDS = 1, LIMIT = 2;
     var unit = java.util.concurrent.TimeUnit.SECONDS;
     java.time.DayOfWeek span = java.time.DayOfWeek.MONDAY;
     final String MONDAY = "m";
     switch (unit) { case SECONDS -> say("s" + SECONDS); default -> say("other"); }
     switch (span) { case MONDAY: say(MONDAY); }
     switch ("ab".length()) { case LIMIT: say("limit"); }`,
  ),
];

export const METHOD_TRAPS = [
  trap(
    "methods reached through containers and lambdas",
    "weight label Node",
    `static class Node { int mass; Node(int given) { mass = given; } int weight() { return mass; } String label() { return "n" + mass; } }`,
    `List<Node> nodes = new ArrayList<>(List.of(new Node(2), new Node(1)));
     Map<String, List<Node>> groups = Map.of("k", nodes);
     Node[][] grid = {{new Node(7)}};
     nodes.sort(Comparator.comparingInt(node -> node.weight()));
     Collections.sort(nodes, (one, other) -> other.weight() - one.weight());
     Queue<Node> heap = new PriorityQueue<>((one, other) -> one.weight() - other.weight());
     heap.addAll(nodes);
     Function<Node, String> show = node -> node.label();
     for (var group : groups.entrySet()) say(group.getValue().get(0).label() + grid[0][0].weight());
     Stream.of(new Node(3), new Node(4)).filter(node -> node.weight() > 3).forEach(node -> say(node.label()));
     say(show.apply(heap.peek()) + nodes.stream().mapToInt(Node::weight).sum() + heap.poll().weight());`,
  ),
  trap(
    "a method named like a library's, on receivers of both kinds",
    "Bag push",
    `static class Bag { int held; int size() { return held; } Bag push() { held++; return this; } int length() { return -1; } }
     static class Box<T> { T item; Box(T given) { item = given; } T get() { return item; } }
     static <T> T same(T value) { return value; }`,
    `Box<Bag> bags = new Box<>(new Bag()); Box<List<Bag>> lists = new Box<>(List.of());
     say("" + bags.get().push().push().size() + lists.get().size() + bags.item.size() + same("ab").length() + same(new Bag()).length());`,
  ),
  trap(
    "an inherited method implements an interface",
    "Base Heir helper",
    `interface Named { String name(); }
     interface Sized { int width(); }
     interface Tagged { String tag(); }
     static class Base { public void run() { say("ran" + helper()); } int helper() { return 1; } public String tag() { return "t"; } }
     static class Heir extends Base implements Runnable, Tagged { int helper(int extra) { return helper() + extra; } }
     enum Tone implements Named { LOW }
     record Cell(int width) implements Sized { }`,
    `Runnable job = new Heir(); job.run();
     Named named = Tone.LOW; Sized sized = new Cell(3); Tagged tagged = new Heir();
     say(named.name() + sized.width() + tagged.tag() + new Heir().helper(2));`,
  ),
  trap(
    "super calls, default methods and enum bodies",
    "Greeter twice bonus Rule apply Level",
    `interface Greeter { default String greet() { return "hi"; } static String twice(String text) { return text + text; } }
     interface Rule { int apply(int value); }
     static class Loud implements Greeter { public String greet() { return Greeter.super.greet() + Greeter.twice("!"); } }
     enum Level { ONE { int score() { return bonus() + 1; } }; abstract int score(); int bonus() { return 5; } }`,
    `Rule rule = value -> value * 2;
     say(new Loud().greet() + Level.ONE.score() + Level.values()[0].bonus() + rule.apply(2));`,
  ),
  trap(
    "a private method is not inherited",
    "secret Base Heir",
    `static String secret() { return "outer"; }
     static class Base { private String secret() { return "base"; } }
     static class Heir extends Base { String tell() { return secret() + super.secret(); } }`,
    `say(new Heir().tell() + new Object() { String own() { return secret(); } }.own());`,
  ),
  trap(
    "the canonical constructor of a record",
    "Range only shift",
    `record Range(int low, int... rest) {
       Range(int low, int... rest) { this.low = low + 1; this.rest = rest; }
       Range(String only) { this(only.length()); }
       int shift() { return low() + rest.length; }
     }`,
    `say("" + new Range(1, 2, 3).shift() + new Range("ab").low());`,
  ),
  {
    id: "a companion in another package",
    code: `package shop;
      public class Till { public static int total(int net) { return net * 2; } public static class Slip { public int lines() { return 1; } } }`,
    gone: ["Till", "total", "Slip", "lines", "net"],
    options: {
      companions: [
        `package app;
        import shop.Till;
        import shop.Till.Slip;
        import static shop.Till.total;
        class Main { public static void main(String[] args) {
          Slip slip = new shop.Till.Slip();
          System.out.println(total(2) + Till.total(3) + shop.Till.total(4) + slip.lines());
        } }`,
      ],
    },
  },
];

export const OBSERVER_TRAPS = [
  trap(
    "records printed through containers and other records",
    "Quiet Spoken",
    `record Point(int x) { }
     record Line(Point from) { }
     record Quiet(int x) { }
     record Spoken(int x) { public String toString() { return "spoken"; } }`,
    `Map<String, List<Line>> lines = Map.of("k", List.of(new Line(new Point(1))));
     System.out.println(lines);
     say("" + new Quiet(2).x() + new Spoken(1) + lines.size());`,
  ),
  trap(
    "a record printed by a method reference",
    "make",
    `record Point(int x) { } static Point make(int x) { return new Point(x); }`,
    `Stream.of(1).map(Main::make).map(Object::toString).forEach(Main::say);`,
  ),
  trap(
    "exceptions that are printed or wrapped",
    "Silent",
    `static class Loud extends Exception { }
     static class Cause extends Error { }
     static class Root extends Error { }
     static class Shell extends Error { Shell(Root root) { super(root); } }
     static class Silent extends IllegalStateException { Silent() { super("quiet"); } }`,
    `try { throw new Loud(); } catch (Loud loud) { say("got " + loud); }
     try { throw new Silent(); } catch (Silent silent) { say(silent.getMessage()); }
     say(new RuntimeException(new Cause()).getMessage() + new Shell(new Root()).getMessage());`,
  ),
  trap(
    "getClass names subclasses and enclosing classes",
    "Apart Compared",
    `static class Animal { String kind() { return getClass().getSimpleName(); } }
     static class Dog extends Animal { }
     static class Shell { static class Core { } }
     static class Apart { }
     static class Compared { boolean like(Object other) { return getClass() == other.getClass(); } }`,
    `say(new Dog().kind() + new Shell.Core().getClass().getName() + new Compared().like(new Apart()));`,
  ),
  trap(
    "the default text of an object",
    "Unseen",
    `static class Fixed { public int hashCode() { return 1; } }
     static class Plain { public String toString() { return super.toString().split("@")[0]; } }
     static class Unseen { }`,
    `new Unseen(); say(String.valueOf(new Fixed()) + new Plain());`,
  ),
  trap(
    "names in the messages of caught exceptions",
    "parse",
    `enum Mode { FAST } static Mode parse(String text) { return Mode.valueOf(text); }`,
    `try { parse("slow"); } catch (IllegalArgumentException problem) { say(problem.getMessage()); }`,
  ),
  trap(
    "computed lookups reach one class",
    "untouched",
    `static class Tools { static int toolOne() { return 1; } }
     static class Listed { void visible() { } }
     static class Loaded { }
     static int untouched() { return 2; }`,
    `String suffix = "One";
     say("" + Tools.class.getDeclaredMethod("tool" + suffix).invoke(null) + untouched());
     say(Listed.class.getDeclaredMethods()[0].getName() + Class.forName("Main$Loaded").getModifiers());`,
  ),
  trap(
    "a stack trace holds only callers",
    "bystander",
    `static String caller() { return Thread.currentThread().getStackTrace()[3].getMethodName(); }
     static String middle() { return caller(); }
     static String origin() { return middle(); }
     static int bystander() { return 1; }`,
    `say(origin() + bystander());`,
  ),
  trap(
    "serialization hooks",
    "bytes source",
    `static class Saved implements Serializable {
       transient int loaded;
       private void readObject(ObjectInputStream source) throws Exception { source.defaultReadObject(); loaded = 7; }
     }`,
    `ByteArrayOutputStream bytes = new ByteArrayOutputStream();
     new ObjectOutputStream(bytes).writeObject(new Saved());
     say(bytes.size() + " " + ((Saved) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject()).loaded);`,
    "import java.io.*;",
  ),
  {
    id: "a public class whose file is named",
    code: `public class Till { static int total(int net) { return net * 2; } }`,
    gone: ["total", "net"],
    options: {
      filename: "Till.java",
      companions: [`class Check { public static void main(String[] args) { System.out.println(Till.total(2)); } }`],
    },
  },
];
