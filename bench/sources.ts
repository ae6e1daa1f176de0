// Where the real code is that the benchmark reads.
import { fileURLToPath } from "node:url";
import { execaSync } from "execa";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const output = (command: string, ...args: string[]) => execaSync(command, args, { reject: false }).stdout ?? "";

export const FOLDERS = {
  modules: () => here("node_modules"),
  unpacked: () => here(".sources"),
  pythonPackages: () => output(here(".venv/bin/python"), "-c", "import site; print(site.getsitepackages()[0])"),
  python: () => output("python3", "-c", "import os; print(os.path.dirname(os.__file__))"),
  go: () => `${output("go", "env", "GOROOT")}/src`,
  ruby: () => output("ruby", "-e", 'print RbConfig::CONFIG["rubylibdir"]'),
  php: () => "/usr/share/php",
};

export interface Inputs {
  /** Single functions. */
  small: string[];
  /** Whole files. */
  large: string[];
}

/** In characters. A few of the data sets' rows are whole bundles, which would outweigh all the functions. */
export const LONGEST_SMALL = 10_000;
