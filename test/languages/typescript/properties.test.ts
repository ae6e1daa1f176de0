import { testProperties } from "../../support/language-suite";
import { runner } from "../../support/runners/typescript";
import { programs } from "../javascript/programs";

testProperties("typescript", runner, programs(true));
