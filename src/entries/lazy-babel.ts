// Stands for @babel/parser in the builds for Node, so that only those who parse JavaScript pay for loading our copy.
// `require` also spares them the ES module loader's scan of that large CommonJS file for its exports.
import type * as Babel from "@babel/parser";
import { packageRequire } from "../syntax/node-files";

let loaded: typeof Babel | undefined;

function babel(): typeof Babel {
  loaded ??= packageRequire()("./dist/babel-parser.cjs") as typeof Babel;
  return loaded;
}

export const parse: typeof Babel.parse = (input, options) => babel().parse(input, options);
export const parseExpression: typeof Babel.parseExpression = (input, options) =>
  babel().parseExpression(input, options);
