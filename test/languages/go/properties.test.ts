import fc from "fast-check";
import { testProperties } from "../../support/language-suite";
import { goRunner } from "../../support/runners/go";

/** All are declared at the top level as numbers, so that any of them can be read anywhere. */
const NAMES = ["a", "b", "Total", "len", "max", "var0"];
const name = fc.constantFrom(...NAMES);
const sum = fc.tuple(name, name, fc.nat(9)).map((terms) => terms.join(" + "));

const { block } = fc.letrec((tie) => ({
  block: fc.array(tie("statement"), { minLength: 1, maxLength: 3 }).map((statements) => statements.join("\n")),
  statement: fc.oneof(
    { maxDepth: 3 },
    sum.map((value) => `fmt.Println(${value})`),
    fc.tuple(name, sum).map(([target, value]) => `${target} = (${value}) % 97`),
    fc.tuple(name, name).map(([key, value]) => `fmt.Println(map[int]int{${key}: ${value}}, pair{a: ${key}}.twice())`),
    fc
      .tuple(name, sum, tie("block"), fc.nat(6))
      .map(
        ([own, value, body, form]) =>
          [
            `{\nfmt.Println(${own})\n${own} := ${value}\n${body}\nfmt.Println(${own})\n}`,
            `{\nvar ${own} = ${value}\n${own}, _ = ${own}+1, 0\n${body}\n}`,
            `if ${own} := ${value}; ${own}%2 == 0 {\n${body}\n} else {\nfmt.Println(${own})\n}`,
            `for _, ${own} := range []int{${value}} {\n${body}\nfmt.Println(${own})\n}`,
            `switch ${own} := any(${value}).(type) {\ncase int:\n${body}\nfmt.Println(${own})\n}`,
            `func(${own} int) {\n${body}\n}(${value})`,
            `fmt.Println(func() (${own} int) {\n${body}\n${own}++\nif step := 1; step > 0 {\nreturn\n}\nreturn 0\n}())`,
          ][form],
      ),
  ),
}));

const programs = fc.tuple(name, block, block).map(
  ([parameter, helper, main]) => `package main
import "fmt"
var ${NAMES.join(", ")} = ${NAMES.map((_, index) => index).join(", ")}
type pair struct{ a, b int }
func (own pair) twice() int { return own.a * 2 }
func helper(${parameter} int) {\n${helper}\n}
func main() {\n${main}\nhelper(3)\nfmt.Println(${NAMES.join(", ")})\n}
`,
);

testProperties("go", goRunner, programs);
