import progress from "cli-progress";
import type { ModelSuggesterOptions } from "../conditions/perturbative/model-suggester";

/** Smaller files arrive at once. */
const LEAST_BYTES = 10_000_000;

export interface Bar {
  /** With an unknown total, only the stage is shown. */
  update(stage: string, done: number, total: number | undefined): void;
  stop(): void;
}

/** One bar after another on standard error, when that is a terminal. */
export function progressBar(): Bar {
  const options = { stopOnComplete: true, clearOnComplete: true, linewrap: true, etaBuffer: 200 };
  let bar: progress.SingleBar | undefined;
  return {
    update(stage, done, total) {
      const format = total === undefined ? "{stage}" : "{stage} {bar} {percentage}%  {eta_formatted} left";
      bar ??= new progress.SingleBar({ ...options, format });
      if (bar.isActive) bar.update(done, { stage });
      else if (done < (total ?? 1)) bar.start(total ?? 1, done, { stage });
    },
    stop: () => bar?.stop(),
  };
}

/** Bars for a model's download and for its work on a program. */
export function modelProgress(): Required<Pick<ModelSuggesterOptions, "onDownload" | "onProgress">> {
  const [download, work] = [progressBar(), progressBar()];
  return {
    onDownload: ({ loaded, total }) => total > LEAST_BYTES && download.update("Loading the model", loaded, total),
    onProgress: (done, total) => work.update("Suggesting names", done, total),
  };
}
