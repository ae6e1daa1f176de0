const trap = (id: string, gone: string, code: string, options?) => ({
  id,
  gone: gone.split(" "),
  code: `#include <stdio.h>\n${code}\n`,
  options,
});

export const traps = [
  trap(
    "macros that declare, nest and are variadic",
    "total cursor limit amount format step",
    `#define EACH(cursor, limit) for (int cursor = 0; cursor < (limit); cursor++)
#define SAY(format, ...) printf(format, ##__VA_ARGS__)
#define ADD(amount) do { int step = (amount); total += step; } while (0)
#define LOCAL int
int main(void) {
  LOCAL total = 0;
  EACH(cursor, 4) { EACH(limit, cursor) ADD(limit + 1); }
  SAY("sum "); SAY("%d\\n", total);
}`,
  ),
  trap(
    "an argument that is a member in one place and a variable in another",
    "box other",
    `#include <stddef.h>
struct pair { int left, right; };
#define COPY(target, name) target.name = name
#define GET(target, name) target.name
int main(void) {
  int left = 2, other = 3; struct pair box;
  COPY(box, left); GET(box, right) = other;
  printf("%d %d %d\\n", box.left, box.right, (int) offsetof(struct pair, right));
}`,
  ),
  trap(
    "X macros, two-level quoting and rival definitions",
    "plain",
    `#define COLORS(X) X(red) X(green)
#define DEFINE(name) static int name##_value = sizeof #name;
#define QUOTE_(x) #x
#define QUOTE(x) QUOTE_(x)
#define ALIAS target
#ifdef NEVER
#define TRACE(x)
#else
#define TRACE(x) printf("%s=%d\\n", #x, x)
#endif
COLORS(DEFINE)
int main(void) {
  int target = 1, traced = red_value + green_value, plain = ALIAS;
  TRACE(traced); printf("%s %d\\n", QUOTE(ALIAS), plain);
}`,
  ),
  trap(
    "branches that split a statement",
    "scale input extra outcome retired",
    `#ifdef WIDE
static long scale(long input, int extra) {
#else
static int scale(int input) {
#endif
  return input *
#if defined(WIDE)
    extra
#elif 0
    input
#else
    3
#endif
  ;
}
#if 0
int retired(int input) { return scale(input); }
it's not even code
#endif
int main(void) { int outcome = scale(2); printf("%d\\n", outcome); }`,
  ),
  trap(
    "a declaration in a branch that is not compiled",
    "level",
    `int level = 4;
int show(int level) {
  {
#ifdef NEVER
    int level = 1;
#endif
    return level;
  }
}
int main(void) { printf("%d %d\\n", show(2), level); }`,
  ),
  trap(
    "implicit int and calls before any declaration",
    "twice pick counter number first second which",
    `static counter = 2;
char *pick(first, second, which) char *first, *second; { return which ? second : first; }
main() { printf("%d %s\\n", twice(counter), pick("a", "b", 1)); return 0; }
twice(number) { return number * 2; }`,
  ),
  trap(
    "attributes and asm that name functions",
    "release slot guard width source copied",
    `static void release(int *slot) { printf("released %d\\n", *slot); }
int original(void) { return 7; }
int twin(void) __attribute__((alias("original")));
int labelled(void) __asm__("original");
int main(void) {
  enum { SIZE = 16 };
  long width = 3, source = 5, copied;
  __attribute__((cleanup(release), aligned(sizeof(width)))) int guard = twin() + labelled();
  __asm__ volatile("" : [out] "=r"(copied) : "0"(source));
  printf("%ld\\n", copied);
}`,
  ),
  trap(
    "GNU and C11 constructs",
    "rest count sum value mirror table inner kind grid row handler number_t",
    `#include <stdarg.h>
typedef int number_t;
static int add(int count, ...) {
  va_list rest; va_start(rest, count); int sum = 0;
  while (count--) sum += *va_arg(rest, number_t *);
  va_end(rest); return sum;
}
int main(void) {
  number_t value = 3, grid[2][3] = {[1][0 ... 2] = 4};
  __typeof__(value) mirror = ({ int value = 2; value + 1; });
  void *table[] = {&&done};
  int inner(int kind) { switch (kind) { case 1 ... 3: return value; default: return 0; } }
  number_t (*row)[3] = grid;
  number_t (*handler)(int) = inner;
  _Static_assert(sizeof(value) == 4, "");
  printf("%d %d %d\\n", add(2, &value, &mirror), handler(row[1][0] - 2), _Generic(value, number_t: 1, default: 2));
  goto *table[0];
done:;
}`,
  ),
  trap(
    "tags, typedefs and forward references",
    "node link_t chain visitor visit start apply",
    `#include <time.h>
typedef struct node link_t;
typedef int visitor(link_t *);
struct node { struct node *next; struct chain { int size; } held; };
visitor visit;
int visit(link_t *node) { struct chain chain = node->held; return chain.size; }
int main(void) {
  struct tm start = {.tm_year = 5}; link_t node = {0, {start.tm_year}};
  visitor *apply = visit;
  { struct node { char tiny; } link_t; printf("%d ", (int) sizeof link_t); }
  printf("%d\\n", apply(&node));
}`,
  ),
  trap(
    "locals spelled like what the headers declare",
    "y1 index distance",
    `#include <math.h>
#include <string.h>
#include <time.h>
double shift = 1;
double distance(double y1, int index) { int time = index; return y1 + time + shift; }
int main(void) { printf("%.0f\\n", distance(1, 2)); }`,
  ),
  trap(
    "pragmas, dropped arguments and unused macros",
    "grand partial turn",
    `#define IGNORE(x)
#define UNUSED_GETTER() (grand + 1)
int grand;
int main(void) {
  int partial = 0;
#pragma omp parallel for reduction(+ : partial)
  for (int turn = 0; turn < 4; turn++) partial += turn;
  IGNORE(partial + grand);
  printf("%d\\n", partial);
}`,
  ),
  trap(
    "a companion that uses the code's macro",
    "square side",
    "#define AREA(side) square(side)\nint square(int side) { return side * side; }",
    {
      companions: ['int main(void) { int var0 = 3, func0 = 1; printf("%d\\n", AREA(var0) + func0); }'],
    },
  ),
  trap(
    "a function in capitals that is called above its definition",
    "DFS INIT start seen depth",
    `int main(void) {
  int start = 1, seen[4] = {0};
  INIT();
  printf("%d\\n", DFS(start, seen));
}
int INIT(void) { return 0; }
int DFS(int depth, int *seen) { return depth > 2 ? depth + *seen : DFS(depth + 1, seen); }`,
  ),
  trap(
    "prose in a dead branch",
    "twice input",
    `#if 0
this is not code, at all
#endif
int twice(int input) { return input * 2; }
int main(void) { printf("%d\\n", twice(2)); }`,
  ),
  trap(
    "a local label",
    "clip level",
    `int clip(int level) { __label__ out; if (level) goto out; level = 5; out: return level; }
int main(void) { printf("%d\\n", clip(0)); }`,
  ),
  trap(
    "a macro that is pushed and popped",
    "extra start",
    `#define MORE(x) (x + extra)
#pragma push_macro("MORE")
#undef MORE
#define MORE(x) x
#pragma pop_macro("MORE")
int main(void) { int extra = 2, start = 1; printf("%d\\n", MORE(start)); }`,
  ),
];
