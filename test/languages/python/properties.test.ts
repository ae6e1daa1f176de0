import { testProperties } from "../../support/language-suite";
import { pythonRunner } from "../../support/runners/python";
import { programs } from "./programs";

testProperties("python", pythonRunner, programs);
