// The inputs to profile on.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readRows } from "../conformance/check";
import { hazardsOf } from "../test/support/hazards";
import { FOLDERS, type Inputs, LONGEST_SMALL } from "./sources";

const solution = (row) => `${row.prompt}\n${row.canonical_solution}`;
const SMALL = {
  typescript: ["mbtsp.jsonl.gz", solution],
  c: ["mceval_c.jsonl", solution],
  cpp: ["humaneval_cpp.jsonl.gz", solution],
};

const LARGE = {
  python: [FOLDERS.python, "tarfile.py mailbox.py difflib.py"],
  javascript: [FOLDERS.modules, "jquery/dist/jquery.js underscore/underscore-umd.js"],
  typescript: [() => `${FOLDERS.modules()}/rxjs/src/internal`, "ajax/ajax.ts testing/TestScheduler.ts Observable.ts"],
  java: [
    () => `${FOLDERS.unpacked()}/java.base/java`,
    "math/BigDecimal.java time/format/DateTimeFormatterBuilder.java",
  ],
  go: [FOLDERS.go, "net/http/server.go database/sql/sql.go"],
  ruby: [FOLDERS.ruby, "optparse.rb resolv.rb rdoc/parser/ruby.rb"],
  php: [
    FOLDERS.php,
    "Twig/Extension/CoreExtension.php PhpParser/ParserAbstract.php PhpParser/PrettyPrinter/Standard.php",
  ],
  c: [() => "/usr/share/doc/zlib1g-dev/examples", "gzlog.c gun.c enough.c"],
  cpp: [() => "/usr/src/googletest/googletest/src", "gtest.cc gtest-death-test.cc"],
};

/** Single functions from the data sets or, without those, the small test programs. */
export function smallInputs(language: string, data: string): string[] {
  if (!existsSync(data)) return hazardsOf(language).flatMap(({ code, ext }) => (ext ? [] : code));
  const [file, codeOf] = SMALL[language] ?? [`codesearchnet_${language}.jsonl.gz`, (row) => row.code];
  return readRows({ data }, file)
    .map(codeOf)
    .filter((code) => code.length <= LONGEST_SMALL);
}

/** Files that are not installed are left out. */
export function tuningInputs(language: string, data: string): Inputs {
  const [folder, names] = LARGE[language];
  const paths = names.split(" ").map((name) => join(folder(), name));
  return {
    small: smallInputs(language, data),
    large: paths.filter(existsSync).map((path) => readFileSync(path, "utf8")),
  };
}
