import type { SingleBar } from "cli-progress";
import type { ModelSuggesterOptions } from "../conditions/perturbative/model-suggester";

/** Smaller files arrive at once. */
const LEAST_BYTES = 10_000_000;

/** Progress bars on standard error, when that is a terminal, for a model's download and for its work on a program. */
export async function modelProgress(): Promise<Required<Pick<ModelSuggesterOptions, "onDownload" | "onProgress">>> {
  const { default: progress } = await import("cli-progress");
  const reporter = (label: string) => {
    const bar: SingleBar = new progress.SingleBar({
      format: `${label} {bar} {percentage}%`,
      stopOnComplete: true,
      clearOnComplete: true,
    });
    return (done: number, total: number) => {
      if (bar.isActive) bar.update(done);
      else if (done < total) bar.start(total, done);
    };
  };
  const download = reporter("Loading the model");
  return {
    onDownload: ({ loaded, total }) => total > LEAST_BYTES && download(loaded, total),
    onProgress: reporter("Suggesting names"),
  };
}
