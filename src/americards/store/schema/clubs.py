"""Clubs."""

from sqlalchemy import Boolean, Column, Float, Index, Integer, String, Table, Text

from americards.store.schema.base import metadata, people_by

# A club is one document. Every change to it or its matches raises `revision` first, which makes
# other writers wait.
clubs = Table(
    "clubs",
    metadata,
    Column("club_id", String(32), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("data", Text, nullable=False),
)

# Everyone who is or has been in a club, so that theirs can be found.
club_people = people_by("club_id", "club_people")

evenings = Table(
    "evenings",
    metadata,
    Column("evening_id", String(32), primary_key=True),
    Column("club_id", String(32), nullable=False, index=True),
    Column("at", Float, nullable=False),
    Column("board_key", String(32), unique=True),
    Column("data", Text, nullable=False),
)

# A club's match, from when its table or pad opens. Its result outlives either.
club_matches = Table(
    "club_matches",
    metadata,
    Column("club_id", String(32), primary_key=True),
    Column("match_id", String(32), primary_key=True),
    Column("kind", String(8), nullable=False),
    Column("game", String(32), nullable=False),
    Column("played", Float, nullable=False),
    Column("due", Integer),  # set while the table or pad may have something new to tell
    Column("duplicate", String(32)),  # the same for tables that get the same deals
    Column("members", Text),  # a pad's, by the key of each name
    Column("counted", Integer),  # the club's revision when it got a result
    Column("ended", Float),
    Column("result", Text),
    Column("corrected", Text),
    Column("left_out", Boolean, nullable=False),
    Index("ix_club_matches_due", "club_id", "due"),
    Index("ix_club_matches_counted", "club_id", "counted"),
    Index("ix_club_matches_played", "club_id", "played"),
)

# Who is in each result: a member's id, or a guest's identity. Until a duplicate table has its
# result, it is the access id of everyone who has sat there.
club_match_players = Table(
    "club_match_players",
    metadata,
    Column("club_id", String(32), primary_key=True),
    Column("match_id", String(32), primary_key=True),
    Column("player", String(64), primary_key=True, index=True),
)

# What has been done to a club's results, roster and seasons, for its members to read.
club_changes = Table(
    "club_changes",
    metadata,
    Column("club_id", String(32), primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("at", Float, nullable=False),
    Column("data", Text, nullable=False),
)

# A season's ladder at a club's revision, and its checkpoints. It is only a cache.
ladders = Table(
    "ladders",
    metadata,
    Column("club_id", String(32), primary_key=True),
    Column("season", Integer, primary_key=True),
    Column("game", String(32), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("data", Text, nullable=False),
)
