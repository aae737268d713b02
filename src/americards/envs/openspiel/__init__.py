"""Importing this registers `python_amerikaner` and `python_americana` with OpenSpiel."""

from americards.core.extras import needs_extra

with needs_extra("openspiel"):
    from americards.envs.openspiel.game import register

register()
