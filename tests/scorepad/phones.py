"""People with a scorepad open."""

from tests.rooms import NAMES, Person

MADE = {"caller": 1, "partner": 3, "bid": 8, "tricks": [None, 2, None, 3]}
FAILED = MADE | {"bid": 9}


class Phone(Person):
    def start_pad(self, names=NAMES[:4], **more):
        answer = self.http.post("/api/pads", json={"names": names, **more})
        self.pad = answer.raise_for_status().json()["id"]
        return self

    def follow(self, other):
        """Open the live link that the other has."""
        self.pad, link = other.pad, other.view()["link"]
        self.http.params = {"link": link} if link else {}
        return self

    def hand_pen_to(self, other):
        key = self.do("pen")["url"].partition("#pen=")[2]
        other.follow(self).do("pen/take", key=key)

    def play_again(self):
        self.pad = self.do("again")["id"]
        return self.pad

    def post(self, route, **body):
        return self.http.post(f"/api/pads/{self.pad}/{route}", json=body)

    def view(self, **params):
        return self.http.get(f"/api/pads/{self.pad}", params=params).raise_for_status().json()

    def write(self, route, **body):
        return self.do(route, version=self.view()["version"], **body)
