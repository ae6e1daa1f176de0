import { hazardsOf } from "../../support/hazards";
import { testTraps } from "../../support/language-suite";
import { goRunner } from "../../support/runners/go";
import { EVERYDAY_TRAPS } from "./everyday-traps";
import { METHOD_TRAPS, OBSERVER_TRAPS, SCOPE_TRAPS } from "./traps";

testTraps("Go hazards", "go", goRunner, hazardsOf("go"));
testTraps("Go traps", "go", goRunner, [...SCOPE_TRAPS, ...METHOD_TRAPS, ...OBSERVER_TRAPS, ...EVERYDAY_TRAPS]);
