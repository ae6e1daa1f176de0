import { hasAny, idOf, type Layout, required } from "./layout";

const CALL = "assert f(";

/** A function `f`, its arguments and its value. The harness spells out `f`, so that name stays. */
export const cruxEval: Layout = {
  codeField: "code",
  recognises: (row) => hasAny(row, "input", "output") && /^def f\(/m.test(`${row.code ?? "def f("}`),

  read(row) {
    const [code, input, output] = [required(row, "code"), required(row, "input"), required(row, "output")];
    const test = `${CALL}${input}) == ${output}`;
    return {
      layout: "CRUXEval",
      id: idOf(row.id, code),
      language: "python",
      code,
      companions: [test],
      comments: "keep",
      subject: "f",
      keepsSubject: true,
      follow: (renaming) => ({
        code: renaming.code(),
        input: renaming.companion(0, CALL.length, CALL.length + input.length),
        output: renaming.companion(0, test.length - output.length),
      }),
    };
  },
};
