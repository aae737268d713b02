"""A club, and people who use it over HTTP."""

from tests.rooms import Person, until

NAMES = ("Anna", "Bjørn", "Chiara", "Dag", "Elin", "Fabio", "Guro", "Hans", "Ida", "Jon", "Kari")
NAMES += ("Luca", "Mia", "Nils", "Oda", "Pia")
SHORT = {"max_deals": 1, "all_pass": "pass-round", "redeal": "off"}


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def history(person):
    return until(lambda: not (page := ok(person.http.get("/api/history")))["pending"] and page)


class Club:
    """Requests are the organiser's, unless they are made `by` somebody else."""

    def __init__(self, room, members=4, organiser=None):
        self.url = room.url
        self.organiser = organiser or Person(room.url, "Organiser")
        body = {"name": "Fredagsklubben", "members": list(NAMES[:members])}
        view = ok(self.organiser.http.post("/api/clubs", json=body))
        self.id, self.path = view["id"], f"/api/clubs/{view['id']}"
        self.ids = {member["name"]: member["id"] for member in view["members"]}

    def get(self, route="", by=None, **query):
        return (by or self.organiser).http.get(self.path + route, params=query)

    def post(self, route="", by=None, **body):
        return (by or self.organiser).http.post(self.path + route, json=body)

    def read(self, route="", by=None, **query):
        return ok(self.get(route, by, **query))

    def do(self, route="", by=None, **body):
        return ok(self.post(route, by, **body))

    @property
    def key(self):
        return self.read()["link"].partition("#")[2]

    def place_key(self, name):
        return self.do(f"/members/{self.ids[name]}/link")["url"].partition("#")[2]

    def device(self, name):
        """A new player, who holds this member's place."""
        person = Person(self.url, name)
        self.do("/place/take", person, key=self.place_key(name))
        return person

    def person_id(self, person):
        return self.read(by=person)["you"]["id"]

    def add(self, game="amerikaner", at=None, **points):
        players = [{"name": name, "points": each} for name, each in points.items()]
        return self.do("/matches", game=game, players=players, at=at)["id"]

    def ladder(self, **query):
        return {row["name"]: row for row in self.read("/standings", **query)["players"]}

    def tally(self, **query):
        rows = self.ladder(**query).items()
        return {name: (row["matches"], row["wins"], row["points"]) for name, row in rows}

    def changes(self, by=None):
        return [change["kind"] for change in self.read("/changes", by)]

    def evening(self, names=None, game="amerikaner", **terms):
        members = [self.ids[name] for name in names or self.ids]
        return self.do("/evenings", game=game, members=members, **terms)

    def names_at(self, table):
        names = {member: name for name, member in self.ids.items()}
        return [names[member] for member in table["members"]]


class Pad:
    def __init__(self, keeper, pad_id):
        self.keeper, self.id, self.path = keeper, pad_id, f"/api/pads/{pad_id}"

    @classmethod
    def open(cls, club, names=NAMES[:4], keeper=None, **terms):
        keeper, body = keeper or club.organiser, {"names": list(names), "club": club.id, **terms}
        return cls(keeper, ok(keeper.http.post("/api/pads", json=body))["id"])

    def view(self):
        return ok(self.keeper.http.get(self.path))

    def post(self, route, **body):
        body["version"] = self.view()["version"]
        return self.keeper.http.post(f"{self.path}/{route}", json=body)

    def contract(self, caller=1, partner=2, bid=9, route="deals"):
        """It is made, and the first of the others takes one trick."""
        others = [
            at for at in range(1, len(self.view()["names"]) + 1) if at not in (caller, partner)
        ]
        tricks = [None] * (len(others) + 2)
        for at in others:
            tricks[at - 1] = int(at == others[0])
        return self.post(route, caller=caller, partner=partner, bid=bid, tricks=tricks)


def sit(person, table):
    person.table = table["id"]
    return person.do("seats", name="Anybody")
