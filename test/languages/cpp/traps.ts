const trap = (id: string, gone: string, code: string, options?) => ({
  id,
  gone: gone.split(" "),
  code: `#include <cstdio>\n${code}\n`,
  options,
});

export const traps = [
  trap(
    "class Solution with its tests",
    "Solution twoSum search numbers target",
    `#include <vector>
using namespace std;
class Solution {
public:
  int twoSum(vector<int>& numbers, int target) { return search(numbers, target) + this->search(numbers, 1); }
private:
  int search(vector<int>& numbers, int target) { return numbers.size() + target; }
};`,
    {
      companions: [
        `int main() { vector<int> v{1}; Solution s; auto* p = new Solution(); vector<Solution> all(1);
  printf("%d\\n", s.twoSum(v, 1) + p->twoSum(v, 2) + Solution().twoSum(v, 3) + all[0].twoSum(v, 4)); }`,
      ],
    },
  ),
  trap(
    "methods spelled like the library's",
    "Pile top pile anything Other describe",
    `#include <algorithm>
#include <vector>
struct Pile {
  using value_type = int;
  std::vector<int> items;
  void push_back(int item) { items.push_back(item); }
  int top() const { return items.back(); }
  int size() const { return 7; }
  int describe() const { return 1; }
};
struct Other { int describe() const { return 2; } };
template <class T> int measure(const T& anything) { return anything.size(); }
template <class T> int tell(const T& anything) { return anything.describe(); }
int main() {
  Pile pile; std::vector<int> source{4, 5};
  std::copy(source.begin(), source.end(), std::back_inserter(pile));
  printf("%d %d %d %d\\n", pile.top(), measure(pile), measure(source), tell(pile) + tell(Other{}));
}`,
  ),
  trap(
    "overrides, library bases and dependent bases",
    "Shape Square Failure Mixin Base helper area_twice",
    `#include <exception>
#include <vector>
int helper() { return 1; }
struct Shape { virtual int area() const { return 0; } int area_twice() const { return 2 * area(); } };
struct Square : Shape { int area() const { return 4; } };
struct Failure : std::exception { const char* what() const noexcept { return "failed"; } };
struct Row : std::vector<int> { int total() { return size() + helper(); } };
template <class T> struct Base { int helper() { return 20; } };
template <class T> struct Mixin : Base<T> { int both() { return helper() + this->helper(); } };
int main() {
  try { throw Failure(); } catch (const std::exception& error) { printf("%s ", error.what()); }
  printf("%d %d %d\\n", Square().area_twice(), Row().total(), Mixin<int>().both());
}`,
  ),
  trap(
    "members used before they are declared",
    "Meter later Unit reading fallback",
    `int later() { return 100; }
struct Meter {
  int first = later();
  Meter() : second{later()} {}
  int reading(int fallback = base()) { Unit unit{second}; return later() + unit.count + fallback; }
  static int base() { return 3; }
  int later() { return 1; }
  struct Unit { int count; };
  int second;
};
int main() { printf("%d\\n", Meter().reading() + later()); }`,
  ),
  trap(
    "specialisations, member types and out-of-line templates",
    "Traits Holder Inner pick fetch Key Chosen Elem",
    `#include <functional>
template <class Elem> struct Traits { using Chosen = char; static int pick() { return 1; } };
template <> struct Traits<int> { using Chosen = long; static int pick() { return 2; } };
template <class Elem> struct Traits<Elem*> : Traits<Elem> {};
template <class Elem> struct Holder { struct Inner; template <class U> Inner fetch(U); ~Holder(); };
template <class T> struct Holder<T>::Inner { typename Traits<T>::Chosen value; };
template <class T> template <class U> typename Holder<T>::Inner Holder<T>::fetch(U) { return {sizeof(U)}; }
template <class T> Holder<T>::~Holder() {}
template struct Holder<char>;
struct Key { int id; };
template <> struct std::hash<Key> { size_t operator()(const Key& key) const { return key.id; } };
int main() {
  printf("%d %d %d %d\\n", Traits<int*>::pick(), Traits<char>::pick(), (int) Holder<int>().fetch(1).value, (int) std::hash<Key>()({5}));
}`,
  ),
  trap(
    "names that the program prints",
    "unrelated",
    `#include <typeinfo>
namespace zoo { struct Animal { virtual ~Animal() {} }; struct Cat : Animal { Cat() { puts(__func__); } }; }
template <class Kind> void show(Kind) { puts(__PRETTY_FUNCTION__); }
int unrelated() { return 0; }
int main() { zoo::Cat cat; zoo::Animal& pet = cat; puts(typeid(pet).name()); show(cat); return unrelated(); }`,
  ),
  trap(
    "what the grammar misreads",
    "rows columns cells grid line alias member method Cell pointers callback spare limit",
    `#include <functional>
#include <vector>
using namespace std;
struct Cell {
  int weight = 2; int : 3;
  int doubled() const { return weight * 2; }
  operator const int*() const { return &weight; }
  int operator[](int at) const { return at; }
};
int sum(vector<int> cells = {}) { return cells.size(); }
int main() {
  int rows = 2, columns = 3, limit = 9;
  vector<int> cells(rows * columns), line(cells[0]);
  vector<vector<int>> grid(rows, vector<int>(columns));
  Cell (spare);
  Cell** pointers = new Cell*[rows];
  pointers[0] = &spare;
  const Cell& alias(**pointers);
  int Cell::*member = &Cell::weight;
  int (Cell::*method)() const = &Cell::doubled;
  function<int(int)> callback = [&](int at) { return rows < at && columns > (limit); };
  rows < columns || limit > rows;
  printf("%d %d %d %d\\n", sum(cells) + sum(), alias.*member + (pointers[0]->*method)(), callback(4), (int) grid[1].size());
}`,
  ),
  trap(
    "contest macros",
    "Edge edges total turn gcd relax",
    `#include <algorithm>
#include <vector>
using namespace std;
#define ll long long
#define rep(turn, count) for (int turn = 0; turn < (count); ++turn)
#define all(range) range.begin(), range.end()
#define pb push_back
struct Edge { ll cost; bool operator<(const Edge& other) const { return cost < other.cost; } ll relax() { return cost; } };
int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }
int main() {
  vector<Edge> edges; ll total = gcd(4, 6);
  rep(turn, 3) edges.pb({3 - turn});
  sort(all(edges));
  for (auto& edge : edges) total = total * 10 + edge.relax();
  printf("%lld\\n", total);
}`,
  ),
  trap(
    "namespaces, friends, enumerations and concepts",
    "outer inner version depth peek Vault Mode Small shrink Number",
    `#include <concepts>
namespace outer::inner { inline namespace version { int depth = 1; } enum class Mode { off, on }; }
namespace { int hidden = 2; }
struct Vault { friend int peek(Vault vault) { return vault.secret; } private: int secret = 3; };
template <class T> concept Small = requires(T item) { { item + 1 } -> std::integral; };
template <Small Number> Number shrink(Number item) requires (sizeof(Number) < 8) { return item - 1; }
int main() {
  int depth = 40;
  union { int whole; char part; };
  whole = 5;
  { using namespace outer::inner; printf("%d %d ", depth, (int) Mode::on); }
  printf("%d %d %d\\n", outer::inner::depth + hidden, peek(Vault{}), shrink(whole));
}`,
  ),
  trap(
    "forms that the grammar lacks",
    "Cell dispose cell size pointer alias left factor scaled slots corner",
    `template <class T> struct Cell { T x, y; ~Cell() { puts("gone"); } };
template <class T> void dispose(Cell<T>* cell) { cell->~Cell<T>(); }
int main() {
  int size = 2, *pointer(&size), factor = 3, slots = 4;
  int& alias(size);
  for (int at = 3; int left = at - 1; at--) printf("%d ", left);
  auto scaled = [factor{factor + 1}, &corner(alias)] { return factor * corner; };
  dispose(new Cell<int>{.x = 1, .y{size}});
  printf("%d %d\\n", scaled(), *pointer > 1 ? slots : 0);
}`,
  ),
  trap(
    "a class cannot take the name of a member that it inherits",
    "Middle Derived read",
    `int level = 1;
template <class T> struct Middle { int level = 3; };
template <class T> struct Derived : Middle<T> { int read() { return level * 10 + this->level; } };
int main() { printf("%d\\n", Derived<int>().read()); }`,
  ),
  trap(
    "functions in the names of types",
    "helper value",
    `template <class T> void show(T) { puts(__PRETTY_FUNCTION__); }
int helper(int value) { return value; }
void outer() { struct Local {}; show(Local{}); }
void maker() { show([] {}); }
int main() { outer(); maker(); return helper(0); }`,
  ),
  trap(
    "a function as a template argument that is printed",
    "unused",
    `template <auto F> void show(int unused) { puts(__PRETTY_FUNCTION__); }
void target() {}
int main() { show<target>(0); }`,
  ),
];
