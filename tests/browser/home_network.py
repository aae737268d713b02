"""A computer and a phone on one Wi-Fi: two network namespaces, joined to nothing else.

Chromium drops the requests that are under way when it notices a change of address, which it does
some time later. So every address must be in place before a browser starts.
"""

import shlex
import shutil
import subprocess
from contextlib import contextmanager

from tests.rooms import until

COMPUTER, PHONE = "192.168.77.2", "192.168.77.3"


def is_possible():
    tools = all(map(shutil.which, ("unshare", "nsenter", "ip")))
    return tools and subprocess.run(["unshare", "-rn", "true"], capture_output=True).returncode == 0


class Device:
    def __init__(self, pid):
        self.pid = pid
        self.enter = ["nsenter", f"--target={pid}", "--user", "--net", "--preserve-credentials"]

    def ip(self, *commands):
        command = [*self.enter, "ip", "-batch", "-"]
        return subprocess.check_output(command, input="\n".join(commands), text=True)

    def program(self, path, folder):
        """A script that runs this program on the device."""
        script = folder / f"on-{self.pid}"
        script.write_text(f'#!/bin/sh\nexec {shlex.join([*self.enter, path])} "$@"\n')
        script.chmod(0o700)
        return script


@contextmanager
def _device(*unshare):
    """It lasts until `cat` reads the end of its input."""
    command = [*unshare, "sh", "-c", "echo && exec cat"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline()
        yield Device(holder.pid)


@contextmanager
def home_network():
    with (
        _device("unshare", "-rn") as computer,
        _device(*computer.enter, "unshare", "-n") as phone,
    ):
        computer.ip(f"link add wlan0 type veth peer name wlan0 netns {phone.pid}")
        for device, address in ((computer, COMPUTER), (phone, PHONE)):
            # Or the kernel would add an IPv6 address a second or two later.
            device.ip("link set wlan0 addrgenmode none")
            device.ip(f"address add {address}/24 dev wlan0", "link set wlan0 up", "link set lo up")
        until(lambda: all("state UP" in each.ip("link show wlan0") for each in (computer, phone)))
        yield computer, phone
