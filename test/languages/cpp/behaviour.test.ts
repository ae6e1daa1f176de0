import { hazardsOf } from "../../support/hazards";
import { testProperties, testTraps } from "../../support/language-suite";
import { cppRunner } from "../../support/runners/cpp";
import { programs } from "../c/programs";
import { traps } from "./traps";

testTraps("cpp hazards and traps", "cpp", cppRunner, [...hazardsOf("cpp"), ...traps]);
testProperties("cpp", cppRunner, programs("cpp"), { run: 8 });
