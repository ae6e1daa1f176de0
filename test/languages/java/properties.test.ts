import fc from "fast-check";
import { testProperties } from "../../support/language-suite";
import { javaRunner } from "../../support/runners/java";

/** Each is a field and a method of `Main`, so that it means something wherever no local shadows it. */
const POOL = ["a", "b", "c", "d", "var0", "func0"];
const CLASSES = ["Box", "Cell", "Class0"];

/** Writes a program from a list of choices. `locals` are the names that a new variable may not repeat. */
function program(choices: number[]): string {
  let next = 0;
  const pick = <Item>(items: Item[]) => items[choices[next++ % choices.length] % items.length];
  const fresh = (locals) => pick(POOL.filter((name) => !locals.includes(name)));

  const expression = (locals, depth) => {
    const name = fresh(locals);
    if (depth === 0 || !name) return pick(POOL);
    const inner = (visible = locals) => expression(visible, depth - 1);
    return pick([
      () => `(${inner()} + 3 * ${inner()})`,
      () => `${pick(POOL)}(${inner()})`,
      () => `Main.${pick(POOL)}`,
      () => `((IntUnaryOperator) ${name} -> ${inner([...locals, name])}).applyAsInt(${inner()})`,
      () => `((Object) ${pick(POOL)} instanceof Integer ${name} ? ${inner([...locals, name])} : ${pick(POOL)})`,
      () => `new ${pick(CLASSES)}().get(${inner()})`,
      () => {
        const parameter = pick(POOL);
        return `new ${pick(CLASSES)}() { int own(int ${parameter}) { return ${inner([parameter])}; } }.own(${inner()})`;
      },
    ])();
  };

  const statements = (locals, depth) => {
    const name = fresh(locals);
    if (depth === 0 || !name) return `System.out.println(${expression(locals, 2)});`;
    const inner = [...locals, name];
    return pick([
      () => `int ${name} = Main.${pick(POOL)} + ${next}; ${statements(inner, depth - 1)}`,
      () => `{ ${statements(locals, depth - 1)} } ${statements(locals, depth - 1)}`,
      () => `for (int ${name} : new int[] {${expression(locals, 1)}}) { ${statements(inner, depth - 1)} }`,
      () => `if (!((Object) ${pick(POOL)} instanceof Integer ${name})) return; ${statements(inner, depth - 1)}`,
    ])();
  };

  const members = POOL.map((name, index) => {
    const parameter = pick(POOL);
    return `static int ${name} = ${index + 2}; static int ${name}(int ${parameter}) { return ${parameter} * ${index + 2} + ${pick(POOL)}; }`;
  });
  const classes = CLASSES.map((name, index) => {
    const field = `${pick(["private", "protected"])} int ${pick(POOL)} = ${100 * index};`;
    return `static class ${name} { ${field} int get(int ${pick(POOL)}) { return ${pick(POOL)}; } }`;
  });
  return `import java.util.function.*;
public class Main {
  ${[...members, ...classes].join("\n  ")}
  public static void main(String[] args) { ${statements([], 4)} }
}`;
}

testProperties("java", javaRunner, fc.array(fc.nat(1000), { minLength: 80, maxLength: 80 }).map(program), { run: 12 });
