/** `gone` lists the names that anonymous naming must remove. */
export function trap(id: string, gone: string, code: string, more = {}) {
  return { id, code, gone: gone.split(" ").filter(Boolean), ...more };
}
