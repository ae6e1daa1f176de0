import { trap } from "./traps";

/** What the JDK adds to a class, and what it can look up in one. */
export const OUTSIDE_TRAPS = [
  trap(
    "inherited fields of streams and collections hide locals",
    "extra helper unread depth",
    "static int helper() { return 5; }",
    `int pos = 50, count = 60, elementCount = 9, extra = 1;
     String lock = "z";
     var bytes = new ByteArrayInputStream(new byte[3]) { int unread() { return count - pos + extra; } };
     var pile = new Stack<Integer>() { int depth() { return elementCount + extra + helper(); } };
     new StringWriter() { { say(lock.getClass() + " " + extra); } };
     say(bytes.unread() + " " + pile.depth() + " " + pos + count + elementCount + lock);`,
    "import java.io.*;",
  ),
  trap(
    "inherited methods of collections hide outer ones",
    "helper measure",
    "static int size() { return 100; } static int helper() { return 5; }",
    `var queue = new ArrayDeque<Integer>() { int measure() { return size() + helper(); } };
     var sorted = new TreeMap<String, Integer>() { { put("a", helper()); put("b", size()); } };
     say(queue.measure() + " " + sorted + size());`,
  ),
  trap(
    "a method is looked up by a variable that never changes",
    "unrelated verb",
    `static final String NAME = "secret";
     static int secret() { return 1; } static int triple() { return 3; } static int unrelated() { return 2; }`,
    `String verb = "triple";
     say("" + Main.class.getDeclaredMethod(verb).invoke(null) + Main.class.getDeclaredMethod(NAME).invoke(null) + unrelated());`,
  ),
  trap(
    "a method is looked up by a variable that changes",
    "verb",
    "static int first() { return 1; } static int second() { return 2; }",
    `String verb = "first";
     if (args.length == 0) verb = "second";
     say("" + Main.class.getDeclaredMethod(verb).invoke(null));`,
  ),
  trap(
    "getMethod finds only public methods",
    "dispatch unrelated",
    `interface Halving { default int halve(int n) { return n / 2; } }
     static class Ops implements Halving { public int raise(int n) { return n + 1; } int unrelated() { return 1; } }
     static Object dispatch(Class<?> type, String verb) throws Exception {
       return type.getMethod(verb, int.class).invoke(new Ops(), 4);
     }`,
    `for (String verb : List.of("raise", "halve")) say("" + dispatch(Ops.class, verb) + new Ops().unrelated());`,
  ),
  trap(
    "a lambda's parameters have the types of its interface",
    "Unprinted Gem carat",
    `record Unprinted(int n) {} record Printed(int n) {} static class Gem { int carat() { return 2; } }
     interface Scale<T> { int weigh(T item, int extra); } interface Caption { String of(Printed item); }`,
    `Scale<Gem> scale = (item, extra) -> item.carat() + extra;
     IntBinaryOperator sum = (left, right) -> left + right;
     Caption caption = item -> "is " + item;
     say(sum.applyAsInt(scale.weigh(new Gem(), 1), new Unprinted(1).n()) + caption.of(new Printed(1)));`,
  ),
  trap(
    "a stack walk and an enclosing method name no bystander",
    "bystander",
    `static String who() { return StackWalker.getInstance().walk(all -> all.skip(1).findFirst()).get().getMethodName(); }
     static String loadAll() { return who(); }
     static String mine() { return new Object() {}.getClass().getEnclosingMethod().getName(); }
     static int bystander() { return 1; }`,
    "say(loadAll() + mine() + bystander());",
  ),
  trap(
    "an inherited overload prints a record",
    "Out",
    "",
    `new Out().println(new Point(1));`,
    `record Point(int x) { }
     class Out extends java.io.PrintStream { Out() { super(System.out, true); } void println(int a, int b) { } }`,
  ),
  trap(
    "text is appended to a record",
    "value",
    "",
    `Object value = new Point(1); value += "!"; say((String) value);`,
    `record Point(int x) { }`,
  ),
  trap(
    "an annotation is printed",
    "Plain",
    "",
    `say("" + Plain.class.getAnnotation(Tag.class));`,
    `@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) @interface Tag { }
     @Tag class Plain { }`,
  ),
  trap(
    "a field is printed",
    "each",
    "",
    `for (var each : Holder.class.getDeclaredFields()) say("" + each);`,
    `class Holder { Held held; } class Held { }`,
  ),
  trap(
    "a constructor is named like its class",
    "",
    "",
    `say(Made.class.getConstructor().getName());`,
    `class Made { public Made() { } }`,
  ),
  trap(
    "an enum constant is described",
    "Plain",
    "",
    `say(Color.RED.describeConstable().get().constantType().displayName());`,
    `enum Color { RED } class Plain { }`,
  ),
  trap(
    "a missing method is reported with its class",
    "",
    "",
    `try { Bare.class.getMethod("zip"); } catch (NoSuchMethodException e) { say(e.getMessage()); }`,
    `class Bare { }`,
  ),
  trap(
    "an object cannot be serialized",
    "",
    "",
    `try { new ObjectOutputStream(new ByteArrayOutputStream()).writeObject(new Bare()); }
     catch (NotSerializableException e) { say(e.getMessage()); }`,
    `import java.io.*; class Bare { }`,
  ),
];
