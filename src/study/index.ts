import "../entries/node";

export type { Prompt, Request } from "./answers";
export { ANALYSES, type Analysis, TASKS, type TaskName } from "./choices";
export { bleu } from "./metrics/bleu";
export { rougeL } from "./metrics/rouge";
export { type EndpointOptions, endpointModel } from "./models/endpoint";
export { type LocalOptions, localModel } from "./models/local";
export type { Message, Model, Sampling } from "./models/model";
export type { StudyOptions } from "./options";
export { renderReport } from "./report/page";
export { type Comparison, type Direction, readResults, type Score, type StudyResults } from "./results";
export type { Difference, Estimate } from "./statistics";
export { type DryRun, dryRun, runStudy } from "./study";
