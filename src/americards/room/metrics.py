"""What the room counts, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

EVENTS = Counter("americards_events", "Events stored")
COMMIT_SECONDS = Histogram(
    "americards_commit_seconds",
    "From handing events to the store until they are on disk",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2.5),
)
BOT_SECONDS = Counter("americards_bot_seconds", "Time that bots have spent on the event loop")
SEARCH_SECONDS = Histogram(
    "americards_search_seconds",
    "How long each search had its thread",
    buckets=(0.01, 0.025, 0.05, 0.1, 0.2, 0.5, 1, 2, 4),
)
SEARCH_EFFORT = Histogram(
    "americards_search_effort",
    "The effort that each search was given, where 1 is its level's own",
    buckets=(0.125, 0.25, 0.5, 0.75, 1),
)
SEARCHES_WAITING = Gauge("americards_searches_waiting", "Searches that wait for a thread")
REVIEW_SECONDS = Histogram(
    "americards_review_seconds",
    "The processor time of each reviewed decision or open-hand result",
    buckets=(0.05, 0.1, 0.2, 0.5, 1, 2, 4, 10),
)
REVIEWS_WAITING = Gauge(
    "americards_reviews_waiting", "Decisions that the reviewer has yet to judge"
)
FALLBACKS = Counter(
    "americards_bot_fallbacks",
    "Choices that the trained policy, or else the casual bot, made for another level",
    ["bot", "reason"],
)
REFUSALS = Counter("americards_refusals", "Requests refused, by error code", ["code"])
DROPPED = Counter("americards_dropped_sockets", "Sockets closed because they stopped reading")
TABLES = Gauge("americards_tables", "Tables in memory")
DRIVEN = Gauge("americards_tables_driven", "On PostgreSQL, tables whose duties this process does")
RACES_LOST = Counter(
    "americards_races_lost", "Requests judged again because another process stored an event first"
)
SOCKETS = Gauge("americards_sockets", "Open sockets")
