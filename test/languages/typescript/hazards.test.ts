import { hazardsOf } from "../../support/hazards";
import { testTraps } from "../../support/language-suite";
import { runner } from "../../support/runners/typescript";

testTraps("typescript hazards", "typescript", runner, hazardsOf("typescript"));
