import fc from "fast-check";

/** Few names, so that they shadow each other, and among them some that the headers and the conditions use. */
const POOL = ["a", "b", "item", "var0", "func0", "count", "Class0"];

/** Valid programs that print their variables. Each number of the arbitrary settles one choice. */
export function programs(language: "c" | "cpp") {
  return fc.array(fc.nat(), { minLength: 120, maxLength: 120 }).map((choices) => write(language === "cpp", choices));
}

function write(cpp: boolean, choices: number[]): string {
  let made = 0;
  const choose = <Item>(items: Item[]) => items[choices[made++ % choices.length] % items.length];
  const fresh = (taken: string[]) => choose(POOL.filter((name) => !taken.includes(name)));
  const [global, type] = [fresh([]), "unit"];
  const helper = fresh([global]);
  const sum = (visible: string[]) => `${choose([...visible, "1"])} + TWICE(${choose([...visible, "2"])})`;

  const block = (outer: string[], declared: string[], depth: number): string => {
    const name = fresh(declared);
    const others = outer.filter((other) => other !== name);
    const visible = [...others, name];
    const inner = fresh([]);
    const nested = (own: string[]) => block([...visible, ...own], own, depth + 1);
    const forms = [
      () => `{ ${nested([])} }`,
      () => `for (int ${inner} = 0; ${inner} < 2; ${inner}++) { ${nested([inner])} }`,
      () => `REPEAT(${inner}) { ${nested([inner])} }`,
      () => `{ extern int ${global}; ${nested([global])} }`,
      () => `{ struct { int ${inner}; } box = {${sum(visible)}}; printf("%d ", box.${inner}); }`,
      ...(cpp ? [() => `[&](int ${inner}) { ${nested([inner])} }(${sum(visible)});`] : []),
    ];
    const rest = depth < 2 ? `${choose(forms)()}\n${choose(forms)()}` : "";
    return `${choose(["int", type])} ${name} = ${sum(others)};\n${rest}\nprintf("%d ", ${sum(visible)});`;
  };

  const parameter = fresh([]);
  const [field, method] = [fresh([]), "compute"];
  const record = `struct Record { int ${field} = 3; int ${method}(int ${parameter}); };
int Record::${method}(int ${parameter}) { ${block([global, field, parameter], [parameter], 1)} return ${field}; }`;
  return `#include <stdio.h>
#define TWICE(${parameter}) (2 * (${parameter}))
#define REPEAT(turn) for (int turn = 0; turn < 2; turn++)
typedef int ${type};
int ${global} = 5;
int ${helper}(int ${fresh([])});
${cpp ? record : ""}
int main(void) { ${helper}(${cpp ? `Record().${method}(4)` : "4"}); ${block([global], [], 0)} }
int ${helper}(int ${parameter}) { ${block([global, parameter], [parameter], 1)} return 0; }
`;
}
