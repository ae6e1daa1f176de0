import {
  analyze,
  findTypeTargets,
  lexiconSuggester,
  makeCompletion,
  makeTypeItems,
  NAMINGS,
  rename,
  renameExternal,
  renameWith,
  tokenize,
  verify,
} from "faceoff-rename";
import { runner as javascriptRunner } from "../../test/support/runners/javascript";
import { pythonRunner } from "../../test/support/runners/python";
import { donorFor } from "../behaviour";
import { type Check, type Context, readRows } from "../check";

const suggester = lexiconSuggester();
const LEAST_TARGETS = 300;

const humanEval = (context: Context) =>
  readRows(context, "HumanEval.jsonl.gz").map((row) => ({
    id: row.task_id,
    code: row.prompt + row.canonical_solution,
    options: { language: "python", subject: row.entry_point, companions: [`${row.test}\ncheck(${row.entry_point})`] },
  }));

const cruxEval = (context: Context) =>
  readRows(context, "cruxeval.jsonl").map((row) => ({
    id: row.id,
    code: row.code,
    options: { language: "python", companions: [`assert f(${row.input}) == ${row.output}`] },
  }));

/** Rows 112 and 155 fail as they are, and 162 needs a package. */
const humanEvalJavaScript = (context: Context) =>
  readRows(context, "humaneval_js.jsonl.gz")
    .filter(({ task_id }) => !/\/(112|155|162)$/.test(task_id))
    .map((row) => ({
      id: row.task_id,
      code: row.prompt + row.canonical_solution,
      options: { language: "javascript", companions: [row.test] },
    }));

/** Runs whatever `variantsOf` makes of each row, as `[label, result]` pairs. All must pass the row's tests. */
function allPass(name: string, rowsOf, variantsOf, runner = pythonRunner): Check {
  return {
    name,
    needs: runner.needs,
    async run(context) {
      const rows = rowsOf(context);
      const trials: { id: string; code: string }[] = [];
      let renames = 0;
      for (const [index, row] of rows.entries()) {
        const options = { ...row.options, donor: donorFor(rows, index, row.options.language), suggester, seed: index };
        for (const [label, result] of await variantsOf(row.code, options)) {
          renames += result.renames.length;
          trials.push({ id: `${row.id} ${label}`, code: [result.code, ...result.companions].join("\n") });
        }
      }
      const outcomes = await runner.run(trials);
      const details = outcomes.flatMap(({ ok, stderr }, at) =>
        ok && !stderr.includes("Assertion failed") ? [] : `${trials[at].id}: ${stderr.slice(-400)}`,
      );
      const summary = `${details.length} broken of ${trials.length} programs from ${rows.length} rows; ${renames} names changed`;
      return { ok: details.length === 0 && renames > rows.length, summary, details };
    },
  };
}

const completions = (code, options) =>
  Promise.all(
    NAMINGS.map(async (naming) => {
      const { prefix, rest, ...result } = await makeCompletion(code, { ...options, naming });
      const original = await makeCompletion(code, { ...options, naming: "original" });
      const sameCut = prefix.split("\n").length === original.prefix.split("\n").length;
      if (!sameCut || !rest.trim() || !prefix.includes(`def ${result.entryPoint}(`))
        throw new Error(`Bad cut: ${prefix}`);
      return [naming, { ...result, code: prefix + rest }];
    }),
  );

const externals = (code, options) =>
  Promise.all(
    [
      { naming: "anonymous" },
      { naming: "confusing", ownNames: true },
      { naming: "confusing", control: true },
      { naming: NAMINGS[options.seed % NAMINGS.length], ownNames: true, comments: "strip" },
    ].map(async (variant) => [JSON.stringify(variant), await renameExternal(code, { ...options, ...variant })]),
  );

const perturbative = async (code, options) => [
  ["lexicon", await renameWith(code, { ...options, naming: "perturbative" })],
];

