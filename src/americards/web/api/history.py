"""Past matches and scorepads."""

from fastapi import APIRouter

router = APIRouter()
