"""The part of the driver that does what the loader's `drafts.js` does, but for folds and counts."""

PICK, LEFT, WAS, THEIRS, CHOICE = "|~pick|", "|~left|", "~was", "~theirs+", "~kind"


def form_key(control):
    form = control if control.tag == "form" else control.form
    named = [form.attributes.get(name) or "" for name in ("data-action", "data-value")] if form else ["", ""]
    return "|".join([control.scope, *named, ""])


def field_key(field):
    field.key = field.key or form_key(field) + "|".join(
        [field.attributes.get(name) or "" for name in _OF_A_FIELD]
    )
    return field.key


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
    is_named = "form" in control.attributes or control.attributes.get("type") == "submit"
    sends = control.tag == "button" and control.form and (control.form.action or is_named)
    return form_key(control) if control.tag == "form" or sends else ""


class Drafts:
    """`stores` are the dicts that stand for its tab's storage and, if it has documents, its device's."""

    def __init__(self, stores):
        self.stores, self.texts = stores, {}
        for store in reversed(stores):
            self.texts.update(store)
        self.borrowed = [key for key in self.texts if key not in stores[0] and PICK not in key]

    @property
    def picks(self):
        return [[key, self.texts[key]] for key in sorted(self.texts) if PICK in key]

    def keep(self, key, text):
        if self.texts.get(key) != text:
            for store in (self.texts, *self.stores):
                store[key] = text
            self.borrowed = [other for other in self.borrowed if other != key]

    def give_back(self, key, text):
        while self.texts.get(key, text) != text:
            key += "+"
        self.keep(key, text)

    def forget(self, beginning, text):
        for key, kept in list(self.texts.items()):
            is_meant = kept == text if text else key == beginning or key.endswith("||")
            if key.startswith(beginning) and (is_meant or "|" not in beginning):
                self.drop(key)

    def drop(self, key):
        if key not in self.texts:
            return
        text = self.texts.pop(key)
        self.drop(key + WAS)
        self.drop(key + CHOICE)
        for store in self.stores:
            if store.get(key) == text:
                del store[key]

    def note(self, field, text):
        if text == field.text:
            self.drop(field_key(field))
        else:
            self.keep(field_key(field), text)
        self.compare(field)

    def fill(self, page):
        for key in [key for key in self.borrowed if key not in self.stores[-1]]:
            self.drop(key)
        for field in [field for field in page.fields if field_key(field) in self.texts and is_drafted(field)]:
            if self.texts[field_key(field)] == field.text:
                self.drop(field_key(field))
            self.compare(field)
        for key, left in list(self.texts.items()):
            if LEFT in key and (left in page.scopes or not self.words_in(left, page)):
                self.drop(key)

    def compare(self, field):
        key = field_key(field)
        if key in self.texts and not is_typed(field):
            self.keep(key + CHOICE, "choice")
        elif key in self.texts:
            if self.texts.get(key + WAS, field.text) != field.text:
                self.keep(key + THEIRS, field.text)
            self.keep(key + WAS, field.text)

    def text_in(self, field):
        text = self.texts.get(field_key(field), field.text) if is_drafted(field) else field.text
        return text if field.tag != "select" or text in field.options else field.text

    def unsent(self, page):
        """The key and the text of all words whose field has gone from this screen."""
        lefts = [
            text for key, text in self.texts.items() if LEFT in key and key.split(LEFT)[0] in page.scopes
        ]
        return [draft for scope in [*page.scopes, *lefts] for draft in self.words_in(scope, page)]

    def words_in(self, scope, page):
        keys = {field_key(field) for field in page.fields}
        here = [key for key in self.texts if key.startswith(scope + "|") and key not in keys]
        words = [
            key
            for key in here
            if not (PICK in key or LEFT in key or key.endswith((WAS, CHOICE)) or key + CHOICE in self.texts)
        ]
        return [(key, self.texts[key]) for key in words if self.texts[key].strip() not in ("", "on")]
