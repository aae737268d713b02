"""What every feature's tables are made with."""

from sqlalchemy import Column, MetaData, String, Table

metadata = MetaData()


def people_by(key: str, name: str) -> Table:
    person = Column("person", String(64), primary_key=True, index=True)
    return Table(name, metadata, Column(key, String(32), primary_key=True), person)
