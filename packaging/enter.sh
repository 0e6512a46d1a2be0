#!/bin/sh
# enter.sh ROOT USER COMMAND...: become COMMAND inside ROOT. Run it under `unshare -m`.
# The paths in $SHARED, with colons between them, such as a sound server's socket, are seen inside too.
set -eu
root=$1 user=$2
shift 2

mount --bind "$root" "$root" # so that namespaces can be made inside it
for folder in proc sys dev; do mount --rbind "/$folder" "$root/$folder"; done
mount -t tmpfs -o mode=755 tmpfs "$root/run"
IFS=:
for path in ${SHARED:-}; do
    if [ -d "$path" ]; then mkdir -p "$root$path"; else touch "$root$path"; fi
    mount --bind "$path" "$root$path"
done
exec chroot --userspec="$user:$user" "$root" "$@"
