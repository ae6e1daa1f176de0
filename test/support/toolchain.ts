import { describe, test } from "vitest";
import { isInstalled } from "./runner";

/** Tests that need outside commands. Where one is missing they are skipped, saying so; in CI they fail. */
export function describeWith(commands: string[], name: string, tests: () => void) {
  const missing = commands.filter((command) => !isInstalled(command));
  if (missing.length === 0) return describe(name, tests);
  const title = `${name} (needs ${missing.join(", ")})`;
  if (!process.env.CI) {
    console.warn(`Skipped: ${title}`);
    return describe.skip(title, tests);
  }
  return test(title, () => {
    throw new Error(`Not installed: ${missing.join(", ")}`);
  });
}
