/** Turns the layout table into tabs and groups that hold every field of a model. */
import { fieldsOf, isEdited } from "../forms/schema";
import { FORMS, HEADS } from "./forms";

export interface Placed {
  name: string;
  advanced: boolean;
}

export interface Group {
  title: string;
  folds?: boolean;
  fields: Placed[];
}

interface Tab {
  label: string;
  groups: Group[];
}

const arranged = new Map<string, Tab[]>();

export function parseGroups(text: string, advanced = false): Group[] {
  return text.split("|").map((group) => {
    const [names = "", title = ""] = group.split(":").reverse();
    const fields = (names.match(/\S+/g) ?? []).map((word) => ({
      name: word.replace("*", ""),
      advanced: advanced || word.endsWith("*"),
    }));
    return { title: title.replace("?", "").trim(), folds: title.includes("?"), fields };
  });
}

export function tabsOf(model: string): Tab[] {
  let tabs = arranged.get(model);
  if (!tabs) {
    const form = FORMS[model] ?? "";
    tabs = Object.entries(typeof form === "string" ? { "": form } : form).map(([label, groups]) => ({
      label: label.replace("*", ""),
      groups: parseGroups(groups, label.endsWith("*")),
    }));
    const placed = tabs.flatMap(({ groups }) =>
      groups.flatMap(({ fields }) => fields.map(({ name }) => name)),
    );
    const rest = editedFields(model).filter((name) => !placed.includes(name));
    tabs[0]?.groups.at(-1)?.fields.push(...rest.map((name) => ({ name, advanced: false })));
    arranged.set(model, tabs);
  }
  return tabs;
}

export function headOf(model: string): string[] {
  return HEADS[model]?.split(" ").filter(Boolean) ?? editedFields(model).slice(0, 1);
}

function editedFields(model: string): string[] {
  return Object.keys(fieldsOf(model)).filter((name) => isEdited(model, name));
}
