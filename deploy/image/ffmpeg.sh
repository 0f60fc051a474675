#!/usr/bin/env bash
# Builds the distribution's own FFmpeg into /usr/local with audio decoding and four encoders.
# The libraries take the place of the packaged ones, which load some 200 MB of video code.
set -euo pipefail

# The formats that crates/media accepts.
DEMUXERS=wav,w64,aiff,caf,au,nistsphere,voc,flac,wv,ape,mp3,aac,ac3,eac3,amr,ogg,mov,matroska,asf,avi,flv,mpegts
PARSERS=aac,aac_latm,ac3,amr,dca,flac,gsm,mlp,mpegaudio,opus,vorbis
# Those that it writes.
ENCODERS=libmp3lame,libopus,aac,flac
MUXERS=mp3,ogg,adts,flac
TOOLS=(dpkg-dev gcc libc6-dev libmp3lame-dev libopus-dev make pkg-config)

shopt -s nullglob
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.sources; do
  [[ ! -f $list ]] || sed -i -e 's/^Types: deb$/& deb-src/' -e '/^deb /{p;s/^deb/deb-src/}' "$list"
done
apt-get update -qq
apt-get install -qq --no-install-recommends libmp3lame0 libopus0 "${TOOLS[@]}"

work=$(mktemp -d)
cd "$work"
apt-get source -qq -o APT::Sandbox::User=root ffmpeg
cd ffmpeg-*/
decoders=$(sed -n '/\* audio codecs \*/,/\* subtitles \*/s/.* ff_\(.*\)_decoder;/\1/p' \
  libavcodec/allcodecs.c | paste -sd ,)
./configure --quiet --enable-shared --disable-static --disable-everything --disable-autodetect \
  --disable-programs --disable-doc --disable-debug --disable-network --disable-asm \
  --disable-avdevice --disable-avfilter --disable-swscale --optflags=-O2 \
  --enable-demuxer="$DEMUXERS" --enable-parser="$PARSERS" --enable-decoder="$decoders" \
  --enable-libmp3lame --enable-libopus --enable-encoder="$ENCODERS" --enable-muxer="$MUXERS"
make -s -j "$(nproc)" install-libs
ldconfig
install -D -m 644 -t /usr/local/share/doc/ffmpeg COPYING.LGPLv2.1 RELEASE

cd /
rm -rf "$work"
apt-get purge -qq --auto-remove "${TOOLS[@]}"
