import { Command } from "commander";
import { version } from "../../package.json";
import { addCheck } from "./check";
import { addDataset } from "./dataset";
import { report } from "./output";
import { addRename } from "./rename";
import { addStudy } from "./study";
import { addVerify } from "./verify";

// Each file only declares its flags. What is heavy, it imports inside its action.
const SUBCOMMANDS = [addRename, addCheck, addVerify, addDataset, addStudy];

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") report(error);
  process.exit();
});

const faceoff = new Command("faceoff")
  .description("Renames the identifiers of a program without changing what it does.")
  .version(version)
  .configureOutput({
    outputError: (message, write) => write(message.replace(/^error:/, "faceoff:").replace("\n(", " (")),
  })
  .exitOverride();
for (const add of SUBCOMMANDS) add(faceoff);

await faceoff.parseAsync().catch(report);
