"""The scorepad's routes for changes, followers and links, each answered with success."""

from tests.scorepad.phones import MADE, Phone


def use_every_route(room):
    north = Phone(room.url).start_pad(start=[1, 2, 3, 4])
    north.write("deals", **MADE, trump="h")
    north.write("adjustments", points=[-1, 0, 0, 0], note="Revoke")
    north.write("changes/1", points=[-2, 0, 0, 0], note="Revoke")
    north.write("changes/1/remove")
    north.write("join", name="Fifth"), north.write("leave", seat=2)
    north.do("link")
    east = Phone(room.url).follow(north)
    east.do("keep", seat=2), east.do("keep/remove")