/** Prints the types that the variables named `probe<n>` are seen to hold, before each line and at each return. */
const traced = (code: string) => `
import json, sys
seen = {}
def look(frame, event, argument):
    if frame.f_code.co_filename != "row":
        return None
    for name, value in frame.f_locals.items():
        if name.startswith("probe"):
            seen.setdefault(name, set()).add(type(value).__name__)
    return look
row = compile(json.loads(${JSON.stringify(JSON.stringify(code))}), "row", "exec")
sys.settrace(look)
exec(row, {})
sys.settrace(None)
print()
print(json.dumps({name: sorted(types) for name, types in seen.items()}))
`;

const typeLabels: Check = {
  name: "type labels against run time",
  needs: pythonRunner.needs,
  async run(context) {
    const rows = [...humanEval(context), ...cruxEval(context)];
    const details: string[] = [];
    const probes = [];
    const items = [];
    for (const [index, { id, code, options }] of rows.entries()) {
      const program = analyze(code, options);
      const targets = findTypeTargets(program);
      if (targets.length === 0) continue;
      const probed = rename(program, new Map(targets.map(({ binding }, at) => [binding, `probe${at}`])));
      probes.push({ id, targets, code: traced([probed.code, ...probed.companions].join("\n")) });
      for (const naming of ["anonymous", "confusing", "perturbative"] as const) {
        for (const item of await makeTypeItems(program, {
          naming,
          donor: donorFor(rows, index, "python"),
          suggester,
        })) {
          if (!verify(program, item).ok || item.renames.length !== 1)
            details.push(`${id}: ${item.target.from} does not verify`);
          items.push(item.code);
        }
      }
    }

    const compiling = {
      code: `import json\nfor code in json.loads(${JSON.stringify(JSON.stringify(items))}): compile(code, "item", "exec")`,
    };
    const outcomes = await pythonRunner.run([...probes.map(({ code }) => ({ code })), compiling]);
    details.push(...outcomes.filter(({ ok }) => !ok).map(({ stderr }) => stderr.slice(-400)));
    let [observed, all] = [0, 0];
    for (const [index, { id, targets }] of probes.entries()) {
      const seen = outcomes[index].ok ? JSON.parse(outcomes[index].stdout.trim().split("\n").at(-1)) : {};
      for (const [at, { binding, type }] of targets.entries()) {
        const types = seen[`probe${at}`];
        all++;
        if (types) observed++;
        if (types && types.join() !== type)
          details.push(`${id}: ${binding.name} is labelled ${type}, but held ${types}`);
      }
    }
    const summary = `${details.length} faults; ${observed} of ${all} targets seen at run time; ${items.length} items verified and compiled`;
    return { ok: details.length === 0 && observed >= LEAST_TARGETS, summary, details };
  },
};

const stripping: Check = {
  name: "stripping comments on CodeSearchNet",
  async run(context) {
    const details: string[] = [];
    let rows = 0;
    for (const language of ["python", "javascript", "java", "go", "ruby", "php"] as const) {
      for (const [index, { code, docstring }] of readRows(context, `codesearchnet_${language}.jsonl.gz`).entries()) {
        const kept = await renameWith(code, { language, naming: "original" }).catch(() => undefined);
        if (!kept) continue;
        rows++;
        const stripped = await renameWith(code, { language, naming: "original", comments: "strip" }).catch(String);
        const isSound =
          typeof stripped !== "string" &&
          (language === "python"
            ? docstring.length < 30 || !stripped.code.includes(docstring)
            : tokenize(stripped.code, { language }).join() === tokenize(code, { language }).join());
        if (!isSound) details.push(`${language} row ${index} ${typeof stripped === "string" ? stripped : ""}`);
      }
    }
    return { ok: details.length === 0, summary: `${details.length} faults in ${rows} rows`, details };
  },
};

export const checks = [
  allPass("completions of HumanEval", humanEval, completions),
  allPass("external identifiers in HumanEval", humanEval, externals),
  allPass("external identifiers in CRUXEval", cruxEval, externals),
  allPass("external identifiers in HumanEval-X JavaScript", humanEvalJavaScript, externals, javascriptRunner),
  allPass("perturbative naming of CRUXEval", cruxEval, perturbative),
  typeLabels,
  stripping,
];
