import { hazardsOf } from "../../support/hazards";
import { testTraps } from "../../support/language-suite";
import { pythonRunner } from "../../support/runners/python";

testTraps("Python hazards", "python", pythonRunner, hazardsOf("python"));
