import { trap } from "./traps";

/** Collections, streams and helper classes, as solutions to exercises use them. */
export const EVERYDAY_TRAPS = [
  trap(
    "a constructor reference infers its type arguments",
    "Gem",
    "static class Gem { int carat() { return 1; } }",
    `List<List<Gem>> rows = List.of(List.of(new Gem()));
     rows.stream().map(ArrayList::new).forEach(row -> System.out.write(48 + row.get(0).carat()));
     say("");`,
  ),
  trap(
    "lru",
    "LRUCache store",
    "",
    `LRUCache c=new LRUCache(1); c.store(1,1); c.store(2,2);
     System.out.println(c.get(1)+" "+c);`,
    `class LRUCache extends LinkedHashMap<Integer,Integer> { int cap; LRUCache(int capacity){super(capacity,.75f,true);cap=capacity;}
  public int get(int key){return super.getOrDefault(key,-1);}
  void store(int key,int value){put(key,value);}
  protected boolean removeEldestEntry(Map.Entry<Integer,Integer> eldest){return size()>cap;} }`,
  ),
  trap(
    "comparator chain",
    "Person getName getAge",
    "",
    `List<Person> ps=new ArrayList<>(List.of(new Person("b",1),new Person("a",1))); ps.sort(Comparator.comparingInt(Person::getAge).thenComparing(p->p.getName())); Collections.sort(ps,(x,y)->x.getAge()-y.getAge());
     System.out.println(Collections.max(ps,Comparator.comparing(p->p.getName())).getName());`,
    `class Person { String n; int a; Person(String n,int a){this.n=n;this.a=a;}
  String getName(){return n;}
  int getAge(){return a;} }`,
  ),
  trap(
    "grouping",
    "Sale region amount",
    "",
    `var by=Stream.of(new Sale("n",1),new Sale("n",2)).collect(Collectors.groupingBy(s->s.region(),TreeMap::new,Collectors.summingInt(s->s.amount())));
     System.out.println(by);
     System.out.println(Stream.of(new Sale("a",1)).collect(Collectors.toMap(s->s.region(),s->s.amount())));`,
    `class Sale { String r; int v; Sale(String r,int v){this.r=r;this.v=v;}
  String region(){return r;}
  int amount(){return v;} }`,
  ),
  trap(
    "record in generic logger",
    "Util show",
    "",
    `System.out.println(Util.show(new Cell(1)));`,
    `record Cell(int row){}
class Util { static <T> String show(T item){ return String.format("%s",item); } }`,
  ),
  trap(
    "future wraps exception",
    "args",
    "",
    `try{ java.util.concurrent.CompletableFuture.supplyAsync(()->{ if(args.length==0) throw new Boom(); return 1; }).join(); }catch(Exception e){ System.out.println(e.getMessage()); }`,
    `class Boom extends RuntimeException {}`,
  ),
  trap(
    "optional chain",
    "User manager title",
    "",
    `System.out.println(Optional.of(new User()).flatMap(u->u.manager()).map(u->u.title()).orElseGet(()->new User().title()));`,
    `class User { User boss;
  Optional<User> manager(){return Optional.ofNullable(boss);}
  String title(){return "t";} }`,
  ),
  trap(
    "solution named like library methods",
    "Solution",
    "",
    `Solution s=new Solution(); s.merge(new HashMap<>());
     System.out.println(s.max(new int[]{1})+" "+s.sum(List.of(1))+s.split("a,b")+s.matches("a"));`,
    `class Solution { int max(int[] xs){return Arrays.stream(xs).max().getAsInt();}
  int sum(List<Integer> xs){return xs.stream().mapToInt(x->x).sum();}
  List<String> split(String s){return Arrays.stream(s.split(",")).map(p->p.split(";")[0].trim()).filter(p->p.matches("a")).toList();}
  boolean matches(String s){return s.chars().mapToObj(c->""+c).anyMatch(t->t.matches("9."));}
  void merge(Map<String,Integer> m){m.merge("a",1,Integer::sum);} }`,
  ),
  trap(
    "treemap intervals",
    "Span",
    "",
    `TreeMap<Integer,Span> m=new TreeMap<>(); m.put(1,new Span(1,4)); m.merge(1,new Span(0,9),(a,b)->a.length()>b.length()?a:b);
     System.out.println(m.floorEntry(2).getValue().length()+m.headMap(3).values().iterator().next().length()+"ab".length()); m.forEach((k,v)->System.out.println(v.length())); PriorityQueue<Span> pq=new PriorityQueue<>((a,b)->b.length()-a.length());`,
    `class Span { int lo,hi; Span(int lo,int hi){this.lo=lo;this.hi=hi;}
  int length(){return hi-lo;} }`,
  ),
  trap(
    "immutable set of duplicates",
    "args",
    "",
    `try{ Set.of(new Key(1),new Key(1)); }catch(IllegalArgumentException e){ System.out.println(e.getMessage()); }`,
    `record Key(int k){}`,
  ),
  trap(
    "append and concat assign",
    "Quiet",
    "",
    `String s=""; s+=new Tag(1);
     System.out.println(new StringBuilder(s).append(new Tog(2)).append(new Quiet(1).k()));
     System.out.println(Arrays.deepToString(new Tug[][]{{new Tug(1)}}));`,
    `record Tag(int k){}
record Tog(int k){}
record Tug(int k){}
record Quiet(int k){}`,
  ),
  trap(
    "iterate and reduce",
    "Vec plus step norm",
    "",
    `System.out.println(Stream.iterate(new Vec(0),v->v.step()).limit(3).reduce(new Vec(0),(a,b)->a.plus(b)).norm());
     System.out.println(IntStream.range(0,2).mapToObj(i->new Vec(i)).collect(Collectors.toList()).get(1).norm()); var all=new ArrayList<Vec>(); all.add(new Vec(1)); all.removeIf(v->v.norm()>1);
     System.out.println(all.toArray(new Vec[0])[0].norm());`,
    `class Vec { int x; Vec(int x){this.x=x;}
  Vec plus(Vec o){return new Vec(x+o.x);}
  Vec step(){return new Vec(x+1);}
  int norm(){return x;} }`,
  ),
  trap(
    "printed subclass",
    "Bag fill",
    "",
    `System.out.println(new Bag().fill());`,
    `record Gem(int carat){}
class Bag extends ArrayList<Gem> { Bag fill(){add(new Gem(1));return this;} }`,
  ),
  trap(
    "plain object handed on",
    "leak Solution kind solve",
    "",
    `Token t=new Token(); Solution s=new Solution();
     System.out.println(Solution.kind(t)+Solution.kind(new Self().leak())+s.solve());`,
    `class Token {}
class Self { Object leak(){return this;} }
class Solution { static String kind(Object o){ return (""+o).replaceAll("@.*",""); }
  int solve(){return 1;} }`,
  ),
  trap(
    "type arguments are passed to a superclass",
    "Cat purr measure",
    "",
    `Mine mine = new Mine(); say(mine.measure() + " " + mine.first().size() + mine.b.size() + mine.second().purr());`,
    `class Two<A, B> { A a; B b; A first() { return a; } B second() { return b; } }
     class Flip<X, Y> extends Two<Y, X> { }
     class Cat { int purr() { return 1; } int size() { return 2; } }
     class Mine extends Flip<Cat, List<Cat>> {
       int measure() { a = List.of(); b = new Cat(); return a.size() + first().size() + b.purr() + second().size(); }
     }`,
  ),
  trap(
    "overloads spell different results alike",
    "Cat",
    "",
    `Cats<List<String>> cats = new Cats<>(); cats.v = new Cat(); cats.w = List.of();
     int sum = cats.get("").size() + cats.get(1).size() + cats.pick(List.of(List.of())).size();
     say("" + sum);`,
    `class Cat { int size() { return 1; } }
     class Box<T> { T v; T get(int i) { return v; } <T> T pick(List<T> l) { return l.get(0); } T pick(int i) { return v; } }
     class Cats<T> extends Box<Cat> { T w; T get(String s) { return w; } }`,
  ),
];
