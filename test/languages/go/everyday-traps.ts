import { trap } from "./traps";

/** Libraries that print the name of a type, and methods that no library calls. */
export const EVERYDAY_TRAPS = [
  trap(
    "exported names are spelled like the keys of standard types",
    "fmt, image, net/url, sort",
    `const Slot = 1\nvar Query = "q"`,
    `X, Y := 1, 2
fmt.Println([]image.Point{{X: Y, Y: X}}, url.Values{Query: nil}, sort.IntSlice{Slot: 7})`,
    "",
  ),
  trap(
    "values are boxed by results, assignments and generic functions",
    "fmt",
    `${["passed", "returned", "assigned", "inferred", "kept"]
      .map((name) => `type ${name} int\nfunc (${name}) String() string { return "<>" }`)
      .join("\n")}
func pass() (int, passed) { return 1, 2 }
func give() (int, returned) { return 1, 2 }
func relay() (int, any) { return give() }
func fetch() (assigned, bool) { return 1, true }
func show[Item any](item Item) { fmt.Println(item) }`,
    `fmt.Println(pass())
fmt.Println(relay())
var old any
old, fresh := fetch()
var shower func(inferred) = show
shower(1)
fmt.Println(old, fresh, kept(1).String())`,
    "passed returned assigned inferred kept",
  ),
  trap(
    "generic stack",
    "fmt, strconv",
    `type Stack[T any] struct{ items []T }
func (s *Stack[E]) Push(v E) { s.items = append(s.items, v) }
func (s *Stack[T]) Pop() T { v := s.items[0]; return v }
type job struct{ id int }
func (j job) Label() string { return strconv.Itoa(j.id) }`,
    `s := Stack[job]{}; s.Push(job{2}); fmt.Println(s.Pop().Label())`,
    "Stack Push Pop job Label",
  ),
  trap(
    "misfit through interface",
    "fmt",
    `type shape interface{ area() int }
type meters int
func (m meters) area() int { return int(m) }`,
    `var s shape = meters(2); fmt.Printf("%s\\n", s)`,
    "shape",
  ),
  trap(
    "misfit through error",
    "fmt",
    `type code string
func (c code) Error() string { return string(c) }`,
    `var err error = code("x"); fmt.Printf("%d\\n", err)`,
    "err",
  ),
  trap(
    "misfit through wrapper",
    "fmt",
    `type level int
type quiet int
func note(format string, rest ...any) { fmt.Printf("> "+format+"\\n", rest...) }`,
    `note("%s %d", level(1), quiet(2))`,
    "quiet note",
  ),
  trap(
    "misfit spread",
    "fmt",
    `type level int
func note(rest ...any) { fmt.Printf("%s\\n", rest...) }`,
    `note(level(1))`,
    "note",
  ),
  trap(
    "misfit const format",
    "fmt",
    `type level int
const layout = "%s\\n"`,
    `fmt.Printf(layout, level(1))`,
    "layout",
  ),
  trap(
    "misfit in field",
    "fmt",
    `type level int
type row struct{ V any }`,
    `fmt.Printf("%s\\n", row{level(1)})`,
    "row",
  ),
  trap(
    "misfit nested pointer",
    "fmt",
    `type node struct{ name string; next *node }`,
    `fmt.Printf("%s\\n", node{name: "a"})`,
    "",
  ),
  trap(
    "misfit generic",
    "fmt",
    `type level int
func show[T any](v T) { fmt.Printf("%s\\n", v) }`,
    `show(level(1))`,
    "show",
  ),
  trap("misfit p", "fmt", `type pt struct{ x int }`, `fmt.Printf("%p\\n", pt{1})`, ""),
  trap("misfit w", "fmt", `type pt struct{ x int }`, `fmt.Println(fmt.Errorf("%w", pt{1}))`, ""),
  trap("extra without verbs", "fmt", `type pt struct{ x int }`, `fmt.Printf("value: ", pt{1})`, ""),
  trap(
    "concatenated format",
    "fmt",
    `type pt struct{ x int }
type other int`,
    `fmt.Printf("%d "+"%T\\n", other(1), pt{1})`,
    "other",
  ),
  trap(
    "json marshal error",
    "fmt, errors, encoding/json",
    `type temp float64
func (t temp) MarshalJSON() ([]byte, error) { return nil, errors.New("no") }`,
    `_, err := json.Marshal(temp(1)); fmt.Println(err)`,
    "err",
  ),
  trap(
    "json unsupported",
    "fmt, encoding/json",
    `type hook func()`,
    `_, err := json.Marshal(struct{ H hook }{}); fmt.Println(err)`,
    "err",
  ),
  trap(
    "context key printed",
    "fmt, context",
    `type ctxKey struct{}`,
    `fmt.Println(context.WithValue(context.Background(), ctxKey{}, "v"))`,
    "",
  ),
  trap(
    "sscan error",
    "fmt",
    `type pt struct{ x int }`,
    `var p pt; _, err := fmt.Sscan("1", &p); fmt.Println(err)`,
    "err",
  ),
  trap(
    "slices sort",
    "fmt, sort, slices, cmp",
    `type span struct{ lo, hi int }
func (s span) Width() int { return s.hi - s.lo }
func (s span) Compare(o span) int { return cmp.Compare(s.Width(), o.Width()) }`,
    `xs := []span{{1, 5}, {1, 2}}; slices.SortFunc(xs, span.Compare); sort.Slice(xs, func(i, j int) bool { return xs[i].Width() < xs[j].Width() }); ys := slices.Clone(xs); fmt.Println(ys[0].Width(), slices.MaxFunc(xs, span.Compare).Width())`,
    "span Width",
  ),
  trap(
    "fitting verbs through wrappers",
    "fmt, strings, errors",
    `type celsius float64
type name string
type id int
func logf(format string, rest ...any) { fmt.Printf(format, rest...) }`,
    `logf("%.1f %s %03d\\n", celsius(1), name("a"), id(2)); fmt.Printf("%s %d\\n", strings.ToUpper("a"), len("a")); fmt.Printf("%v %s\\n", id(1), errors.New("x"))`,
    "celsius name id logf",
  ),
  trap(
    "misfit pointer receiver",
    "fmt",
    `type level int
func (l *level) String() string { return "l" }`,
    `fmt.Printf("%s\\n", level(1))`,
    "",
  ),
  trap(
    "misfit table",
    "fmt",
    `type level int
type unused int`,
    `for _, layout := range []string{"%s\\n", "%d\\n"} { fmt.Printf(layout, level(unused(1))) }`,
    "unused",
  ),
  trap(
    "everyday names",
    "fmt, sort, os",
    `type dog struct{}
func (d dog) Name() string { return "rex" }
func (d dog) Len() int { return 1 }`,
    `pack := []dog{{}}; sort.Slice(pack, func(i, j int) bool { return false }); fmt.Fprintln(os.Stdout, pack[0], pack[0].Name(), pack[0].Len())`,
    "dog Name Len",
  ),
  trap(
    "variables are named like predeclared values",
    "fmt",
    `type word string
func (w word) twice() word { return w + w }
type mark int
func (mark) String() string { return "<>" }`,
    `true, nil := word("a"), mark(1)
fmt.Println(true.twice(), nil)`,
    "twice word mark",
  ),
];
