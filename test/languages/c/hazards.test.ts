import { hazardsOf } from "../../support/hazards";
import { testTraps } from "../../support/language-suite";
import { cRunner } from "../../support/runners/c";

testTraps("c hazards", "c", cRunner, hazardsOf("c"));
