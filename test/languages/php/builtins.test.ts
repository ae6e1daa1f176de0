import { expect, test } from "vitest";
import { isBuiltin } from "../../../src/languages/php/builtins";
import { CONSTANT, fold } from "../../../src/languages/php/spaces";
import { FUNCTION, TYPE } from "../../../src/program/types";
import { exec } from "../../support/runner";
import { describeWith } from "../../support/toolchain";

describeWith(["php"], "the list of builtins", () => {
  test.each([
    ["get_defined_functions()['internal']", FUNCTION],
    ["[...get_declared_classes(), ...get_declared_interfaces()]", TYPE],
    ["array_keys(get_defined_constants(true)['standard'])", CONSTANT],
  ])("has every name in %s", async (expression, spaces) => {
    const { stdout } = await exec("php", ["-n", "-r", `echo implode(' ', ${expression});`]);
    const names = stdout.split(" ").filter((name) => !name.includes("\\"));
    expect(names.length).toBeGreaterThan(100);
    expect(names.filter((name) => !isBuiltin(fold(name, spaces), spaces))).toEqual([]);
  });
});
