import { hazardsOf } from "../../support/hazards";
import { testTraps } from "../../support/language-suite";
import { javaRunner } from "../../support/runners/java";
import { EVERYDAY_TRAPS } from "./everyday-traps";
import { MESSAGE_TRAPS } from "./message-traps";
import { OUTSIDE_TRAPS } from "./outside-traps";
import { METHOD_TRAPS, OBSERVER_TRAPS, SCOPE_TRAPS } from "./traps";

testTraps("Java traps", "java", javaRunner, [
  ...hazardsOf("java"),
  ...SCOPE_TRAPS,
  ...METHOD_TRAPS,
  ...OBSERVER_TRAPS,
  ...EVERYDAY_TRAPS,
  ...OUTSIDE_TRAPS,
  ...MESSAGE_TRAPS,
]);
