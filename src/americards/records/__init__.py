"""Record files: a match, or the start of one, in TOML."""

from americards.records.pbn import format_pbn, parse_pbn
from americards.records.reading import parse_record, read_record
from americards.records.record import FORMAT, Record, RecordError
from americards.records.writing import format_record, write_record

__all__ = [
    "FORMAT",
    "Record",
    "RecordError",
    "format_pbn",
    "format_record",
    "parse_pbn",
    "parse_record",
    "read_record",
    "write_record",
]
