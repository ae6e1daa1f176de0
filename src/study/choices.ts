// The command reads these to declare its flags, so this file imports nothing heavy.

export const TASKS = ["search", "matching", "summarization", "completion", "types"] as const;
export type TaskName = (typeof TASKS)[number];

/** What can be added to the comparison of the naming conditions. */
export const ANALYSES = ["direction", "roles", "external", "shuffles", "interventions"] as const;
export type Analysis = (typeof ANALYSES)[number];

/** Those that need no further model. Choosing a suggester adds perturbative naming. */
export const DEFAULT_NAMINGS = ["original", "anonymous", "confusing"] as const;
export const DEFAULT_EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2";
