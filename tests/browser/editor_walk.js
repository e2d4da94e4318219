// Run in the editor's page: opens every section, tab and row, and gives the path of each field that had a control.
// It is here and not in Python because it makes some hundreds of clicks.
async function walk() {
  const USABLE = ":is(input, select, textarea, button):enabled, .code-box[data-editable=true]";
  const found = new Set();
  const all = (selector, scope) => [...scope.querySelectorAll(selector)];
  const press = async (button) => {
    button.click();
    do await new Promise((drawn) => setTimeout(drawn));
    while (document.querySelector(".lazy-wait"));
  };

  async function explore(scope) {
    for (const closed of all('.row-card > * > button[aria-expanded="false"]:not([aria-haspopup])', scope)) {
      await press(closed);
      await explore(closed.closest(".row-card"));
    }
    for (const control of all("[data-path]", scope)) {
      if (control.matches(`${USABLE}, :has(${USABLE})`)) found.add(control.dataset.path);
    }
    const tabs = scope.querySelector("[role=tablist]");
    for (const tab of tabs ? all("[role=tab]", tabs) : []) {
      await press(tab);
      await explore(document.getElementById(tab.getAttribute("aria-controls")));
    }
  }

  for (const section of all("nav button", document)) {
    await press(section);
    await explore(document.querySelector("main"));
  }
  return [...found];
}
walk();
