import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, type Language, verify } from "faceoff-rename";
import { CONDITIONS } from "../test/support/conditions";
import type { Runner, Submission } from "../test/support/runner";
import { type Check, type Context, percent, readRows } from "./check";
import { Shares } from "./shares";

export interface Case {
  id: string;
  code: string;
  companions: string[];
  /** The name of the function that the row is about. */
  subject?: string;
  /** Makes the whole program. Default: the code and its companions, joined by line breaks. */
  assemble?(code: string, companions: string[]): Submission;
}

export interface Benchmark {
  name: string;
  language: Language;
  file: string;
  runner: Runner;
  /** Undefined leaves a row out. */
  toCase(row): Case | undefined;
  /** How many rows pass unrenamed, at least. It keeps a broken toolchain from making the check pass. */
  passing: number;
  leastShare?: number;
  leastSubjects?: number;
}

/** Every row that passes its own tests must still pass them under each condition, with another row as donor. */
export function behaviourCheck(benchmark: Benchmark): Check {
  const { name, language, file, runner, toCase, passing, leastShare = 0, leastSubjects = 0 } = benchmark;
  return {
    name,
    needs: runner.needs,
    async run(context) {
      const cases: Case[] = readRows(context, file).flatMap((row) => toCase(row) ?? []);
      const faults = new Map<Case, string>();
      const shares = { anonymous: new Shares(), confusing: new Shares() };
      const trials: { row: Case; condition: string; submission: Submission }[] = [];
      let subjects = 0;

      for (const [index, row] of cases.entries()) {
        try {
          const program = analyze(row.code, { language, companions: row.companions });
          const donor = donorFor(cases, index, language);
          for (const [condition, apply] of Object.entries(CONDITIONS)) {
            const result = apply(program, donor, { seed: index });
            const { ok, checks } = verify(program, result);
            if (!ok) faults.set(row, `${condition} does not verify: ${JSON.stringify(checks)}`);
            shares[condition]?.add(program, result);
            trials.push({ row, condition, submission: assemble(row, result) });
            if (condition === "anonymous" && lostSubject(row, result)) subjects++;
          }
        } catch (error) {
          faults.set(row, String(error));
        }
      }

      const outcomes = await runAll(
        context,
        runner,
        trials.map(({ submission }) => submission),
      );
      for (const [index, { row, condition }] of trials.entries()) {
        if (!outcomes[index].ok) faults.set(row, `${condition}: ${outcomes[index].stderr.slice(0, 600)}`);
      }
      // Only a row that failed needs its original run, to tell whether renaming is to blame.
      const suspects = [...faults.keys()];
      const originals = await runAll(
        context,
        runner,
        suspects.map((row) => assemble(row, row)),
      );
      const broken = suspects.filter((_, index) => originals[index].ok);
      const sound = cases.length - suspects.length + broken.length;

      const share = Math.min(shares.anonymous.share, shares.confusing.share);
      const subjectShare = subjects / cases.length;
      const subjectFigure = cases.some(({ subject }) => subject) ? `; subjects renamed ${percent(subjectShare)}` : "";
      return {
        ok: broken.length === 0 && sound >= passing && share >= leastShare && subjectShare >= leastSubjects,
        summary: `${broken.length} broken of ${sound} that pass; renamed: anonymous ${shares.anonymous}, confusing ${percent(shares.confusing.share)}${subjectFigure}`,
        details: (sound >= passing ? broken : suspects).map((row) => `${row.id} ${faults.get(row)}`),
      };
    },
  };
}

/** A later row that has names to give. */
export function donorFor(rows: { code: string }[], index: number, language: Language) {
  for (let step = 7; step < rows.length + 7; step++) {
    try {
      const donor = analyze(rows[(index + step) % rows.length].code, { language });
      if (donor.bindings.some(({ eligible }) => eligible)) return donor;
    } catch (error) {
      if (error.code !== "syntax") throw error;
    }
  }
  throw new Error("No row can be a donor");
}

function assemble(row: Case, { code, companions }): Submission {
  return row.assemble?.(code, companions) ?? { code: [code, ...companions].join("\n") };
}

function lostSubject({ subject }: Case, { renames, skipped }): boolean {
  const left = skipped.some(({ name, role }) => name === subject && role === "function");
  return !left && renames.some(({ from }) => from === subject);
}

async function runAll({ cache }: Context, runner: Runner, submissions: Submission[]) {
  if (!cache) return submissions.length > 0 ? runner.run(submissions) : [];
  mkdirSync(cache, { recursive: true });
  const markOf = (submission) => join(cache, createHash("sha256").update(JSON.stringify(submission)).digest("hex"));
  const unknown = submissions.filter((submission) => !existsSync(markOf(submission)));
  const outcomes = await runAll({ data: "" }, runner, unknown);
  for (const [index, { ok }] of outcomes.entries()) if (ok) writeFileSync(markOf(unknown[index]), "");
  return submissions.map((submission) => outcomes[unknown.indexOf(submission)] ?? { ok: true, stdout: "", stderr: "" });
}
