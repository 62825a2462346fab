#!/usr/bin/env bash
# Makes a 64-bit Debian or Raspberry Pi OS computer into the exhibit. See docs/kiosk.md.
set -euo pipefail
umask 022 # the exhibit's user must be able to read what root installs
PATH=$PATH:/usr/sbin:/sbin # `su` leaves them out

CHECKOUT=$(dirname "$(dirname "$(readlink -f "$0")")")
CURRENT=/opt/mazegame # a link to one of the versions, so that an upgrade is a single rename
VERSIONS=/opt/mazegame-versions
SETTINGS=/etc/mazegame.toml
STATE=/var/lib/mazegame
UNIT=/etc/systemd/system/mazegame.service
PACKAGES=(python3-venv libdrm2 libgbm1 libegl1 libgles2 libgl1 libgl1-mesa-dri udev libudev1 kbd procps)
declare -A LOCKS=(
  [logind.conf]=/etc/systemd/logind.conf.d/90-mazegame.conf
  [system.conf]=/etc/systemd/system.conf.d/90-mazegame.conf
  [sysctl.conf]=/etc/sysctl.d/99-mazegame.conf
)

usage() {
  cat <<TEXT
Usage: sudo deploy/install.sh [--lock-keys | --unlock-keys | --uninstall]

Installs the exhibit, or upgrades it, and starts it now and at every boot.

  --lock-keys    also turn off Ctrl+Alt+Del, SysRq, the power keys and console logins
  --unlock-keys  also turn them on again
  --uninstall    remove the exhibit and the locks; keep the settings, content and visit log
TEXT
}

fail() {
  echo "install.sh: $*" >&2
  exit 1
}

# While an image is being built, systemd is not running and nothing can be started.
booted() { [[ -d /run/systemd/system ]]; }

on_first_console() {
  local process=$$ terminal
  while ((process > 1)); do # sudo has a terminal of its own, so ask the ancestors too
    read -r process terminal < <(ps -o ppid=,tty= -p "$process")
    if [[ $terminal == tty1 ]]; then return 0; fi
  done
  return 1
}

check_access() {
  ((EUID == 0)) || fail "this needs root. Run it with sudo."
  if ! command -v apt-get >/dev/null || ! command -v systemctl >/dev/null; then
    fail "this needs Debian or Raspberry Pi OS, with apt and systemd."
  fi
  if [[ $(findmnt -no FSTYPE /) == overlay ]]; then
    fail "the read-only overlay is on, so every change would be lost. Turn it off and restart."
  fi
  exec 9>/run/mazegame-install.lock
  flock -n 9 || fail "it is already running elsewhere."
}

check_python() {
  python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    fail "$(python3 --version) is too old. Mazegame needs 3.11, which came with Debian 12."
}

check_computer() {
  # Not uname: 32-bit Raspberry Pi OS runs on a 64-bit kernel.
  [[ $(getconf LONG_BIT) == 64 ]] || fail "this system is 32-bit. Install the 64-bit one."
  if command -v python3 >/dev/null; then check_python; fi
  if [[ -e /etc/systemd/system/display-manager.service && $(systemctl get-default) == graphical.target ]]; then
    fail "a desktop holds the screen. Run 'sudo systemctl set-default multi-user.target' and restart."
  fi
}

