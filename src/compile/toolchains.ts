import { dirname, resolve } from "node:path";
import type { Language } from "../program/types";
import { publicTypeOf } from "./java";

/** One way to have a compiler check a text without running it. The file's name follows the arguments. */
export interface Attempt {
  readonly command: string;
  readonly args: readonly string[];
  readonly file: string;
  /** Written in place of the text. */
  readonly text?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** The user's flags go before the arguments, since what follows those is no longer the command's own. */
  readonly flagsFirst?: boolean;
}

/** A text compiles if any attempt succeeds. */
type Toolchain = (code: string, filename: string | undefined) => Attempt[] | Promise<Attempt[]>;

const PYTHON_CHECK = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

const TSC_FLAGS = [
  ...["--noEmit", "--pretty", "false", "--skipLibCheck", "--allowJs", "--strict", "false", "--jsx", "preserve"],
  ...["--target", "esnext", "--module", "esnext", "--moduleResolution", "bundler", "--moduleDetection", "force"],
];

const tsc = (file: string): Attempt => ({ command: "tsc", args: TSC_FLAGS, file });
const node = (file: string): Attempt => ({ command: process.execPath, args: ["--check"], file });

/** Headers are also looked for beside the user's file. */
function cCompiler(command: string, file: string): Toolchain {
  return (_, filename) => {
    const headers = filename === undefined ? [] : ["-iquote", dirname(resolve(filename))];
    return [{ command, args: ["-fsyntax-only", "-w", ...headers], file }];
  };
}

export const TOOLCHAINS: Readonly<Record<Language, Toolchain>> = {
  python: () => [{ command: "python3", args: ["-E", "-S", "-c", PYTHON_CHECK], file: "program.py", flagsFirst: true }],
  javascript: (_, filename) =>
    filename?.endsWith(".jsx") ? [tsc("program.jsx")] : [node("program.cjs"), node("program.mjs")],
  typescript: (_, filename) => {
    const extension = /(\.d)?\.[cm]?tsx?$/.exec(filename ?? "")?.[0];
    return (extension ? [extension] : [".ts", ".tsx"]).map((end) => tsc(`program${end}`));
  },
  // Annotation processors would run code.
  java: async (code) => [
    { command: "javac", args: ["-proc:none", "-encoding", "UTF-8"], file: `${await publicTypeOf(code)}.java` },
  ],
  // `list -export` compiles without linking, so a package needs no `main`. Nothing is downloaded.
  go: () => [
    { command: "go", args: ["list", "-export"], file: "program.go", env: { GOPROXY: "off", GOTOOLCHAIN: "local" } },
  ],
  ruby: () => [{ command: "ruby", args: ["-W0", "-c"], file: "program.rb" }],
  // PHP takes anything without an opening tag for HTML, and would pass it unread.
  php: (code) => [
    {
      command: "php",
      args: ["-n", "-d", "short_open_tag=0", "-l"],
      file: "program.php",
      text: /^\s*<|^#!|^[^"']*<\?(php|=)/i.test(code) ? code : `<?php ${code}`,
    },
  ],
  c: cCompiler("cc", "program.c"),
  cpp: cCompiler("c++", "program.cpp"),
};
