/** A program whose `main` runs `body`, after the top-level `declarations`. */
export function trap(id: string, imports: string, declarations: string, body: string, gone: string) {
  const header = imports
    .split(",")
    .map((path) => `import ${path.includes('"') ? path : `"${path.trim()}"`}`)
    .join("\n");
  return {
    id,
    code: `package main\n${header}\n${declarations}\nfunc main() {\n${body}\n}\n`,
    gone: gone.match(/\S+/g) ?? [],
  };
}

const MANY = [..."abcdefghijklmnop"].map((letter) => `${letter}1`);

export const SCOPE_TRAPS = [
  trap(
    "many parameters share one type",
    "fmt",
    `type unit int\nfunc (own unit) half() unit { return own / 2 }
func total(${MANY.join(", ")} unit) unit { return ${MANY.join(".half() + ")} }`,
    `fmt.Println(total(${MANY.map((_, index) => index).join(", ")}))`,
    `half ${MANY.join(" ")}`,
  ),
  trap(
    "a signature does not see its parameters",
    "fmt",
    "type size int\nconst width = 2\nfunc grow(size size, width [width]int) (total size) { return size * 2 }",
    "fmt.Println(grow(3, [width]int{}))",
    "size width total grow",
  ),
  trap(
    "a short declaration reuses parameters and results",
    "fmt",
    "func pair(seed int) (kept int) {\n peek := func() int { return seed }\n seed, kept, fresh := 5, 6, 7\n kept += peek() + fresh\n return\n}",
    "fmt.Println(pair(1))",
    "seed kept fresh peek pair",
  ),
  trap(
    "a type switch's variable is named like a case's type",
    "fmt",
    "type token int",
    "var boxed any = token(1)\nswitch token := boxed.(type) {\ncase token:\n token, extra := token+1, 2\n fmt.Println(token, extra)\ndefault:\n fmt.Println(token)\n}",
    "token boxed extra",
  ),
  trap(
    "a repeated constant looks its names up anew",
    "fmt",
    "const base = 10",
    "const (\n base = base + iota\n second\n third\n)\nconst (low = 1; high = 2)\nvar (only = 3)\nfmt.Println(base, second, third, low, high, only)",
    "base second third low high only",
  ),
  trap(
    "a local type sees itself",
    "fmt",
    "var link = 1",
    "before := link\ntype link struct{ next *link }\nfmt.Println(before, link{&link{}}.next.next == nil)",
    "link before",
  ),
  trap(
    "predeclared words are redeclared",
    "fmt",
    "func make(count, times int) int { return count * times }",
    "true, nil := false, 3\nnew := func(given int) int { return given + nil }\nif ; !true { fmt.Println(make(2, 3), new(1)) }",
    "make true nil new count given",
  ),
  trap(
    "indexing looks like instantiation",
    "fmt",
    "type cursor struct{ at int }",
    "table := []func(int) int{func(given int) int { return -given }}\nhere, at := cursor{}, 0\nfmt.Println(table[here.at](4), table[at](5))",
    "table here given cursor",
  ),
  trap(
    "keys of arrays, generic maps and defined types",
    "fmt",
    "type set[Key comparable] map[Key]bool\ntype inner struct{ slot int }\ntype outer inner\ntype grid [2][]outer\nconst slot = 1",
    'word := "w"\nfmt.Println(set[string]{word: true}, [...]int{slot: 7}, grid{slot: {slot: {slot: slot}}})',
    "word set Key inner outer grid",
  ),
  trap(
    "keys of a type parameter's literal",
    "fmt",
    "func single[Table ~map[int]int](spot int) Table { return Table{spot: 1} }",
    "fmt.Println(single[map[int]int](4))",
    "single Table",
  ),
  trap(
    "a package is not named after its path",
    'fmt, math/rand/v2, . "strings"',
    "func Shout(word string) string { return ToUpper(word) }",
    'limit := 1\nfmt.Println(rand.IntN(limit), Shout("a"))',
    "limit word",
  ),
  trap(
    "a directive names a function",
    'fmt, _ "unsafe"',
    "//go:linkname clock runtime.nanotime\nfunc clock() int64\nfunc running() bool { return clock() > 0 }",
    "fmt.Println(running())",
    "running",
  ),
];

