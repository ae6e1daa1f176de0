import "../entries/node";
import { workerData } from "piscina";
import { lexiconSuggester } from "../conditions/perturbative/lexicon-suggester";
import type { RowText } from "./formats/row-text";
import { type Job, RowRenamer } from "./row-renamer";

const renamer = new RowRenamer(workerData as Job, lexiconSuggester());

export default (rows: readonly RowText[]) => renamer.renameAll(rows);
