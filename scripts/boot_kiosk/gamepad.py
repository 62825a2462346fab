"""Runs in the guest: a gamepad made through uinput, which sends each line "TYPE CODE VALUE"."""

import fcntl
import struct
import sys
from pathlib import Path

UI_DEV_CREATE, UI_SET_EVBIT, UI_SET_KEYBIT, UI_SET_ABSBIT = (
    0x5501,
    0x40045564,
    0x40045565,
    0x40045567,
)
EV_KEY, EV_ABS, BTN_TRIGGER, BUS_USB, AXES = 1, 3, 0x120, 3, 64

with Path("/dev/uinput").open("wb", buffering=0) as device:
    for request, codes in (
        (UI_SET_EVBIT, (EV_KEY, EV_ABS)),
        (UI_SET_KEYBIT, range(BTN_TRIGGER, BTN_TRIGGER + 12)),
        (UI_SET_ABSBIT, (0, 1)),
    ):
        for code in codes:
            fcntl.ioctl(device, request, code)
    ranges = [100] * AXES + [-100] * AXES + [0] * 2 * AXES  # most, least, fuzz and flat
    device.write(struct.pack(f"80s4HI{4 * AXES}i", b"Arcade encoder", BUS_USB, 1, 1, 1, 0, *ranges))
    fcntl.ioctl(device, UI_DEV_CREATE)
    for line in sys.stdin:
        for event in (map(int, line.split()), (0, 0, 0)):
            device.write(struct.pack("llHHi", 0, 0, *event))
