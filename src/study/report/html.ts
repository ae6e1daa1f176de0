/** Markup that is safe to put into the page. Everything else that goes through `html` is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | readonly Content[];

export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...contents.map(toText)));
}

function toText(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === "object") return content.map(toText).join("");
  return `${content}`.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
