"""A stand-in for the loader's `store/`, with the same requests and answers. It runs on MicroPython too.

`tests/browser/test_store.py` holds the two to one contract. It has no games of the first release and keeps no
notes of unsaved writes: other browser tests cover those.
"""

import json

_LONGEST, _REVISIONS_KEPT = 150_000, 20


class Refusal(Exception):
    """The database will not do it."""


class Database:
    """One device's IndexedDB. `refusing` is "", "full" or "unavailable". When full, it still deletes."""

    def __init__(self, name):
        self.name, self.refusing, self.minutes = name, "", 0
        self.documents, self.parts, self.clock_error = {}, {}, 0

    def token(self):
        """Each takes a minute, so that no two writes are at one time."""
        self.minutes += 1
        return f"{self.name}t{self.minutes}"

    def record(self, key, kind, document_id, text, earlier=()):
        revisions = [f"{self.token()}@{self.minutes + self.clock_error}", *earlier]
        now = self.minutes
        return {
            "key": key,
            "kind": kind,
            "id": document_id,
            "revisions": revisions,
            "changed": now,
            "text": text,
        }

    def put(self, kind, text, document_id="earlier"):
        """Store a text as an earlier visit might have. Returns its key."""
        key = self.token()
        self.documents[key] = self.record(key, kind, document_id, text)
        return key

    def texts(self, kind):
        return [one["text"] for one in latest_first(self.documents, kind)]

    def check(self, *refusals):
        if self.refusing in refusals:
            raise Refusal(self.refusing)

    def write(self, record, parts):
        """False, with nothing written, if another tab has written a revision that this does not follow."""
        self.check("full", "unavailable")
        stored = self.documents.get(record["key"])
        if stored and stored["revisions"][0] not in record["revisions"]:
            return record["revisions"][0] in stored["revisions"]
        names = parts.unsent if has_id(self.documents, record["id"]) else parts.texts
        self.parts.setdefault(record["id"], {}).update({name: parts.texts[name] for name in names})
        self.documents[record["key"]], parts.unsent = record, set()
        return True

    def delete(self, record):
        self.check("unavailable")
        self.documents.pop(record["key"], None)
        if not has_id(self.documents, record["id"]):
            self.parts.pop(record["id"], None)
        return True


class Parts:
    def __init__(self, is_loaded):
        self.texts, self.staged, self.unsent, self.is_loaded = {}, set(), set(), is_loaded


