import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { exec, inFolder, type Outcome, onAllCores, type Runner } from "../runner";

/** Where Debian installs Go libraries, such as testify. */
const LIBRARIES = "/usr/share/gocode";
const BUILD_TIME = 900_000;
/** Such a program acts on being linked in, or knows its package's path, and so needs a binary of its own. */
const UNSHAREABLE = /^func init\(|^import "C"|\/\/go:linkname/m;

/**
 * Linking is what takes time, so programs become packages of one binary, which is then run once for each.
 * A program that has no `main` runs its tests. One that fails by chance can be given several `attempts`.
 */
export const goRunner: Runner = {
  needs: ["go"],
  async run(submissions) {
    const programs = submissions.map(({ code, attempts = 1 }, index) => ({
      code,
      attempts: Number(attempts),
      // As long as "main", which it stands in for in what the program prints.
      name: `q${index.toString(36).padStart(3, "0")}`,
      shared: !UNSHAREABLE.test(code),
    }));
    const files = Object.fromEntries(programs.flatMap(filesOf));
    return inFolder(files, async (folder) => {
      const build = await builderIn(folder);
      const { stderr } = await build(["./..."]);
      const errorsOf = (name) =>
        stderr.split(/^# /m).filter((section) => section.includes(`${name}/`) || section.startsWith(name));
      const linked = programs.filter(({ name, shared }) => shared && errorsOf(name).length === 0);
      await writeFile(join(folder, "src/all.go"), dispatcher(linked.map(({ name }) => name)));
      const all = await build(["-o", join(folder, "all"), "all.go"]);

      return onAllCores(programs, async ({ name, shared, attempts }): Promise<Outcome> => {
        const errors = errorsOf(name);
        if (errors.length > 0) return { ok: false, stdout: "", stderr: errors.join("") };
        const built = shared ? all : await build(["-o", join(folder, name), `./${name}`]);
        if (!built.ok) return built;
        const run = () => exec(join(folder, shared ? "all" : name), [], { env: { PROGRAM: name } });
        let outcome = await run();
        while (!outcome.ok && --attempts > 0) outcome = await run();
        return { ...outcome, stdout: outcome.stdout.replaceAll(`${name}.`, "main.") };
      });
    });
  },
};

async function builderIn(folder: string) {
  // Without a go.mod, the compiler would hold the language to Go 1.21.
  const version = /go1\.\d+/.exec((await exec("go", ["version"])).stdout)[0];
  const options = {
    cwd: join(folder, "src"),
    env: { GO111MODULE: "off", GOPATH: `${folder}:${LIBRARIES}`, GOGC: "400" },
    timeout: BUILD_TIME,
  };
  return (args: string[]) =>
    exec("go", ["build", `-gcflags=q...=-lang=${version} -dwarf=false`, "-ldflags=-s -w", ...args], options);
}

function filesOf({ code, name, shared }): [string, string][] {
  if (!shared) return [[`src/${name}/program.go`, code]];
  const tests = [...code.matchAll(/^func (Test\w*)\(\w+ \*testing\.T\)/gm)].map(([, test]) => `{"${test}", ${test}}`);
  const entry =
    tests.length === 0 || /^func main\(/m.test(code)
      ? "func RunProgram_() { main() }"
      : `import testing_ "testing"
func RunProgram_() { testing_.Main(nil, []testing_.InternalTest{${tests.join(", ")}}, nil, nil) }`;
  return [
    [`src/${name}/program.go`, code.replace(/^package \w+/m, `package ${name}`)],
    [`src/${name}/entry.go`, `package ${name}\n${entry}\n`],
  ];
}

function dispatcher(names: string[]): string {
  return `package main
import "os"
${names.map((name) => `import "${name}"`).join("\n")}
func main() {
  map[string]func(){${names.map((name) => `"${name}": ${name}.RunProgram_`).join(", ")}}[os.Getenv("PROGRAM")]()
}
`;
}
