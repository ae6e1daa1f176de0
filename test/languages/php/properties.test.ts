import fc from "fast-check";
import { testProperties } from "../../support/language-suite";
import { phpRunner } from "../../support/runners/php";

const NAMES = ["a", "A", "item", "total", "walk", "step", "count", "list"];
const variable = fc.constantFrom(...NAMES).map((name) => `$${name}`);
const callables = fc.uniqueArray(fc.constantFrom("a", "item", "total", "walk", "step", "Other"), {
  minLength: 4,
  maxLength: 4,
});

/** Fills a template with arbitraries. */
const code = (strings, ...parts) => fc.tuple(...parts).map((values) => String.raw(strings, ...values));

const { expression, block } = fc.letrec((tie) => {
  const [expression, block] = [tie("expression"), tie("block")];
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      code`(${variable} ?? ${fc.nat(9)})`,
      code`(${expression} + 2 * ${expression})`,
      code`strlen("${variable}-{${variable}}")`,
      code`(fn(${variable}) => ${expression})(${expression})`,
      fc
        .tuple(fc.uniqueArray(variable, { minLength: 2, maxLength: 2 }), block, expression, expression)
        .map(
          ([[parameter, captured], body, result, argument]) =>
            `(function (${parameter}) use (&${captured}) { ${body} return ${result}; })(${parameter.slice(1)}: ${argument})`,
        ),
    ),
    statement: fc.oneof(
      { maxDepth: 2 },
      code`${variable} = ${expression} % 97;`,
      code`echo ${expression}, " ";`,
      code`global ${variable};`,
      code`foreach ([1, 2] as ${variable}) { ${block} }`,
    ),
    block: fc.array(tie("statement"), { maxLength: 3 }).map((statements) => statements.join(" ")),
  };
});

const routine = fc.tuple(variable, block, expression);
const programs = fc
  .tuple(callables, routine, routine, routine, block)
  .map(([[first, second, class_, method], ...rest]) => {
    const define = (name, [parameter, body, result]) => `function ${name}(${parameter}) { ${body} return ${result}; }`;
    return `<?php
      ${define(first, rest[0])}
      ${define(second, rest[1])}
      class ${class_} { ${define(method, rest[2])} }
      ${rest[3]}
      echo ${first}(1), " ", ${second}(${rest[1][0].slice(1)}: 2), " ", (new ${class_})->${method}(3);`;
  });

testProperties("php", phpRunner, programs);
