import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execaSync } from "execa";
import { readRows } from "../conformance/check";
import { hazardsOf } from "../test/support/hazards";

const modules = fileURLToPath(new URL("node_modules", import.meta.url));
const output = (command: string, ...args: string[]) => execaSync(command, args, { reject: false, all: true }).all ?? "";
const read = (folder: string, names: string) =>
  names.split(" ").flatMap((name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : []));

const solution = (row) => `${row.prompt}\n${row.canonical_solution}`;
const SMALL = {
  typescript: ["mbtsp.jsonl.gz", solution],
  c: ["mceval_c.jsonl", solution],
  cpp: ["humaneval_cpp.jsonl.gz", solution],
};

/** A few rows are whole bundles, which would outweigh all the functions. */
const LONGEST_SMALL = 10_000;

/** Single functions from the data sets or, without those, the small test programs. */
export function smallInputs(language: string, data: string): string[] {
  if (!existsSync(data)) return hazardsOf(language).flatMap(({ code, ext }) => (ext ? [] : code));
  const [file, codeOf] = SMALL[language] ?? [`codesearchnet_${language}.jsonl.gz`, (row) => row.code];
  return readRows({ data }, file)
    .map(codeOf)
    .filter((code) => code.length <= LONGEST_SMALL);
}

/** Whole files of real projects, from the peers' folder and the installed toolchains. Those that are missing are left out. */
export const LARGE_INPUTS: Record<string, () => string[]> = {
  python: () =>
    read(output("python3", "-c", "import os; print(os.path.dirname(os.__file__))"), "tarfile.py mailbox.py difflib.py"),
  javascript: () => read(modules, "jquery/dist/jquery.js underscore/underscore-umd.js"),
  typescript: () => read(`${modules}/rxjs/src/internal`, "ajax/ajax.ts testing/TestScheduler.ts Observable.ts"),
  java() {
    const home = /java\.home = (.*)/.exec(output("java", "-XshowSettings:properties", "-version"))?.[1];
    const paths = ["java/math/BigDecimal.java", "java/time/format/DateTimeFormatterBuilder.java"];
    return existsSync(`${home}/lib/src.zip`)
      ? paths.map((path) => output("unzip", "-p", `${home}/lib/src.zip`, `java.base/${path}`))
      : [];
  },
  go: () => read(`${output("go", "env", "GOROOT")}/src`, "net/http/server.go database/sql/sql.go"),
  ruby: () =>
    read(output("ruby", "-e", 'print RbConfig::CONFIG["rubylibdir"]'), "optparse.rb resolv.rb rdoc/parser/ruby.rb"),
  php: () =>
    read(
      "/usr/share/php",
      "Twig/Extension/CoreExtension.php PhpParser/ParserAbstract.php PhpParser/PrettyPrinter/Standard.php",
    ),
  c: () => read("/usr/share/doc/zlib1g-dev/examples", "gzlog.c gun.c enough.c"),
  cpp: () => read("/usr/src/googletest/googletest/src", "gtest.cc gtest-death-test.cc"),
};
