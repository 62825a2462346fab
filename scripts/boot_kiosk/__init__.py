"""Builds a kiosk with the installer, boots it in QEMU and checks it. See __main__.py."""
