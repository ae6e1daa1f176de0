import fc from "fast-check";
import { testProperties } from "../../support/language-suite";
import { rubyRunner } from "../../support/runners/ruby";

// Every name is also a method, so a bare name is valid wherever it stands and parse order decides what it means.
const NAMES = ["amount", "base", "carry", "digit"];
const name = fc.constantFrom(...NAMES);
const twoNames = fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 2 });

const { statements } = fc.letrec((tie) => {
  const expression = tie("expression");
  const statements = tie("statements");
  const shape = (parts, write) => fc.tuple(...parts).map((values) => write(...values));
  return {
    expression: fc.oneof(
      { maxDepth: 2 },
      name,
      fc.nat(9).map(String),
      shape([name], (a) => `(${a} -1)`),
      shape([name, expression], (a, value) => `${a}(${value})`),
      shape([name, expression], (a, value) => `(${a}%(${value}.abs + 1)).to_i`),
      shape([name, expression], (a, value) => `(${a} = ${value})`),
      shape([name, expression, expression], (a, body, value) => `->(${a}) { ${body} }.call(${value})`),
      shape([name, expression], (a, value) => `Box.new.scale(${a}, by: ${value})`),
    ),
    statement: fc.oneof(
      { maxDepth: 3 },
      shape([expression], (value) => `puts(${value})`),
      shape([name, expression], (a, value) => `${a} = ${value}`),
      shape([name], (a) => `puts "#{${a}}" if (${a} = 3)`),
      shape([twoNames, statements], ([a, b], body) => `[1, 2].each do |${a}; ${b}|\n${b} = ${a}\n${body}\nend`),
      shape([statements], (body) => `1.times do\n${body}\nend`),
      shape([name, statements], (a, body) => `for ${a} in [4]\n${body}\nend`),
      shape([twoNames], ([a, b]) => `[5, 6] => [${a}, ${b}]`),
    ),
    statements: fc.array(tie("statement"), { minLength: 1, maxLength: 3 }).map((lines) => lines.join("\n")),
  };
});

// A name that is read while it is being assigned is nil; letting nil count as zero keeps every program valid.
const PRELUDE = `
class NilClass
  def -(other) = -other.to_i
  def %(other) = 0
  def abs = 0
end
class Box
  def scale(value, by: 1) = value.to_i * by.to_i
end
${NAMES.map((method, index) => `def ${method}(given = ${index}) = given.to_i + ${10 * index}`).join("\n")}
`;

const programs = fc
  .tuple(name, statements, statements)
  .map(([parameter, body, rest]) => `${PRELUDE}def work(${parameter})\n${body}\nend\n${rest}\nwork(7)\nputs "done"\n`);

testProperties("ruby", rubyRunner, programs, { checked: 40, run: 20 });
