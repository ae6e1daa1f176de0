import { hazardsOf } from "../../support/hazards";
import { testProperties, testTraps } from "../../support/language-suite";
import { cRunner } from "../../support/runners/c";
import { programs } from "./programs";
import { traps } from "./traps";

testTraps("c hazards and traps", "c", cRunner, [...hazardsOf("c"), ...traps]);
testProperties("c", cRunner, programs("c"), { run: 8 });
