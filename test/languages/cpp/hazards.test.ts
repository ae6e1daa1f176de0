import { hazardsOf } from "../../support/hazards";
import { testTraps } from "../../support/language-suite";
import { cppRunner } from "../../support/runners/cpp";

testTraps("cpp hazards", "cpp", cppRunner, hazardsOf("cpp"));
