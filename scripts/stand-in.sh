#!/usr/bin/env bash
# Makes a base image of this machine's own release with debootstrap, unless it is there already,
# and prints its name. Binaries built here run on it, and it needs no image registry.
set -euo pipefail
PATH=$PATH:/usr/sbin

# shellcheck source=/dev/null
suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
image=antiphon-stand-in:$suite-$(cksum <"$0" | cut -d ' ' -f 1)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# This release's own apt sources, as "address suite component".
sources() {
  # shellcheck disable=SC2016
  apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT) $(ORIGIN)' 'Created-By: Packages' |
    awk -v suite="$suite" '$2 ~ "^" suite "(-updates|-security)?$" && $4 ~ /^(Debian|Ubuntu)$/ {
      print $1, $2, $3
    }' | sort -u
}

if ! docker image inspect "$image" >/dev/null 2>&1; then
  echo "Making $image" >&2
  [[ $(sources) ]] || as_root apt-get update -qq >&2
  mirror=$(sources | awk -v suite="$suite" '$2 == suite { print $1 }' | head -n 1)
  if [[ ! $mirror ]]; then
    echo "apt has no source for $suite. Add Debian's or Ubuntu's own, then try again." >&2
    exit 1
  fi
  root=$(mktemp -d)
  trap 'as_root rm -rf --one-file-system "$root"' EXIT
  chmod 755 "$root"
  as_root debootstrap --variant=minbase --include=ca-certificates "$suite" "$root" "$mirror" >&2
  sources | sed 's/^/deb /' | as_root tee "$root/etc/apt/sources.list" >/dev/null
  # Behind a proxy, the image must trust what this machine trusts.
  as_root cp -rL /usr/local/share/ca-certificates "$root/usr/local/share/"
  as_root chroot "$root" update-ca-certificates >&2
  as_root tar -C "$root" -c --exclude='./var/cache/apt/*.bin' --exclude='*.deb' \
    --exclude='./var/lib/apt/lists/*' --exclude='./usr/share/locale/*' --exclude='./dev/*' . |
    docker import --change 'LABEL antiphon.stand-in=1' \
      --change 'ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin' \
      --change 'ENV PIP_CERT=/etc/ssl/certs/ca-certificates.crt' - "$image" >&2
fi
echo "$image"
