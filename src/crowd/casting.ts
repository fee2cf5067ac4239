import { pickWeighted } from "../base/random.ts";
import type { People } from "./people.ts";
import type { Rolls } from "./rolls.ts";
import { type CrowdRules, HUMAN, preferencesFor } from "./rules.ts";

/** Who a member is, which is settled before anything is worn. */
export interface Casting {
  readonly theme: string;
  readonly template: string;
  readonly people?: People;
  /** Such as `old-woman`: whose hair and face it has. */
  readonly person?: string;
  /** Such as `guard`: whose costume it has. A theme need have no roles. */
  readonly role?: string;
}

type Choices = readonly (readonly [name: string, weight: number])[];

/** What is left of a bundled person's weight for each neighbour who is that person. */
const REPEATED = 0.7;

/** The names of the `when` tables that hold for someone. Later ones win. */
export function factsOf({ theme, template, person, role, people }: Casting): string[] {
  return [theme, template, person ?? [], role ?? [], people?.name ?? HUMAN].flat();
}

/** The body is chosen first, so that builds and peoples are as common as their weights say, and then a role for it. */
export function cast(
  rules: readonly CrowdRules[],
  peoples: ReadonlyMap<string, People> | undefined,
  rolls: Rolls,
  neighbours: readonly Casting[],
): Casting {
  const [bundled, ...own] = rules;
  const choose = (what: string, choices: Choices): string | undefined => pickWeighted(choices, rolls(what));
  const everyones = (key: "themes" | "templates" | "roles"): Choices =>
    choicesIn(rules.findLast((file) => file[key])?.[key]);

  // Roles that are asked of the whole crowd bring their themes with them.
  const asked = choose("roles", everyones("roles"));
  const homes = rules.flatMap(({ when }) =>
    Object.keys(when).filter((name) => asked && when[name].roles?.[asked]),
  );
  const themes = everyones("themes");
  const atHome = themes.filter(([name]) => homes.includes(name));
  const isThemeAsked = own.some((file) => file.themes);
  const elsewhere = isThemeAsked || homes.length === 0 ? themes : homes.map((name) => [name, 1] as const);
  const theme = choose("themes", atHome.length > 0 ? atHome : elsewhere) ?? "";

  const ofTheme = preferencesFor(rules, [theme]);
  const ownOfTheme = preferencesFor(own, [theme]);
  const isAsked = asked !== undefined && !rules.some(({ when }) => when[theme]?.roles === ofTheme.roles);
  const roles: Choices = isAsked ? [[asked, 1]] : choicesIn(ofTheme.roles);
  const suits = (role: string, person = ""): boolean =>
    rules.findLast(({ when }) => when[role]?.suits)?.when[role].suits?.includes(person) ?? true;
  const hasRole = (person: string): boolean => roles.some(([role]) => suits(role, person));
  /** Of the bundled persons that are asked of everyone, a body has only those that it could have had anyway. */
  const personsOf = (...body: string[]): Choices => {
    const { persons } = preferencesFor(rules, [theme, ...body]);
    if (persons !== ownOfTheme.persons) return choicesIn(persons);
    const usual = preferencesFor([bundled], body).persons ?? {};
    return choicesIn(persons).filter(
      ([name]) => Object.hasOwn(usual, name) || !Object.hasOwn(bundled.when, name),
    );
  };
  /** The user's own table stands. A bundled one loses those whom no role would suit. */
  const employable = (choices: Choices, isOwn: unknown): Choices =>
    isOwn ? choices : preferring(choices, (name) => personsOf(name).some(([person]) => hasRole(person)));

  // Two of one people have nearly one face.
  const isNew = (name: string): boolean =>
    ownOfTheme.peoples !== undefined || neighbours.every((other) => other.people?.name !== name);
  const kinds = preferring(employable(choicesIn(ofTheme.peoples), ownOfTheme.peoples), isNew);
  const people = peoples?.get(choose("peoples", kinds) ?? HUMAN);
  // A people has its own build, unless the user's rules name the templates, or there is only one.
  const isTemplateAsked = own.some(({ templates }) => templates) || everyones("templates").length === 1;
  const template =
    (!isTemplateAsked && people?.recipe.template?.value) ||
    (choose("templates", employable(everyones("templates"), isTemplateAsked)) ?? "");
  const persons = personsOf(template, people?.name ?? HUMAN);
  const varied = preferring(persons, hasRole).map(
    ([name, weight]) =>
      [name, weight * REPEATED ** neighbours.filter((other) => other.person === name).length] as const,
  );
  const person =
    choose("persons", ownOfTheme.persons ? persons : varied) ?? choose("persons", choicesIn(ofTheme.persons));

  const isFresh = (name: string): boolean =>
    ownOfTheme.roles !== undefined || neighbours.every((other) => other.role !== name);
  const suited = preferring(roles, (name) => suits(name, person));
  const role = choose("role", preferring(suited, isFresh));
  return { theme, template, people, person, role };
}

function choicesIn(table: Readonly<Record<string, number>> = {}): Choices {
  return Object.entries(table).filter(([, weight]) => weight > 0);
}

/** Those that fit, or all of them if none does. */
function preferring(choices: Choices, fits: (name: string) => boolean): Choices {
  const fitting = choices.filter(([name]) => fits(name));
  return fitting.length > 0 ? fitting : choices;
}
