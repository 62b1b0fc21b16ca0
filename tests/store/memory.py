"""The least of the browser's store that holds one game: its text, and its parts by name."""

import json

from pyice.share.table.save_file import SAVE_FILE, SAVED_GAME
from pyice.store.documents import Document, Documents
from pyice.store.log_file import replay


class Memory:
    def __init__(self, text="", parts=()):
        self.text, self.parts, self.parts_read = text, dict(parts), 0
        self.documents = Documents(self.answer, "table")

    def answer(self, request):
        name, *given = json.loads(request)
        if name == "part":
            self.parts_read += 1
            return self.parts.get(given[1], "null")
        if name == "add-part":
            self.parts[given[1]] = given[2]
        return json.dumps({"add-part": None, "has-parts": True, "read": self.text}[name])

    def pages(self):
        return SAVED_GAME.stored_pages(self.documents, "game")

    def imported(self, file):
        *_, campaign = replay(SAVED_GAME, SAVE_FILE.read(file), self.pages())
        return self.reloaded(campaign)

    def reloaded(self, campaign):
        self.text = SAVED_GAME.stored_text(campaign)
        return self.opened()

    def opened(self):
        return SAVED_GAME.read_stored(self.documents, Document("key", "game", "1", 0, "", False))

    @property
    def size(self):
        return sum(len(text.encode()) for text in (self.text, *self.parts.values()))
