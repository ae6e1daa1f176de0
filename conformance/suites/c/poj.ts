import { gccRunner, including } from "../../../test/support/runners/c";
import { behaviourCheck } from "../../behaviour";

const C_HEADERS = including("stdio.h stdlib.h string.h math.h ctype.h");
const CPP_HEADERS = `${C_HEADERS}${including("iostream iomanip string algorithm")}using namespace std;\n`;
const IS_CPP = /\b(?:cin|cout|bool|new|class|true|false)\b|\bstring \w/;

/** The programs have no tests and next to no `#include` lines, so they get the usual headers and are only compiled. */
export function pojCheck(language: "c" | "cpp", passing: number) {
  const flags = ["-fsyntax-only"];
  return behaviourCheck({
    name: `POJ-104 ${language === "c" ? "C" : "C++"}`,
    language,
    file: "poj104.jsonl.gz",
    runner: gccRunner(
      language === "c"
        ? { compiler: "gcc", language: "c", flags, prelude: C_HEADERS }
        : { compiler: "g++", language: "c++", flags, prelude: CPP_HEADERS },
    ),
    toCase: ({ label, index, code }) =>
      IS_CPP.test(code) === (language === "cpp") ? { id: `${label}/${index}`, code, companions: [] } : undefined,
    passing,
    // Each program's `main` counts, and stays.
    leastShare: 0.85,
  });
}
