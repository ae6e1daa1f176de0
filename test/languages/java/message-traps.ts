import { trap } from "./traps";

/** Statements, each of which fails and has its message printed, less the address of the class loader. */
const failing = (...statements) =>
  statements
    .map((statement) => `try { ${statement} } catch (Exception e) { say(e.getMessage().split(" \\\\(")[0]); }`)
    .join("\n");

/** Programs that print what the JVM says of a failure. `Spare` and `idle` have no part in it. */
export const MESSAGE_TRAPS = [
  [
    "a call on null names the method, its class and its parameters",
    "Mine made polish",
    `static class Saw { } static class Gem { void cut(Saw[] saws) { } }
     static class Mine { void polish() { } }`,
    `Gem gem = null; Mine made = new Mine(); ${failing("made.polish(); gem.cut(null);")}`,
  ],
  [
    "a call on a receiver whose type cannot be told",
    "",
    `static class Left { void turn() { } } static class Right { void turn() { } }
     static <T> T first(List<T> all) { return all.get(0); }`,
    `Left left = null; List<Right> rights = Arrays.asList(null, null);
     ${failing("left.turn();", "first(rights).turn();", "left.turn();")}`,
  ],
  [
    "a null result names the method that gave it",
    "search",
    `static class Pit { String dig(int depth) { return null; } Integer count() { return null; } }
     static class Shaft extends Pit { }
     static int search() { return new Shaft().dig(1).length(); }`,
    failing("search();", "int total = new Pit().count();"),
  ],
  [
    "a null field, element or captured variable",
    "",
    `static class Store { static String[] rows = new String[1]; } enum Tone { LOW } static class Row { Row next; int n; }
     static class Bag implements Iterable<String> { public Iterator<String> iterator() { return null; } }`,
    `String word = null; Tone tone = null; Bag bag = null; Row row = new Row(); int at = 0;
     Runnable task = new Runnable() { public void run() { word.trim(); } };
     ${failing("Store.rows[at].trim();", "task.run();", "switch (tone) { default: }", "for (String item : bag) { }", "row.next.n++;")}`,
  ],
  [
    "a failure in a constructor, a lambda and a toString",
    "Wall Sign",
    `static class Brick { void lay() { } void mark() { } String show() { return ""; } } static Brick brick;
     static class Wall { Wall() { brick.lay(); } }
     static class Sign { public String toString() { return brick.show(); } }`,
    `Consumer<String> marker = text -> brick.mark();
     ${failing("new Wall();", 'List.of("a").forEach(marker);', 'say("" + new Sign());')}`,
  ],
  [
    "a failed cast or store",
    "",
    "static class Pet { } static class Cat extends Pet { } static class Dog extends Pet { } static class Toy { }",
    `Pet pet = new Cat(); Object[] words = new String[1]; ${failing("Dog dog = (Dog) pet;", "words[0] = new Toy();")}`,
  ],
  [
    "what cannot be sorted or cloned",
    "Rank",
    `static class Leaf { } static class Twig { } static class Seed { Object copy() throws Exception { return super.clone(); } }
     static class Rank implements Comparable<Rank> { public int compareTo(Rank other) { return 0; } }`,
    `Set<Leaf> leaves = new TreeSet<>(); Twig[] twigs = { new Twig(), new Twig() }; Rank[] ranks = { new Rank() };
     ${failing("leaves.add(new Leaf());", "Arrays.sort(ranks); Arrays.sort(twigs);", "new Seed().copy();")}`,
  ],
  [
    "a message that is passed on in another exception",
    "load",
    `static class Disk { void spin() { } } static Disk disk;
     static void load() { try { disk.spin(); } catch (RuntimeException e) { throw new IllegalStateException("no: " + e); } }`,
    "try { load(); } catch (IllegalStateException e) { say(e.getMessage()); }",
  ],
  [
    "the handler of a future",
    "",
    "static class Job { int work() { return 1; } } static Job job;",
    `java.util.concurrent.CompletableFuture.supplyAsync(() -> job.work())
       .exceptionally(error -> { say(error.getMessage()); return 0; }).join();`,
  ],
  [
    "a message that is only a diagnostic",
    "Gem cut gem",
    "static class Gem { void cut() { } }",
    `Gem gem = null;
     try { gem.cut(); } catch (Exception e) { e.printStackTrace(); System.err.println("no: " + e); say("failed"); }`,
  ],
].map(([id, gone, members, statements]) =>
  trap(
    id,
    `Spare idle ${gone}`,
    `${members} static class Spare { void idle() { } } static Spare spare = new Spare();`,
    `spare.idle(); ${statements}`,
  ),
);
