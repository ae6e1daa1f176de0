import { isObject } from "../json-text";
import type { Renaming } from "../renaming";
import { eachText, hasAny, idOf, type Layout, optional, required } from "./layout";

/** A Python class with its tests, its skeleton, and all of that again method by method. */
export const classEval: Layout = {
  codeField: "solution_code",
  recognises: (row) => hasAny(row, "skeleton", "methods_info"),

  read(row) {
    const code = required(row, "solution_code");
    return {
      layout: "ClassEval",
      id: idOf(row.task_id, code),
      language: "python",
      code,
      companions: [required(row, "test")],
      comments: "keep",
      documented: true,
      description: optional(row, "class_description"),
      subject: optional(row, "class_name"),
      follow: (renaming) => ({
        solution_code: renaming.code(),
        test: renaming.companion(0),
        skeleton: eachText(row.skeleton, (text) => renaming.outline(text)),
        class_constructor: eachText(row.class_constructor, (text) => renaming.outline(text)),
        class_description: eachText(row.class_description, (text) => renaming.prose(text)),
        class_name: eachText(row.class_name, (name) => renaming.nameOf(name)),
        import_statement: eachText(row.import_statement, (text) => renaming.copy(text)),
        methods_info: Array.isArray(row.methods_info)
          ? row.methods_info.map((method) => followMethod(method, renaming))
          : undefined,
      }),
    };
  },
};

function followMethod(method: unknown, renaming: Renaming): unknown {
  if (!isObject(method)) return method;
  const { method_name, method_description, solution_code, test_code, dependencies } = method;
  const names = (value: unknown) => eachText(value, (name) => renaming.nameOf(name));
  return {
    ...method,
    method_name: names(method_name),
    method_description: eachText(method_description, (text) => renaming.outline(text)),
    solution_code: eachText(solution_code, (text) => renaming.copy(text)),
    test_code: eachText(test_code, (text) => renaming.copy(text)),
    dependencies: isObject(dependencies)
      ? { ...dependencies, method_dependencies: names(dependencies.method_dependencies) }
      : dependencies,
  };
}
