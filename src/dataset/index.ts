import "../entries/node";

export { type AnalysisOptions, analyzeRow } from "./analyse-row";
export { DATASET_NAMINGS, type DatasetNaming, FORMATS, type Format } from "./choices";
export { type Donor, DonorPool, DonorSample } from "./donors";
export type { Fields } from "./json-text";
export type { RowView } from "./layouts/layout";
export type { FieldOptions } from "./layouts/plain";
export { viewRow } from "./layouts/recognise";
export type { DatasetOptions, Progress, Rejection } from "./options";
export { type Row, readRows } from "./read";
export { type RowRecord, recordOf } from "./record";
export { type DatasetSummary, type OutputSummary, renameDataset } from "./rename-dataset";
export type { Tally } from "./tally";
export { renameTree, type TreeOptions, type TreeSummary } from "./tree/rename-tree";
