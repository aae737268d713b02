"""The HTTP routes for programs, which the pages use too."""
