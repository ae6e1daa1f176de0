import { analyze, isAlphaEquivalent, rename, renameAnonymous, renameConfusing, verify } from "faceoff-rename";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { CONDITIONS, hasWord } from "./conditions";
import { describeWith } from "./toolchain";

const SEED = 20270102;

/** The reason of each name that stays, by name. */
export function reasonsIn(code, options) {
  return Object.fromEntries(renameAnonymous(code, options).skipped.map(({ name, reason }) => [name, reason]));
}

/**
 * Runs trap programs, `{ id, code, gone, stdout?, ext?, options? }`, under every condition. Each must verify, print
 * `stdout` (without one, what the original prints) and lose the names in `gone`. Its donor is the next case.
 */
export function testTraps(title, language, runner, cases) {
  const optionsOf = ({ ext, options }) => ({ language, filename: ext && `case.${ext.replace(".", "")}`, ...options });
  const resultsOf = (trap, index) => {
    const next = cases[(index + 1) % cases.length];
    const donor = analyze(next.code, { ...optionsOf(next), companions: [] });
    return Object.values(CONDITIONS).map((condition) => condition(trap.code, donor, optionsOf(trap)));
  };
  const numbered = cases.map((trap, index) => [trap.id, trap, index]);

  describe(title, () => {
    test.each(numbered)("%s verifies and loses its names", (_id, trap, index) => {
      const results = resultsOf(trap, index);
      for (const result of results) expect(verify(trap.code, result, optionsOf(trap))).toMatchObject({ ok: true });
      expect(trap.gone.filter((name) => hasWord(results[0].code, name))).toEqual([]);
    });
  });

  describeWith(runner.needs, `${title}, run`, () => {
    let outcomes: Map<number, { submission; outcome }[]>;
    beforeAll(async () => {
      const runs = cases.flatMap((trap, index) => {
        const original =
          trap.stdout === undefined ? [{ code: trap.code, companions: trap.options?.companions ?? [] }] : [];
        return [...original, ...resultsOf(trap, index)].map(({ code, companions }) => ({
          index,
          submission: { ...trap, code: [code, ...companions].join("\n") },
        }));
      });
      const all = await runner.run(runs.map(({ submission }) => submission));
      outcomes = new Map(cases.map((_, index) => [index, []]));
      for (const [at, { index, submission }] of runs.entries())
        outcomes.get(index).push({ submission, outcome: all[at] });
    });

    test.each(numbered)("%s prints the same", (_id, trap, index) => {
      const stdout = trap.stdout ?? outcomes.get(index)[0].outcome.stdout;
      expect(stdout).not.toBe("");
      for (const { submission, outcome } of outcomes.get(index)) {
        expect(outcome, `${submission.code}\n${outcome.stderr}`).toMatchObject({ ok: true, stdout });
      }
    });
  });
}

/**
 * The properties of renaming, over an arbitrary of valid programs that print something. `programs` should draw names
 * from a small pool, so that they shadow each other and collide with the donor's, which is drawn the same way.
 */
export function testProperties(language, runner, programs, { checked = 60, run = 15 } = {}) {
  const options = { language };
  const holds = (property) =>
    fc.assert(fc.property(programs, programs, fc.nat(), property), { seed: SEED, numRuns: checked });
  const allResults = (code, donor, seed) =>
    Object.values(CONDITIONS).map((condition) => condition(code, donor, { language, seed }));

  describe(`generated ${language} programs`, () => {
    test("every condition verifies and is alpha-equivalent", () =>
      holds((code, donor, seed) => {
        for (const result of allResults(code, donor, seed)) {
          expect(verify(code, result.code, options)).toMatchObject({ ok: true });
          expect(isAlphaEquivalent(code, `\n${result.code}\n`, options)).toBe(true);
        }
      }));

    test("the inverse mapping restores the text, shorthands aside", () =>
      holds((code, donor, seed) => {
        if (analyze(code, options).sites.some(({ expansion }) => expansion)) return;
        for (const result of allResults(code, donor, seed)) {
          const before = analyze(code, options).bindings;
          const inverse = new Map(before.map(({ id, name }) => [id, name]));
          expect(rename(result.code, inverse, options).code).toBe(code);
        }
      }));

    test("anonymous naming forgets a confusing one", () =>
      holds((code, donor) => {
        const confused = renameConfusing(code, donor, options).code;
        expect(renameAnonymous(confused, options).code).toBe(renameAnonymous(code, options).code);
      }));
  });

  describeWith(runner.needs, `generated ${language} programs, run`, () => {
    test("print the same under every condition, and after any single renames that canRename allows", async () => {
      const samples = fc.sample(fc.tuple(programs, programs, fc.nat()), { seed: SEED, numRuns: run });
      const families = samples.map(([code, donor, seed]) => [
        code,
        ...allResults(code, donor, seed).map((result) => result.code),
        crowded(code, options),
      ]);
      const outcomes = await runner.run(families.flat().map((code) => ({ code })));
      for (const family of families) {
        const ours = outcomes.splice(0, family.length);
        expect(ours[0].stdout, family[0] + ours[0].stderr).not.toBe("");
        for (const [at, outcome] of ours.entries()) {
          expect(outcome, `${family[0]}\n${family[at]}\n${outcome.stderr}`).toMatchObject({
            ok: true,
            stdout: ours[0].stdout,
          });
        }
      }
    });
  });
}

/** Gives each binding another of the program's own names wherever that is allowed: the hardest test of conflicts. */
function crowded(code, options) {
  const program = analyze(code, options);
  const names = [...new Set(program.bindings.map(({ name }) => name))];
  const mapping = new Map();
  for (const binding of program.bindings.filter(({ eligible }) => eligible)) {
    const allowed = (name) => {
      try {
        return rename(program, new Map([...mapping, [binding, name]]));
      } catch (error) {
        if (error.code !== "conflict") throw error;
      }
    };
    const name = names.find((name) => name !== binding.name && allowed(name));
    if (name) mapping.set(binding, name);
  }
  return rename(program, mapping).code;
}
