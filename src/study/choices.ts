// The command reads these to declare its flags, so this file imports nothing heavy.

export const TASKS = ["search", "matching", "summarization", "completion", "types"] as const;
export type TaskName = (typeof TASKS)[number];

/** What can be added to the comparison of the naming conditions. */
export const ANALYSES = ["direction", "roles", "external", "shuffles", "interventions"] as const;
export type Analysis = (typeof ANALYSES)[number];

export const DEFAULT_NAMINGS = ["original", "perturbative", "anonymous", "confusing"] as const;
export const DEFAULT_EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2";
