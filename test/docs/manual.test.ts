// One test file, so that the library is loaded and the templates are composed only once.
import { describe } from "vitest";
import "../support/cli.ts"; // Here, so that its scratch folders are removed after all of the suites.

describe("links", () => import("./links.ts"));
describe("reference", () => import("./reference.ts"));
describe("commands", () => import("./commands.ts"));
describe("examples", () => import("./examples.ts"));
describe("tutorial", () => import("./tutorial.ts"));
describe("guides", () => import("./guides.ts"));
describe("the creature guide", () => import("./creature-guide.ts"));