install_packages() {
  local present
  present=$(dpkg-query -W -f '${db:Status-Status}\n' "${PACKAGES[@]}" 2>/dev/null | grep -cx installed) || true
  if ((present < ${#PACKAGES[@]})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${PACKAGES[@]}"
  fi
}

# The unit gives this user the groups that reach the display, keyboards and gamepads.
add_user() {
  id mazegame &>/dev/null ||
    useradd --system --user-group --no-create-home --home-dir /nonexistent --shell /usr/sbin/nologin mazegame
  [[ -d $STATE ]] || install -d -o mazegame -g mazegame "$STATE"
}

# A virtual environment made by hand where the link belongs goes on working through the link.
adopt_manual_installation() {
  if [[ -d $CURRENT && ! -L $CURRENT ]]; then
    mv -T "$CURRENT" "$CURRENT-by-hand"
    ln -s "$CURRENT-by-hand" "$CURRENT"
    echo "The earlier installation is now $CURRENT-by-hand. Delete it once this one works."
  fi
}

build() {
  local version=$1
  chmod 755 "$version"
  python3 -m venv "$version"
  # From a copy: pip would leave root's files in the checkout, and reuse stale ones.
  mkdir "$version/source"
  cp -r "$CHECKOUT"/{pyproject.toml,README.md,LICENSE,mazegame,assets} "$version/source"
  chmod -R a+rX "$version/source"
  "$version/bin/pip" install --quiet --no-cache-dir "$version/source"
  rm -r "$version/source"
  cp "$CHECKOUT/deploy/mazegame.service" "$version"
}

prepare_settings() {
  local version=$1
  if [[ ! -e $SETTINGS ]]; then
    "$version/bin/mazegame" config >"$version/defaults.toml"
    install -m 644 "$version/defaults.toml" "$SETTINGS"
  fi
  runuser -u mazegame -- "$version/bin/mazegame" --config "$SETTINGS" config >/dev/null ||
    fail "the new version cannot run with $SETTINGS, for the reason above."
}

# Everything is on the disk before each rename, so that a power cut leaves a whole version.
switch_to() {
  local version=$1 unit=$2
  install -m 644 "$unit" "$UNIT.new"
  ln -sfn "$version" "$CURRENT.new"
  sync
  mv -T "$CURRENT.new" "$CURRENT"
  mv -T "$UNIT.new" "$UNIT"
  systemctl --quiet enable mazegame
  sync
  if booted; then systemctl daemon-reload; fi
}

# The unit counts as started once the exhibit has drawn its first frame.
start() {
  local since=@$EPOCHSECONDS
  systemctl --quiet restart mazegame && return
  journalctl --unit mazegame --since "$since" --lines 20 --output cat --no-pager >&2
  return 1
}

remove_unused_versions() {
  local version
  for version in "$VERSIONS"/*; do
    [[ $version -ef $CURRENT ]] || rm -rf "$version"
  done
}

# Runs however an installation ends: an error, Ctrl+C or a dropped connection.
clean_up() {
  if [[ $fall_back_to ]]; then
    switch_to "$fall_back_to" "$new/previous.service"
    if booted; then systemctl --no-block restart mazegame; fi
  fi
  remove_unused_versions
  if [[ $previous && $previous -ef $CURRENT ]]; then
    echo "install.sh: the upgrade failed. The exhibit is as it was." >&2
  fi
}

install_exhibit() {
  check_computer
  install_packages
  check_python
  add_user
  adopt_manual_installation
  previous='' fall_back_to=''
  if [[ -e $CURRENT && -e $UNIT ]]; then previous=$(readlink -f "$CURRENT"); fi
  mkdir -p "$VERSIONS"
  new=$(mktemp -d "$VERSIONS/$(date +%F)-XXXX")
  trap clean_up EXIT
  echo "Installing Mazegame. This takes a few minutes."
  build "$new"
  prepare_settings "$new"
  if [[ $previous ]]; then cp "$UNIT" "$new/previous.service"; fi
  fall_back_to=$previous
  switch_to "$new" "$new/mazegame.service"
  if ! booted || on_first_console; then # starting it there would hang up on this very script
    echo "Installed. The exhibit starts at the next boot. Its settings are in $SETTINGS."
  elif start; then
    echo "The exhibit is running. Its settings are in $SETTINGS."
  elif [[ $previous ]]; then
    fail "the new version did not start, for the reason above. Is the display on?"
  else
    echo "Installed, but not running yet, for the reason above. Is the display on?"
  fi
  fall_back_to=''
}

lock_keys() {
  local name
  for name in "${!LOCKS[@]}"; do
    install -D -m 644 "$CHECKOUT/deploy/locks/$name" "${LOCKS[$name]}"
  done
  ln -sfn /dev/null /etc/systemd/system/ctrl-alt-del.target
  echo "The keys are locked from the next boot. SSH is then the only way to log in."
}

unlock_keys() {
  if [[ -e ${LOCKS[system.conf]} ]]; then
    rm -f "${LOCKS[@]}" /etc/systemd/system/ctrl-alt-del.target
    echo "The keys are unlocked from the next boot."
  fi
}

uninstall() {
  if [[ -e $UNIT ]]; then
    if booted; then systemctl stop mazegame; fi
    systemctl --quiet disable mazegame
  fi
  adopt_manual_installation >/dev/null
  rm -rf "$UNIT" "$CURRENT" "$VERSIONS"
  unlock_keys
  if booted; then
    systemctl daemon-reload
    systemctl start getty@tty1
  fi
  if [[ -d $STATE ]]; then rmdir --ignore-fail-on-non-empty "$STATE"; fi
  # While it owns a visit log the user stays, or the next new user would inherit the file.
  if [[ ! -d $STATE ]] && id mazegame &>/dev/null; then userdel mazegame; fi
  echo "The exhibit is removed. Debian's packages stay, and so does your content."
  for kept in "$SETTINGS" "$STATE" "$CURRENT-by-hand"; do
    if [[ -e $kept ]]; then echo "Kept: $kept"; fi
  done
}

case $* in
  '') steps=(install_exhibit) ;;
  --lock-keys) steps=(install_exhibit lock_keys) ;;
  --unlock-keys) steps=(install_exhibit unlock_keys) ;;
  --uninstall) steps=(uninstall) ;;
  -h | --help) usage && exit ;;
  *) usage >&2 && exit 2 ;;
esac
check_access
cd /
for step in "${steps[@]}"; do "$step"; done
sync
