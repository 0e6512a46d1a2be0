#!/usr/bin/env bash
# avahi_browse.sh AVAHI FOLDER SERVICE: browse once with an unpacked Avahi, on a bus of its own.
# Run it through lan.sh, which keeps its mounts and its multicasts inside one host.
set -euo pipefail
avahi=$1 folder=$2

# The daemon insists on a user called avahi.
for file in passwd group; do
    cp "/etc/$file" "$folder/$file"
    grep -q '^avahi:' "$folder/$file" || grep '^root:' "/etc/$file" | sed s/^root/avahi/ >>"$folder/$file"
    mount --bind "$folder/$file" "/etc/$file"
done
mount -t tmpfs tmpfs /run

export DBUS_SYSTEM_BUS_ADDRESS=unix:path=/run/bus
trap 'kill $(jobs -p)' EXIT
dbus-daemon --session --nofork --address="$DBUS_SYSTEM_BUS_ADDRESS" >&2 &
until [[ -S /run/bus ]]; do sleep 0.05; done
printf '[server]\nuse-ipv6=no\n[wide-area]\nenable-wide-area=no\n' >"$folder/avahi.conf"
"$avahi/usr/sbin/avahi-daemon" --no-drop-root --no-chroot --no-rlimits -f "$folder/avahi.conf" >&2 &
for _ in {1..50}; do
    "$avahi/usr/bin/avahi-browse" --parsable --resolve --terminate "$3" && exit
    sleep 0.1
done
exit 1