class Store:
    """One tab's documents. `has_news` stands for the "change" event, and `traffic` counts what crosses."""

    def __init__(self, database):
        self.database, self.trouble, self.traffic = database, "", 0
        self.documents, self.unsaved, self.parts, self.pieces = {}, {}, {}, []
        self.must_flush, self._rest = False, ""
        self.refresh()
        self.has_news = False

    def answer(self, request):
        name, *given = json.loads(request)
        if name == "more":
            answer = self._rest
        elif name == "part":
            answer = self._parts(given[0]).texts.get(given[1], "null")
        elif name == "piece":
            answer = self.pieces[given[0]] if given[0] < len(self.pieces) else "[]"
        else:
            answer = json.dumps(getattr(self, "_ask_" + name.replace("-", "_"))(*given))
        if len(answer) > _LONGEST:
            answer, self._rest = "+" + answer[:_LONGEST], answer[_LONGEST:]
        self.traffic += len(request) + len(answer)
        return answer

    def load(self, document_id):
        parts = self._parts(document_id)
        parts.texts.update(self.database.parts.get(document_id, {}))
        parts.is_loaded = True

    def stored_file(self, key):
        record = self.documents[key]
        self.load(record["id"])
        parts = sorted(self._parts(record["id"]).texts.items())
        return json.dumps({"format": "pyice-stored", "version": 1, "record": record, "parts": parts})

    def flush(self):
        """Hand the database what is unsaved, if anything has been written. True if other tabs are told."""
        is_sent = False
        while self.must_flush:
            self.must_flush = False
            try:
                for record in sorted(self.unsaved.values(), key=lambda one: one.get("changed", 0)):
                    self._send(record)
            except Refusal as refusal:
                self.trouble, self.has_news = refusal.args[0], True
                return False
            self.has_news = self.has_news or bool(self.trouble)
            self.trouble, is_sent = "", True
        return is_sent

    def refresh(self):
        """Take on what other tabs have written."""
        if self.database.refusing == "unavailable":
            self.trouble, self.has_news = "unavailable", True
            return
        stored = self.database.documents
        for key in set(stored) | set(self.documents):
            theirs = stored.get(key)
            if theirs and theirs["id"] in self.parts and self.parts[theirs["id"]].is_loaded:
                self.load(theirs["id"])
            if key not in self.unsaved and state_of(theirs) != state_of(self.documents.get(key)):
                self.documents[key], self.has_news = theirs, True
                if theirs is None:
                    del self.documents[key]

    def _send(self, record):
        key, database = record["key"], self.database
        is_taken = (
            database.write(record, self._parts(record["id"])) if "text" in record else database.delete(record)
        )
        del self.unsaved[key]
        if not is_taken:
            del self.documents[key]
            self._put(record | {"key": database.token()})
            self.refresh()

    def _parts(self, document_id):
        if document_id not in self.parts:
            self.parts[document_id] = Parts(not has_id(self.documents, document_id))
        return self.parts[document_id]

    def _put(self, record):
        parts = self._parts(record["id"])
        parts.unsent, parts.staged = parts.unsent | parts.staged, set()
        self.documents[record["key"]] = self.unsaved[record["key"]] = record
        self.must_flush = True

    def _described(self, record):
        key, minutes = record["key"], record["changed"]
        return [key, record["id"], revision_of(record), 60 * minutes, when(record), key in self.unsaved]

    def _ask_list(self, kind):
        return [self._described(one) for one in latest_first(self.documents, kind)]

    def _ask_read(self, key):
        return self.documents[key]["text"] if key in self.documents else ""

    def _ask_write(self, kind, key, revision, document_id, text):
        known = [one for one in self.documents.values() if revision_of(one) == revision]
        place = known[0]["key"] if known else key if key and key not in self.documents else None
        earlier = known[0]["revisions"] if known else []
        earlier = earlier if place in self.unsaved else earlier[:_REVISIONS_KEPT]
        record = self.database.record(place or self.database.token(), kind, document_id, text, earlier)
        self._put(record)
        self.has_news = self.has_news or bool(key and record["key"] != key)
        return self._described(record | {"key": key or record["key"]})

    def _ask_delete(self, key):
        record = self.documents.pop(key, None)
        if record:
            self.unsaved[key], self.must_flush = {"key": key, "id": record["id"]}, True
            if not has_id(self.documents, record["id"]):
                self.parts.pop(record["id"], None)

    def _ask_move(self, key, kind):
        if key in self.documents:
            self._put(self.documents[key] | {"kind": kind})

    def _ask_now(self):
        return (self.database.minutes + self.database.clock_error) * 60

    def _ask_age(self, key):
        return self._ask_now() - 60 * minute_of(self.documents[key])

    def _ask_trouble(self):
        return self.trouble

    def _ask_has_parts(self, document_id):
        return self._parts(document_id).is_loaded

    def _ask_add_part(self, document_id, name, text):
        parts = self._parts(document_id)
        if name not in parts.texts:
            parts.staged.add(name)
        parts.texts[name] = text

    def _ask_drop_unwritten_parts(self):
        for parts in self.parts.values():
            while parts.staged:
                del parts.texts[parts.staged.pop()]

    def _ask_old_games(self):
        return []


def when(record):
    """In place of the date and time that a browser writes."""
    return f"at minute {minute_of(record)}"


def minute_of(record):
    return int(revision_of(record).partition("@")[2] or record["changed"])


def state_of(record):
    return record and (record["kind"], revision_of(record))


def revision_of(record):
    return record and record["revisions"][0]


def has_id(documents, document_id):
    return any(one["id"] == document_id for one in documents.values())


def latest_first(documents, kind):
    return sorted([one for one in documents.values() if one["kind"] == kind], key=lambda one: -one["changed"])
