"""Amerikaner's bots against old versions, against other styles and among themselves."""