export const METHOD_TRAPS = [
  trap(
    "methods share names with fields and library methods",
    "fmt, strings",
    `type stack struct{ items []int }
type gauge struct{ depth int }
func (own *stack) Push(item int) *stack { own.items = append(own.items, item); return own }
func (own stack) depth() int { return len(own.items) }
func (own stack) Grow() int { return 1 }
func fresh() (*stack, gauge) { return &stack{}, gauge{4} }`,
    `pile, meter := fresh()
var text strings.Builder
text.Grow(1)
for _, each := range map[int][]*stack{1: {pile}} { each[0].Push(1).Push(2) }
fmt.Println(pile, pile.depth(), meter.depth, pile.Grow(), (*stack).Push(pile, 3))`,
    "Push stack gauge fresh",
  ),
  trap(
    "library interfaces are satisfied implicitly",
    "fmt, container/heap, errors",
    `type queue []int
func (own queue) Len() int { return len(own) }
func (own queue) Less(a, b int) bool { return own[a] < own[b] }
func (own queue) Swap(a, b int) { own[a], own[b] = own[b], own[a] }
func (own *queue) Push(item any) { *own = append(*own, item.(int)) }
func (own *queue) Pop() any { return nil }
func (own queue) Peek() int { return own[0] }
type fault struct{}
func (fault) Error() string { return "fault" }
func (fault) Is(error) bool { return true }
func fail() error { return fault{} }`,
    'waiting := &queue{3, 2}\nheap.Push(waiting, 1)\nfmt.Println(waiting.Peek(), errors.Is(fail(), errors.New("")))',
    "Peek queue fail waiting",
  ),
  trap(
    "a protocol is reached through a field, a generic call and an embedding",
    "fmt",
    `type hue int
func (hue) String() string { return "hue" }
type tone int
func (tone) String() string { return "tone" }
type core struct{}
func (core) String() string { return "core" }
func (core) spin() int { return 1 }
type shell struct{ core }
type paint struct{ Hue hue }
func show[Shown any](item Shown) { fmt.Println(item) }`,
    "const (\n dull tone = iota\n bright\n)\nshow(bright + 1)\nfmt.Println(paint{}, shell{}, shell{}.spin())",
    "spin shell paint show",
  ),
  trap(
    "interfaces in the text, named or not",
    "fmt",
    `type duck struct{}
func (duck) quack() int { return 1 }
func (duck) waddle() int { return 2 }
func (duck) rest() int { return 3 }
func move[Mover interface{ waddle() int }](mover Mover) int { return mover.waddle() }`,
    "_, quacks := any(duck{}).(interface{ quack() int })\nfmt.Println(quacks, move(duck{}), duck{}.rest())",
    "rest duck move quacks",
  ),
  trap(
    "values come back from generic code",
    "fmt, slices",
    `type rank int
func (own rank) twice() int { return int(own) * 2 }
func (own rank) Thrice() int { return int(own) * 3 }
type other int
func (other) twice() int { return 0 }
type box[Held any] struct{ held Held }
func (own box[Item]) Fetch() Item { return own.held }`,
    "top := slices.Max([]rank{1, 2})\nfmt.Println(top.twice(), top.Thrice(), box[other]{}.Fetch().twice())",
    "twice Fetch box Held Item",
  ),
  trap(
    "templates and reflection call by name",
    "fmt, os, reflect, text/template",
    `type page struct{}
type author struct{}
func (page) Author() author { return author{} }
func (author) Name() string { return "n" }
func (page) hidden() int { return 1 }
type aside struct{}
func (aside) Count() int { return 2 }`,
    `template.Must(template.New("").Parse("{{.Author.Name}}")).Execute(os.Stdout, page{})
fmt.Println(reflect.ValueOf(page{}).MethodByName("Author").IsValid(), page{}.hidden(), aside{}.Count())`,
    "hidden Count aside",
  ),
];

export const OBSERVER_TRAPS = [
  trap(
    "a wrong verb meets a value in an interface",
    "fmt",
    'type word string\ntype count int\nfunc show(item any) { fmt.Printf("%d\\n", item) }',
    'show(word("w"))\nshow(count(1))',
    "count show",
  ),
  trap(
    "a wrong verb names the part that it does not suit",
    "fmt",
    "type grade int\ntype label string\ntype report struct{ Grades []grade; Label label }",
    'fmt.Printf("%s\\n", report{[]grade{1}, "a"})',
    "label report",
  ),
  trap(
    "format verbs print types",
    "fmt",
    `type shown struct{ Part part }
type part int
type alias = []listed
type listed struct{}
type level int
type spare int
type quiet struct{ count int }`,
    'fmt.Printf("%v %#v %[4]T %[3]s\\n", quiet{}, shown{}, level(1), alias{})\nfmt.Printf("%d\\n", 1, spare(2))',
    "quiet alias",
  ),
  trap(
    "a type is printed through an interface and a wrapper",
    "fmt",
    `type sent struct{}
type unsent struct{ count int }
const layout = "%T\\n"
func report(items ...any) { fmt.Printf(layout, items...) }`,
    "report(sent{})\nlocal := unsent{1}\nfmt.Println(local.count)",
    "unsent report layout",
  ),
  trap(
    "reflection reads names",
    "fmt, reflect",
    "type named struct{ Part part }\ntype part int\ntype kinded int",
    "fmt.Println(reflect.TypeOf(named{}).Field(0).Type, reflect.TypeOf(named{}), reflect.TypeOf(kinded(1)).Kind())",
    "kinded",
  ),
  trap(
    "a recovered panic names types",
    "fmt",
    "type held int\ntype wanted int\ntype apart int",
    "defer func() { fmt.Println(recover()) }()\nvar boxed any = held(int(apart(1)))\n_ = boxed.(wanted)",
    "apart boxed",
  ),
  trap(
    "an unhashable key is named in a panic",
    "fmt",
    "type list []int",
    "defer func() { fmt.Println(recover()) }()\nseen := map[any]bool{}\nseen[list{}] = true",
    "seen",
  ),
  trap(
    "encoders name types and embedded fields",
    "fmt, encoding/json, encoding/xml",
    "type Tag string\ntype person struct{ Age int; Tag }\ntype note struct{ Body string }",
    `var who person
failure := json.Unmarshal([]byte(\`{"Age":"x"}\`), &who)
text, _ := xml.Marshal(note{})
fmt.Printf("%v %s %+v\\n", failure, text, who)`,
    "who failure text",
  ),
  trap(
    "functions are named by address and by caller",
    "fmt, reflect, runtime",
    `type worker struct{}
func (worker) labour() string { return caller() }
func caller() string { address, _, _, _ := runtime.Caller(1); return runtime.FuncForPC(address).Name() }
func passed() {}
func unrelated() int { return 1 }`,
    "fmt.Println(worker{}.labour(), runtime.FuncForPC(reflect.ValueOf(passed).Pointer()).Name(), unrelated())",
    "unrelated address",
  ),
];
