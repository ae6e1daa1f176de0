import { analyze } from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { abridgeGo } from "../../src/languages/go/abridge";
import { abridgeJava } from "../../src/languages/java/abridge";
import { abridgePhp } from "../../src/languages/php/scanner";
import { parseTree } from "../../src/syntax/parse-tree";
import { hazardsOf } from "../support/hazards";
import { outline } from "../support/trees";

const ODDITIES = {
  go: [
    "var half, hex, imaginary = 1.e5, 0xa.bp1, 0123i\n",
    'var raw, quote, slash = `one // two\n\t\t/* three`, \'"\', "\\" // four" // five\n',
    "func größe(naïve int) { /* two\nlines */ _ = new(int)\t \t//\n\t\t/**/ /***/ }\n",
  ],
  java: [
    "non-sealed class $Outer$Inner { double half = 1.e5, hex = 0xa.bp1; long big = 1_000L; }",
    'class Texts { String block = """\n    one // two\n    """; char quote = \'"\'; /** "three */ int after; }',
    "@interface Marked {} open module some.name { requires transitive other.name; exports some.name to third; }",
  ],
  php: [
    "<b>one  /* two</b><?PHP ECHO  (INT)  $count; // three ?> four # five <?= $count ?>",
    '<?php declare(strict_types=1); #[Marked] function names() { yield from "{$row["key"]}  ${name} $row[key] \\x41"; }',
    "<?php $half = 1.e5 . 0x1F.suffix(); # one\n#\n/** two */ echo `three  $half`, 'four // five', \\Some\\Name::class;",
  ],
};

describe.each([
  ["go", abridgeGo, "\n"],
  ["java", abridgeJava, ""],
  ["php", abridgePhp, ""],
])("%s", (language, draft, after) => {
  const treeOf = (text, wrapper = {}) => parseTree(language, { text, offset: 5 }, { after, ...wrapper });
  // The grammar is never shown a heredoc, and takes only respelled forms of a few other programs.
  const hazards = hazardsOf(language).filter(({ code }) => !code.includes("<<<") && !treeOf(code).hasError);
  const texts = [...ODDITIES[language], ...hazards.map(({ code }) => code)];

  test.each(["\n", "\r\n"])("the short text gives the tree of the whole, with %j", (lineBreak) => {
    for (const text of texts.map((text) => text.replaceAll("\n", lineBreak))) {
      expect(treeOf(text).hasError, text).toBe(false);
      expect(draft(text).text.length).toBeLessThan(text.length);
      expect(outline(treeOf(text, { draft })), text).toEqual(outline(treeOf(text)));
    }
  });

  test.each(["/* never closed", "/*/", "/* never closed *", '"never closed'])("%s stays an error", (end) => {
    const code = `${hazards[0].code}\n${end}`;
    expect(() => analyze(code, { language })).toThrow(expect.objectContaining({ code: "syntax" }));
  });
});
