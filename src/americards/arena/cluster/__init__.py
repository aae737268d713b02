"""The arena on a Dask cluster. Only `client` imports Dask."""
