import { hazardsOf } from "../../support/hazards";
import { testTraps } from "../../support/language-suite";
import { phpRunner } from "../../support/runners/php";

testTraps("PHP hazards", "php", phpRunner, hazardsOf("php"));
