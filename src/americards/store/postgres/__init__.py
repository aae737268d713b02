"""The store on PostgreSQL, for several processes at once. Its modules need the `postgres` extra."""
