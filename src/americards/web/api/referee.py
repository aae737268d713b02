"""The showdown referee."""

from fastapi import APIRouter

router = APIRouter()
