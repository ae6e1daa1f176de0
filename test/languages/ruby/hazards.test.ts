import { hazardsOf } from "../../support/hazards";
import { testTraps } from "../../support/language-suite";
import { rubyRunner } from "../../support/runners/ruby";

testTraps("Ruby hazards", "ruby", rubyRunner, hazardsOf("ruby"));
