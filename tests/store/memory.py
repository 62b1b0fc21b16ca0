"""One game in the stand-in for the browser's store."""

from pyice.share.table.save_file import SAVE_FILE, SAVED_GAME
from pyice.store.documents import Documents
from pyice.store.log_file import replay
from tests.widgets.store import Database, Store


class Memory:
    def __init__(self, text="", parts=()):
        database = Database("device")
        database.put("game", text, "game")
        database.parts["game"] = dict(parts)
        self._store, self.parts_read = Store(database), 0
        self._store.load("game")
        self.parts = self._store.parts["game"].texts
        self.documents = Documents(self._counted, "game")

    def _counted(self, request):
        self.parts_read += request.startswith('["part"')
        return self._store.answer(request)

    @property
    def text(self):
        return self.documents.read(self.documents.all()[0])

    def pages(self):
        return SAVED_GAME.stored_pages(self.documents, "game")

    def imported(self, file):
        *_, campaign = replay(SAVED_GAME, SAVE_FILE.read(file), self.pages())
        return self.reloaded(campaign)

    def reloaded(self, campaign):
        self.documents.write(SAVED_GAME.stored_text(campaign), "game", self.documents.all()[0])
        return self.opened()

    def opened(self):
        return SAVED_GAME.read_stored(self.documents, self.documents.all()[0])

    @property
    def size(self):
        return sum(len(text.encode()) for text in (self.text, *self.parts.values()))
