import { hazardsOf } from "../../support/hazards";
import { testTraps } from "../../support/language-suite";
import { javaRunner } from "../../support/runners/java";

testTraps("Java hazards", "java", javaRunner, hazardsOf("java"));
