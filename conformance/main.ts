// npm run conformance -- <data folder> [--only <pattern>] [--cache <folder>]
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { isInstalled } from "../test/support/runner";
import type { Check, Finding } from "./check";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" }, cache: { type: "string" } },
});
if (positionals.length !== 1) {
  console.error("Usage: npm run conformance -- <data folder> [--only <pattern>] [--cache <folder>]");
  process.exit(2);
}
const context = { data: resolve(positionals[0]), cache: values.cache };
const only = new RegExp(values.only, "i");
const counts = { passed: 0, failed: 0, skipped: 0 };

async function runCheck(check: Check, title: string): Promise<void> {
  const missing = (check.needs ?? []).filter((command) => !isInstalled(command));
  if (missing.length > 0 && !process.env.CI) {
    counts.skipped++;
    return console.log(`skip  ${title}: needs ${missing.join(", ")}`);
  }
  const started = performance.now();
  const {
    ok,
    summary,
    details = [],
  }: Finding = missing.length > 0
    ? { ok: false, summary: `needs ${missing.join(", ")}` }
    : await check.run(context).catch((error) => ({ ok: false, summary: error.stack }));
  counts[ok ? "passed" : "failed"]++;
  console.log(`${ok ? "ok  " : "FAIL"}  ${title}: ${summary} [${Math.round((performance.now() - started) / 1000)} s]`);
  for (const detail of details.slice(0, 20)) console.log(`      ${detail.replaceAll("\n", "\n        ")}`);
}

// Each file in suites/ exports its checks as `checks`.
for (const file of readdirSync(new URL("suites", import.meta.url)).filter((name) => name.endsWith(".ts"))) {
  const { checks } = await import(`./suites/${file}`);
  for (const check of checks) {
    const title = `${file.replace(".ts", "")}/${check.name}`;
    if (only.test(title)) await runCheck(check, title);
  }
}
console.log(`${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped`);
process.exitCode = counts.failed > 0 || counts.passed === 0 ? 1 : 0;
