import { hazardsOf } from "../../support/hazards";
import { testTraps } from "../../support/language-suite";
import { runner } from "../../support/runners/javascript";

testTraps("javascript hazards", "javascript", runner, hazardsOf("javascript"));
