"""Ports for servers that must know theirs before they listen, or that come back to it."""

import socket
import sys
from collections import deque

_MOST_HELD = 16
_held = deque()


def free_port():
    """On loopback. Until it is used, and between uses, no other process is given it.

    That takes Linux, where a socket that is bound and never listens lets a server share its port.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    _held.append(holder)
    if len(_held) > _MOST_HELD or sys.platform != "linux":
        _held.popleft().close()
    return port
