// The inputs to measure on. Never profile on them: that is what tuning-inputs.ts is for.
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { childrenOf } from "../src/syntax/babel";
import { babelParse, treeParser } from "./parsers";
import { FOLDERS, type Inputs, LONGEST_SMALL } from "./sources";

/** A folder, the source files of some projects in it, and the types of node that are functions. */
const PROJECTS = {
  python: [FOLDERS.pythonPackages, "{jinja2,werkzeug,click}/**/*.py", "function_definition"],
  javascript: [
    FOLDERS.modules,
    "{moment/moment,leaflet/dist/leaflet-src,handlebars/dist/handlebars,backbone/backbone}.js",
    "FunctionDeclaration FunctionExpression",
  ],
  typescript: [FOLDERS.modules, "{mobx,zod,immer}/src/**/*.ts", "FunctionDeclaration"],
  java: [FOLDERS.unpacked, "java.{xml,sql,naming}/**/*.java", "method_declaration"],
  go: [FOLDERS.go, "{debug,image,cmd/link}/**/*.go", "function_declaration method_declaration"],
  ruby: [FOLDERS.ruby, "bundler/**/*.rb", "method singleton_method"],
  php: [FOLDERS.php, "{Composer,Monolog}/**/*.php", "method_declaration"],
  c: [FOLDERS.modules, "tree-sitter/vendor/tree-sitter/lib/src/*.c", "function_definition"],
  cpp: [FOLDERS.unpacked, "re2/re2/*.cc", "function_definition"],
};
const TESTS = ["**/{test,tests,testdata}/**", "**/*[._]test.*"];

const LARGE_COUNT = 6;
const SMALL_COUNT = 600;
/** As in CodeSearchNet. */
const FEWEST_LINES = 3;

/** The projects' largest files, and functions at even steps through all their files. */
export async function heldOutInputs(language: string): Promise<Inputs> {
  const [folder, pattern, functionTypes] = PROJECTS[language];
  const paths = globSync(pattern, { cwd: folder(), absolute: true, ignore: TESTS }).sort();
  if (paths.length === 0) throw new Error(`No ${language} inputs: install ${pattern} in ${folder()}`);
  const files = paths.map((path) => readFileSync(path, "utf8"));
  const functionsIn = await functionFinder(language, functionTypes.split(" "));
  const functions = files.flatMap(functionsIn).filter((code) => code.split("\n").length >= FEWEST_LINES);
  const step = Math.max(functions.length / SMALL_COUNT, 1);
  return {
    small: functions.filter((_, index) => index % step < 1),
    large: files.sort((one, other) => other.length - one.length).slice(0, LARGE_COUNT),
  };
}

/** Finds the outermost functions that are short enough. */
async function functionFinder(language: string, types: string[]): Promise<(code: string) => string[]> {
  const find = (code, node, spanOf, below) => {
    const [start, end] = spanOf(node);
    if (types.includes(node.type) && end - start <= LONGEST_SMALL) return [code.slice(start, end)];
    return below(node).flatMap((child) => find(code, child, spanOf, below));
  };
  if (language.endsWith("script")) {
    return (code) => find(code, babelParse(language, code), ({ start, end }) => [start, end], childrenOf);
  }
  const parser = await treeParser(language);
  return (code) => {
    const tree = parser.parse(code);
    const found = find(
      code,
      tree.rootNode,
      (node) => [node.startIndex, node.endIndex],
      (node) => node.namedChildren,
    );
    tree.delete();
    return found;
  };
}
