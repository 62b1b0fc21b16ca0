"""The part of the driver that does what the loader's `drafts.js` does, but for folds and counts."""

PICK = "|~pick|"


def form_key(control):
    form = control if control.tag == "form" else control.form
    named = [form.attributes.get(name) or "" for name in ("data-action", "data-value")] if form else ["", ""]
    return "|".join([control.scope, *named, ""])


def field_key(field):
    return form_key(field) + "|".join([field.attributes.get(name) or "" for name in _OF_A_FIELD])


_OF_A_FIELD = ("name", "data-action", "data-value")


def is_typed(control):
    return control.is_field and control.kind not in ("checkbox", "select", "file", "submit")


def is_drafted(field):
    if is_typed(field):
        return "readonly" not in field.attributes
    return field.kind in ("checkbox", "select") and "data-action" not in field.attributes


def used_up_by(control):
    if is_typed(control):
        return field_key(control)
    return form_key(control) if control.tag == "form" or (control.tag == "button" and control.form) else ""


class Drafts:
    """`stores` are the dicts that stand for its tab's storage and, if it has documents, its device's."""

    def __init__(self, stores):
        self.stores, self.texts = stores, {}
        for store in reversed(stores):
            self.texts.update(store)

    @property
    def picks(self):
        return [[key, self.texts[key]] for key in sorted(self.texts) if PICK in key]

    def keep(self, key, text):
        if self.texts.get(key) != text:
            for store in (self.texts, *self.stores):
                store[key] = text

    def give_back(self, key, text):
        while self.texts.get(key, text) != text:
            key += "+"
        self.keep(key, text)

    def forget(self, beginning, text):
        for key, kept in list(self.texts.items()):
            if key.startswith(beginning) and (kept == text if text else not key.endswith("+")):
                self.drop(key)

    def drop(self, key):
        text = self.texts.pop(key, None)
        for store in self.stores:
            if key in store and store[key] == text:
                del store[key]

    def note(self, field, text):
        if text == field.text:
            self.drop(field_key(field))
        else:
            self.keep(field_key(field), text)

    def fill(self, page):
        for field in page.fields:
            if is_drafted(field) and self.texts.get(field_key(field)) == field.text:
                self.drop(field_key(field))

    def text_in(self, field):
        text = self.texts.get(field_key(field), field.text) if is_drafted(field) else field.text
        return text if field.tag != "select" or text in field.options else field.text

    def unsent(self, page):
        """The key and the text of all words whose field has gone from this screen."""
        keys = {field_key(field) for field in page.fields}
        here = [
            key for key in self.texts if page.scope and key.startswith(page.scope + "|") and key not in keys
        ]
        return [
            (key, self.texts[key])
            for key in here
            if PICK not in key and self.texts[key].strip() not in ("", "on")
        ]
