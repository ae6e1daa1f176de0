import { gccRunner, including } from "./c";

export const cppRunner = gccRunner({
  compiler: "g++",
  language: "c++",
  flags: ["-std=c++20"],
  prelude: including("algorithm cstdio cmath functional map memory string typeinfo vector"),
});
