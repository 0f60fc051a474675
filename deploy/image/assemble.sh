#!/usr/bin/env bash
# Lays out /images/NAME for each image: its programs from /out, and the libraries that they load.
set -euo pipefail

# Copies files into an image under the same paths, unless the common layer has them.
put() {
  local image=$1 file
  for file in "${@:2}"; do
    [[ -e /images/common/$file ]] || cp -rL --parents "$file" "/images/$image"
  done
}

# Adds a package's licence, and its entry where vulnerability scanners look for it.
credit() {
  local image=$1 real package
  real=$(realpath "$2")
  package=$({ dpkg -S "$real" || dpkg -S "${real#/usr}"; } 2>/dev/null | cut -d : -f 1) || return 0
  mkdir -p "/images/$image/var/lib/dpkg/status.d"
  dpkg -s "$package" >"/images/$image/var/lib/dpkg/status.d/$package"
  put "$image" "/usr/share/doc/$package/copyright"
}

# Adds programs or libraries, with every library that they load.
add() {
  local image=$1 loaded file
  mkdir -p "/images/$image"
  loaded=$(ldd "${@:2}")
  if grep 'not found' <<<"$loaded" >&2; then
    echo "The binaries need another release than DEBIAN_IMAGE. Build both on the same one." >&2
    exit 1
  fi
  while read -r file; do
    [[ -e /images/common/$file ]] || credit "$image" "$file"
    put "$image" "$file"
  done < <({ printf '%s\n' "${@:2}" && awk '/\(0x/ && $(NF-1) ~ "^/" { print $(NF-1) }' <<<"$loaded"; } | sort -u)
}

library() {
  ldconfig -p | awk -v name="$1" '$1 == name && !found++ { print $NF }'
}

bin=/usr/local/bin
ln -s /out/* "$(command -v nats-server)" $bin

# ONNX Runtime arrives with the models, and loads these.
add common "$(library libstdc++.so.6)" "$(library libdl.so.2)" "$(library libpthread.so.0)" \
  "$(library librt.so.1)"
put common /etc/ld.so.cache /etc/os-release /etc/ssl/certs/ca-certificates.crt /usr/share/doc/antiphon
for service in orchestrator capture asr llm tts gateway nats; do
  add $service $bin/antiphon-$service
done
add nats $bin/nats-server
add tts "$(library libespeak-ng.so.1)"
put tts /usr/lib/*/espeak-ng-data
add gateway $bin/antiphon
# It is loaded when a file needs it, so ldd does not name it.
add gateway /usr/local/lib/libavformat.so.??
put gateway /usr/local/share/doc/ffmpeg

cd /images/common
grep '^nobody:' /etc/passwd >etc/passwd
grep '^nogroup:' /etc/group >etc/group
echo 'hosts: files dns' >etc/nsswitch.conf
mkdir etc/antiphon

# Apart from the rest, since a new volume takes its owner from the folder that it covers.
mkdir -p /images/writable/{tmp,var/cache/antiphon,var/lib/antiphon{,-cluster,-door,-metrics}}
chmod 1777 /images/writable/tmp
chmod 700 /images/writable/var/lib/antiphon*
# The user's file, if one is mounted. A link to nothing counts as no file.
ln -s /etc/antiphon/antiphon.toml /images/writable/var/lib/antiphon/antiphon.toml
# deploy/restore.yml mounts the gateway's volume here, and on a new machine is the first to fill it.
ln -s /etc/antiphon/antiphon.toml /images/writable/var/lib/antiphon-door/antiphon.toml
