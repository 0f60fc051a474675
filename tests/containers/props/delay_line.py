"""Delays every TCP packet into or out of this container by the milliseconds given.

Many kernels lack netem, so the packets are routed through a TUN device and written back late.
"""

import fcntl
import os
import queue
import struct
import subprocess
import sys
import threading
import time

TUNSETIFF, IFF_TUN_NO_PI = 0x400454CA, 0x1001
# Protocol 6 is TCP.
ROUTING = """
link set slow up
route add default dev slow table 100
rule add pref 10 iif eth0 ipproto 6 table 100
rule add pref 20 table local
rule del pref 0
rule add pref 30 iif lo ipproto 6 table 100
"""


def main() -> None:
    delay = float(sys.argv[1]) / 1000
    tun = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tun, TUNSETIFF, struct.pack("16sH22x", b"slow", IFF_TUN_NO_PI))
    subprocess.run(["ip", "-batch", "-"], input=ROUTING, text=True, check=True)
    held: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()

    def release() -> None:
        while True:
            due, packet = held.get()
            time.sleep(max(0, due - time.monotonic()))
            os.write(tun, packet)

    threading.Thread(target=release, daemon=True).start()
    print("ready", flush=True)
    while True:
        packet = os.read(tun, 65536)
        held.put((time.monotonic() + delay, packet))


if __name__ == "__main__":
    main()
