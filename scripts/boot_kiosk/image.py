"""A small Debian with no desktop, made into the exhibit by the real installer."""

import platform
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
SOURCE = ("pyproject.toml", "README.md", "LICENSE", "mazegame", "assets", "deploy")
# What any Debian has, and the overlay. The exhibit's own packages are the installer's business.
BASE = "linux-image-amd64,systemd-sysv,udev,dbus,libpam-systemd,login,e2fsprogs,busybox,overlayroot"
FILES = {
    "etc/fstab": "/dev/vda / ext4 defaults 0 1\n",
    "etc/hostname": "kiosk\n",
    "etc/hosts": "127.0.0.1 localhost kiosk\n",
    # The guest has no network, so its pip finds everything here.
    "etc/pip.conf": "[global]\nno-index = true\nfind-links = /srv/wheels\n",
    # The checks' way in, as SSH is a technician's.
    "etc/systemd/system/serial-shell.service": """\
[Service]
ExecStart=/bin/sh -c 'stty raw -echo; echo listening; cat | sh'
TTYPath=/dev/ttyS1
StandardInput=tty
[Install]
WantedBy=multi-user.target
""",
}


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def hosts_suite() -> str:
    return platform.freedesktop_os_release().get("VERSION_CODENAME", "stable")


def hosts_mirror() -> str:
    found = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")
    if not found:
        sys.exit("This computer's apt knows no Debian archive. Name one with --mirror.")
    return found.split()[0]


def inside(root: Path, command: str) -> str:
    """The mounts belong to a namespace of their own, and vanish with it."""
    enter = 'mount --bind "$0" "$0" && mount -t proc proc "$0/proc" && exec chroot "$0" sh -c "$1"'
    clean = ("env", "-i", "PATH=/usr/sbin:/usr/bin:/sbin:/bin", "LANG=C.UTF-8")
    return run(*clean, "unshare", "--mount", "sh", "-c", enter, root, command)


def bootstrap(root: Path, suite: str, mirror: str | None) -> None:
    unfinished = root.with_suffix(".unfinished")
    shutil.rmtree(unfinished, ignore_errors=True)
    options = ("--mode=root", "--variant=apt", "--architectures=amd64", f"--include={BASE}")
    run("mmdebstrap", *options, suite, unfinished, mirror or hosts_mirror())
    unfinished.rename(root)


def fetch_wheels(root: Path) -> None:
    """With this computer's pip and its configuration, for the guest's Python."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
    wanted = project["build-system"]["requires"] + project["project"]["dependencies"]
    about = inside(root, "apt-get -qq update && apt-cache show --no-all-versions python3")
    version = ".".join(about.partition("\nVersion: ")[2].split(".")[:2])
    target = [f"--platform=manylinux{glibc}_x86_64" for glibc in ("2014", "_2_27", "_2_28")]
    target += [f"--python-version={version}", "--only-binary=:all:"]
    run(sys.executable, "-m", "pip", "download", "-qq", "-d", root / "srv/wheels", *target, *wanted)


def build(folder: Path, suite: str, mirror: str | None) -> Path:
    """Makes fresh disks, and returns their tree. Debian is fetched only the first time."""
    root = folder / suite
    if not root.exists():
        bootstrap(root, suite, mirror)
    fetch_wheels(root)
    for name, text in FILES.items():
        (root / name).write_text(text)
    shutil.rmtree(source := root / "srv/mazegame", ignore_errors=True)
    source.mkdir()
    run("cp", "-r", *(CHECKOUT / name for name in SOURCE), source)
    inside(root, "systemctl --quiet enable serial-shell")
    inside(root, "/srv/mazegame/deploy/install.sh --lock-keys && apt-get clean")
    for name in ("vmlinuz", "initrd.img"):
        shutil.copy(root / name, folder / name)
    (folder / "disk.img").unlink(missing_ok=True)
    run(
        "mke2fs",
        "-q",
        "-t",
        "ext4",
        "-E",
        "lazy_itable_init=0",
        "-d",
        root,
        folder / "disk.img",
        "4G",
    )
    with (folder / "stick.img").open("wb") as stick:
        stick.truncate(32 << 20)
    return root
