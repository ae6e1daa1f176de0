import { FaceoffError } from "./errors";

/** Imports an optional peer. The name is a variable so that bundlers leave the package to the user. */
export async function importOptional<Module>(name: string, purpose: string): Promise<Module> {
  try {
    return await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
  } catch (cause) {
    const detail = (cause as Error).message.split("\n")[0];
    const message = `${purpose} needs the package ${name}: run \`npm install ${name}\` (${detail})`;
    throw new FaceoffError("missing-dependency", message, { cause });
  }
}
