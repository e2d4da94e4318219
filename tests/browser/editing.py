"""What a person does in the editor."""

from playing import button


def box(scope, name):
    return scope.get_by_label(name, exact=True)


def section(page, name):
    button(page.get_by_role("navigation", name="Sections"), name).click()


def tab(page, name):
    page.get_by_role("tab", name=name, exact=True).click()


def pick(scope, label, typed):
    picker = scope.get_by_role("combobox", name=label, exact=True).last
    picker.fill(typed)
    picker.press("Enter")
