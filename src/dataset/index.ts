import "../entries/node";

export { type AnalysisOptions, analyzeRow } from "./analyse-row";
export { type Donor, DonorPool, DonorSample } from "./donors";
export type { Fields } from "./json-text";
export type { RowView } from "./layouts/layout";
export type { FieldOptions } from "./layouts/plain";
export { viewRow } from "./layouts/recognise";
export { type Row, readRows } from "./read";
