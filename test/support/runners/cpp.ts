import { gccRunner } from "./c";

export const cppRunner = gccRunner("g++", ["-xc++", "-std=c++20"]);
