import { exec, inFolder, onAllCores, type Runner } from "../runner";

/** Debian's php.ini compiles `assert` out, which would make a test of assertions pass whatever the code does. */
export const PHP_FLAGS = ["-d", "zend.assertions=1", "-d", "display_errors=0", "-d", "log_errors=1"];

export const phpRunner: Runner = {
  needs: ["php"],
  run(submissions) {
    const files = Object.fromEntries(submissions.map(({ code }, index) => [`${index}/case.php`, code]));
    return inFolder(files, (folder) =>
      onAllCores(submissions, (_, index) => exec("php", [...PHP_FLAGS, "case.php"], { cwd: `${folder}/${index}` })),
    );
  },
};
