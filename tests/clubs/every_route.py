"""A club's life, in which every route succeeds once, for the least of those who may use it."""

from tests.clubs.clubs import NAMES, Club, Pad, ok
from tests.history.stored import contract, keep_pad
from tests.rooms import Person

SHEETS = "ladder", "matches", "deals", "partners", "contracts"


class Life:
    """`before` is called with who a request is for, its method, its route and its body."""

    def __init__(self, room, before=lambda *_: None):
        self.room, self.before = room, before
        self.club = Club(room, 12)
        self.member = self.club.device("Anna")

    def ask(self, who, route, body=None, by=None):
        method = "GET" if body is None else "POST"
        self.before(self, who, method, route, body)
        by = by or {"member": self.member, "organiser": self.club.organiser}[who]
        response = by.http.request(method, self.club.path + route, json=body)
        assert response.status_code == 200, (route, response.text)
        return None if route.endswith(".csv") else response.json()

    def organise(self, route, **body):
        return self.ask("organiser", route, body)

    def live(self):
        self.roster(), self.results(), self.evening()
        for route in "", "/standings", "/matches", "/in-play", "/changes", "/evenings":
            self.ask("member", route)
        for sheet in SHEETS:
            self.ask("member", f"/{sheet}.csv")
        self.ask("member", f"/members/{self.club.ids['Dag']}")
        self.organise("", name="Lørdagsklubben"), self.organise("/link", on=True)
        self.organise("/seasons"), self.organise("/seasons/2", name="Spring")
        self.organise("/seasons/2/remove"), self.ask("member", "/leave", {})
        self.organise("/remove")

    def roster(self):
        ids, key, new = self.club.ids, {"key": self.club.key}, Person(self.room.url)
        self.ask("link", "/invitation", key, new)
        own = self.ask("link", "/join", key | {"name": "New", "member": ids["Dag"]}, new)["you"]
        self.ask("member", "/offer", {"accept": True}, new)
        self.ask("member", "/claim", {"member": ids["Elin"]}, new)
        self.organise(f"/people/{own['id']}/claim", member=ids["Elin"], agree=True)
        self.organise(f"/people/{own['id']}/organiser", on=False)
        added = self.organise("/members", names=["Ola"])["members"][-1]["id"]
        self.organise(f"/members/{added}", name="Ole")
        key = {"key": self.organise(f"/members/{added}/link")["url"].partition("#")[2]}
        other = Person(self.room.url)
        self.ask("link", "/place", key, other), self.ask("link", "/place/take", key, other)
        self.organise(f"/members/{added}/merge", into=ids["Elin"])
        self.organise(f"/people/{self.club.person_id(other)}/remove")
        self.organise(f"/members/{ids['Elin']}", active=True)

    def results(self):
        players = [{"name": "Anna", "points": 52}, {"name": "Dag", "points": 3}]
        match = f"/matches/{self.organise('/matches', game='americana', players=players)['id']}"
        self.organise(match, players=players[::-1]), self.ask("member", match)
        self.organise(f"{match}/restore"), self.organise(f"{match}/leave-out", on=True)
        self.organise("/rules", game="amerikaner", rules={"target": 9})
        ok(Pad.open(self.club, keeper=self.member).contract(2, 4))

    def evening(self):
        ids = list(self.club.ids.values())
        self.ask("organiser", "/draw?game=amerikaner&people=8")
        opened = self.organise("/evenings", game="amerikaner", members=ids[1:9])
        path, (first, second) = f"/evenings/{opened['id']}", opened["tables"]
        pad = self.organise(f"{path}/tables/{second['id']}", kind="pad")["tables"][1]["id"]
        self.organise(f"/matches/{pad}/pen"), self.organise(f"/matches/{first['id']}/start")
        self.organise(f"{path}/latecomers", members=ids[9:10])
        self.organise(f"{path}/tables", members=ids[10:])
        self.organise(f"/matches/{first['id']}/stop"), self.organise(f"{path}/present", members=ids)
        self.organise(f"{path}/rounds"), self.organise(f"{path}/rounds/2/remove")
        self.ask("member", path)
        board = self.organise(f"{path}/board", on=True)["board"].rpartition("/")[2]
        ok(Person(self.room.url).http.get(f"/api/boards/{board}"))
        duplicate = self.organise("/evenings", game="americana", members=ids[:4], duplicate=1)
        for table in duplicate["tables"]:
            (
                self.club.do(f"/matches/{table['id']}/start"),
                self.club.do(f"/matches/{table['id']}/stop"),
            )
        assert self.ask("member", f"/evenings/{duplicate['id']}")["rounds"][0]["compared"]
        ok(self.member.http.get("/api/clubs"))


def use_every_route(room):
    Life(room).live()
    keeper = Person(room.url)
    ok(keeper.http.get("/api/clubs"))
    pads = [keep_pad(room, keeper, NAMES[:4], [contract(0, 1, 9, 1)], target=9) for _ in range(2)]
    ok(keeper.http.post(f"/api/history/groups/{pads[0].id}/club", json={"name": "Us"}))
