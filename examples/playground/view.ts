/// <reference lib="dom.iterable" />
// Users' text reaches the page only as text nodes, never as markup.
import { type FaceoffError, type Program, REASONS, type Result, type Role, type Span } from "faceoff-rename";

/** A stretch of code, and the attributes of the element that shows it. */
export interface Mark extends Span {
  attributes: Record<string, string>;
}

function element(tag: string, content: string | Node, attributes: Record<string, string> = {}): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(content);
  return made;
}

export function nameMarks({ bindings }: Program): Mark[] {
  return bindings.flatMap(({ id, role, eligible, occurrences }) => {
    const attributes = { "data-binding": String(id), "data-role": role, class: eligible ? "" : "stays" };
    return occurrences.map((span) => ({ ...span, attributes }));
  });
}

/** From the place of an error to the end of its line. */
export function errorMarks(code: string, { line, column }: FaceoffError): Mark[] {
  if (line === undefined || column === undefined) return [];
  const lines = code.split("\n", line);
  const end = lines.join("\n").length;
  return [{ start: end - (lines.at(-1) ?? "").length + column - 1, end, attributes: { class: "fault" } }];
}

export function showCode(view: HTMLElement, code: string, marks: Mark[] = []): void {
  const content = new DocumentFragment();
  let shown = 0;
  for (const { start, end, attributes } of marks.toSorted((one, other) => one.start - other.start)) {
    // A shorthand is an occurrence of two bindings.
    if (start < shown) continue;
    content.append(code.slice(shown, start), element("span", code.slice(start, end), attributes));
    shown = end;
  }
  content.append(code.slice(shown));
  view.replaceChildren(content);
  view.dataset.lines = Array.from(code.split("\n").keys(), (index) => index + 1).join("\n");
}

const nameCell = (name: string, role: Role) => element("code", name, { "data-role": role });

export function showRenames(body: HTMLTableSectionElement, renames: Result["renames"]): void {
  const rows = renames.map(({ from, to, role, origin = "–" }) => [
    nameCell(from, role),
    nameCell(to, role),
    role,
    origin,
  ]);
  showRows(body, rows);
}

export function showSkipped(body: HTMLTableSectionElement, skipped: Result["skipped"]): void {
  const rows = skipped.map(({ name, role, reason }) => [nameCell(name, role), REASONS[reason]]);
  showRows(body, rows);
}

function showRows(body: HTMLTableSectionElement, rows: (string | Node)[][]): void {
  body.replaceChildren();
  for (const cells of rows) {
    body.appendChild(document.createElement("tr")).append(...cells.map((cell) => element("td", cell)));
  }
}

/** Lights up every occurrence of one binding, or of none. */
export function link(binding: number | string | undefined): void {
  for (const name of document.querySelectorAll(".linked")) name.classList.remove("linked");
  if (binding === undefined) return;
  for (const name of document.querySelectorAll(`[data-binding="${binding}"]`)) name.classList.add("linked");
}
