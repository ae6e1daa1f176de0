import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";

export interface Execution {
  /** It ran to its last line, and exited with status 0. */
  readonly passed: boolean;
  /** Why not: the last line of its error output, or that it ran out of time. */
  readonly reason: string;
}

const MEMORY = 2 ** 30;
const DISK = 64 * 2 ** 20;
const PROCESSES = 64;
/** Of each output stream, only the end is kept. */
const KEPT_OUTPUT = 2000;

/** The system's programs and libraries, and not all of /usr: containers keep the user's project in /usr/src. */
const SYSTEM = [
  ...["", "/usr", "/usr/local"].flatMap((prefix) => [`${prefix}/bin`, `${prefix}/lib`, `${prefix}/lib64`]),
  "/etc/ld.so.cache",
  "/etc/alternatives",
];

const ARGUMENTS = [
  ...["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL", "--hostname", "sandbox"],
  ...["--clearenv", "--setenv", "PATH", "/usr/local/bin:/usr/bin:/bin", "--setenv", "PYTHONHASHSEED", "0"],
  ...SYSTEM.flatMap((path) => ["--ro-bind-try", path, path]),
  ...["--dev", "/dev", "--size", `${DISK}`, "--tmpfs", "/tmp", "--chdir", "/tmp"],
  ...["--remount-ro", "/dev", "--remount-ro", "/"],
  ...["prlimit", `--as=${MEMORY}`, `--nproc=${PROCESSES}`, "--core=0"],
  ...["python3", "-X", "utf8", "-"],
];

/** Runs Python under bubblewrap: no network, none of the user's files or environment, limited time and memory. */
export function runSandboxed(program: string, seconds: number): Promise<Execution> {
  // A program that exits before its tests have run has not passed them.
  const lastLine = randomUUID();
  const child = spawn("bwrap", ARGUMENTS, { env: { PATH: process.env.PATH } });
  const timer = setTimeout(() => child.kill("SIGKILL"), seconds * 1000);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.on("data", (chunk) => (output[name] = `${output[name]}${chunk}`.slice(-KEPT_OUTPUT)));
  }
  // A sandbox that fails to start closes its input; its exit says why.
  child.stdin?.on("error", () => {}).end(`${program}\n__import__("os").write(1, b"${lastLine}")\n`);

  return new Promise<Execution>((resolve) => {
    child.on("error", ({ message }) => resolve({ passed: false, reason: message }));
    child.on("close", (status) => {
      if (status === 0 && output.stdout.includes(lastLine)) return resolve({ passed: true, reason: "" });
      const complaint = output.stderr.trim().split("\n").at(-1) || "exited early";
      resolve({ passed: false, reason: child.killed ? `timed out after ${seconds} s` : complaint });
    });
  }).finally(() => clearTimeout(timer));
}

/** Why programs cannot be run here, or undefined if they can. */
export async function sandboxProblem(): Promise<string | undefined> {
  const { passed, reason } = await runSandboxed("pass", 60);
  return passed ? undefined : reason;
}
