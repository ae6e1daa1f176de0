import { entry } from "../../collections";
import type { Shown, StudyResults } from "../results";
import { drawChart } from "./chart";
import { html, Markup } from "./html";
import { type Chart, fixed, type Section, sectionsOf, warningsOf } from "./sections";
import { STYLE } from "./style";

const WORD = /([\p{ID_Continue}$]+)/u;

/** The report as one page, which has no script and loads nothing. */
export function renderReport(results: StudyResults): string {
  const { settings, model, data } = results;
  const sections = sectionsOf(results);
  const warnings = warningsOf(results).map((warning) => html`<li>${warning}</li>`);
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Face/Off study: ${settings.task}</title>
<style>${new Markup(STYLE)}</style>
<h1>Face/Off study: ${settings.task}</h1>
<p>${model} on ${data.samples} of the ${data.rows} rows of ${settings.data}</p>
<p class="headline">${headlineOf(entry(sections, 0).chart)}</p>
${warnings.length > 0 ? html`<ul class="warnings">${warnings}</ul>` : ""}
${sections.map(sectionOf)}
${affectedOf(results)}
${methodOf(results)}
</html>
`.text;
}

function headlineOf({ caption, rows }: Chart): string {
  const ranking = rows
    .toSorted((one, other) => other.value - one.value)
    .map(({ label, value }) => `${label} ${fixed(value)}`);
  return ranking.length > 0 ? `${caption}, from best to worst: ${ranking.join(", ")}.` : "";
}

function sectionOf({ title, explanation, table: [head = [], ...rows], chart }: Section): Markup {
  const kinds = head.map((_, column) =>
    rows.every((row) => /^[-+<\d][-+.\d to]*$/.test(row[column] ?? "")) ? "figure" : "",
  );
  const figure = () => html`<figure>${new Markup(drawChart(chart))}
<figcaption>${chart.caption}; lines are 95% intervals</figcaption></figure>`;
  return html`<section><h2>${title}</h2><p>${explanation}</p>
${chart.rows.length > 0 ? figure() : ""}
<div class="scroll"><table><tr>${head.map((cell, column) => html`<th class="${kinds[column] ?? ""}">${cell}</th>`)}</tr>
${rows.map((row) => html`<tr>${row.map((cell, column) => html`<td class="${kinds[column] ?? ""}">${cell}</td>`)}</tr>\n`)}
</table></div></section>\n`;
}

function affectedOf({ mostAffected, metrics: [main = ""] }: StudyResults): Markup | string {
  if (mostAffected.length === 0) return "";
  const side = ({ variant, code, reference, output, score }: Shown, other: Shown) => html`<div class="side">
<b>${variant}</b>, ${main} ${fixed(score)}<pre>${marked(code, other.code)}</pre>
<dl><dt>Reference</dt><dd>${reference}</dd><dt>Model</dt><dd>${output}</dd></dl></div>`;
  return html`<section><h2>Most affected samples</h2><p>The largest losses, with the names that differ marked.</p>
${mostAffected.map(
  ({ id, original, changed }) =>
    html`<h3>${id}</h3><div class="pair">${side(original, changed)}${side(changed, original)}</div>\n`,
)}</section>`;
}

/** A rename changes words in place, unless it also expands a shorthand. Then the words that the other lacks are marked. */
function marked(code: string, other: string): (Markup | string)[] {
  const [ours, theirs] = [code.split(WORD), other.split(WORD)];
  const differs = (piece: string, at: number) =>
    ours.length === theirs.length ? piece !== theirs[at] : !theirs.includes(piece);
  return ours.map((piece, at) => (differs(piece, at) ? html`<mark>${piece}</mark>` : piece));
}

function methodOf({ release, model, suggester, data, settings }: StudyResults): Markup {
  const facts = Object.entries({ release, model, suggester, ...settings, "data SHA-256": data.sha256 })
    .filter(([, value]) => `${value ?? ""}` !== "")
    .map(([name, value]) => html`<dt>${name}</dt><dd>${Array.isArray(value) ? value.join(", ") : `${value}`}</dd>`);
  const rejected = data.rejected.map(({ line, reason }) => html`<dt>line ${line}</dt><dd>${reason}</dd>`);
  return html`<section><h2>Method</h2>
<p>Intervals come from a bootstrap and p-values from a paired permutation test. Both treat a project as one cluster where
rows name one, and otherwise a row. The p-values are not corrected for the number of comparisons. results.json has the
comparisons on every metric.</p>
<dl>${facts}</dl>
${rejected.length > 0 ? html`<details><summary>Rows left out</summary><dl>${rejected}</dl></details>` : ""}</section>`;
}
