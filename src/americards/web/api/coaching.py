"""Hints and practice."""

from fastapi import APIRouter

router = APIRouter()
