"""A referee and her guests, each on a device of her own."""

from nostr_sdk import Keys

REFEREE, ADA, BO, SCREEN, SECRET, NEXT_SECRET = (str(digit) * 64 for digit in range(1, 7))


def id_of(key):
    return Keys.parse(key).public_key().to_hex()


class Table:
    """A referee who has published "start", and whoever joins her."""

    def __init__(self, new_device, relays, candidates=(), **clock):
        self.new_device = new_device
        self.relays = relays
        self.settings = {"key": REFEREE, "secret": SECRET, "relays": [relay.url for relay in relays]}
        self.settings["candidates"] = [relay.url for relay in candidates]
        self.start_referee("start", **clock)
        self.links = self.referee.call("invitation", self.settings)

    def start_referee(self, shared, **clock):
        self.referee = self.new_device(**clock).host(self.settings)
        self.referee.publish({"shared": shared})

    def join(self, key, link="play", **clock):
        guest = self.new_device(**clock).join(key, self.links[link])
        guest.wait("status", referee="live")
        return guest

    def move(self, guest, text):
        guest.publish(text)
        self.referee.wait("guest", text=text)
        self.referee.publish({"shared": f"after {text}"})
        guest.wait("state", shared=f"after {text}")

    @property
    def cost(self):
        return len(self.relays[0].events(id_of(REFEREE)))
