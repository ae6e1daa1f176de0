import { hazardsOf } from "../../support/hazards";
import { testTraps } from "../../support/language-suite";
import { goRunner } from "../../support/runners/go";

testTraps("Go hazards", "go", goRunner, hazardsOf("go"));
