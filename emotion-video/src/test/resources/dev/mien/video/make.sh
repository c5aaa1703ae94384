#!/bin/sh
# Creates the files in this directory from a portrait.
# Needs ffmpeg, mkvpropedit, avifenc, heif-enc, cc and libheif.
cd "$(dirname "$0")" || exit
portrait=$(git rev-parse --show-toplevel)/portraits/astronaut.png

# Ten small frames, in each container.
clip() {
  ffmpeg -v error -y -loop 1 -i "$portrait" \
    -vf 'scale=48:48,crop=32:32:n:n' -frames:v 10 -bitexact "$@"
}
clip -c:v mpeg4 index-last.mp4
clip -c:v mpeg4 -movflags faststart index-first.mp4
clip -c:v mpeg4 -movflags frag_keyframe+empty_moov+skip_trailer -g 5 fragments.mp4
clip -c:v libvpx sized.webm
clip -c:v libvpx -live 1 live.webm
clip clip.avi
clip clip.flv
clip -r 1 slow.flv
clip clip.gif
clip mpeg1.mpg
clip -f vob mpeg2.mpg
clip clip.ts
clip clip.m2ts
clip -c:v mjpeg -vf 'scale=48:48,crop=32:32:n:n,sidedata=delete' mjpeg.avi

# Two seconds with key frames, B-frames and open groups of pictures, as cameras make them.
long() {
  ffmpeg -v error -y -loop 1 -i "$portrait" \
    -vf 'scale=112:112,crop=48:32:n:n' -frames:v 50 -bitexact "$@"
}
h264='-c:v libx264 -pix_fmt yuv420p -x264-params keyint=12:open-gop=1:b-adapt=0:scenecut=0'
long $h264 h264.mp4
copy() { ffmpeg -v error -y "$@"; }
copy -i h264.mp4 -c copy -bitexact h264.mkv
long $h264 h264.ts
copy -i h264.ts -c copy -bitexact -output_ts_offset 3600 an-hour-later.ts
copy -i h264.ts -c copy -bitexact -mpegts_start_pid 0x300 renumbered.ts
copy -i h264.mp4 -c copy -bitexact bare.h264
copy -ss 0.3 -i h264.mp4 -c copy -bitexact trimmed.mp4
long $h264 -vf 'scale=112:112,crop=48:32:n:n,setpts=(N+gte(N\,20)*500)/25/TB' -vsync vfr paused.mp4
long -c:v libx264 -pix_fmt yuv420p -bf 0 plain.h264
long -c:v libx264 -pix_fmt yuv420p -r 1 -g 40 -sc_threshold 0 -vf scale=48:32,hue=h=n time-lapse.mp4
long -c:v libx265 -pix_fmt yuv420p -x265-params keyint=12:log-level=none:info=0 hevc.mp4

# The same frames, rotated by the container's display matrix or by an H.264 SEI message.
copy -i h264.mp4 -c copy -bitexact -metadata:s:v rotate=90 turned-by-container.mp4
copy -i h264.mp4 -c copy -bitexact \
  -bsf:v h264_metadata=display_orientation=insert:rotate=90 turned-by-message.mp4

# Cropping that only the container declares.
cp h264.mkv cropped.mkv
mkvpropedit -q cropped.mkv -e track:v1 \
  -s pixel-crop-left=7 -s pixel-crop-top=4 -s pixel-crop-right=11 -s pixel-crop-bottom=2

# A pause of 30 s after five frames.
pause='scale=48:48,crop=32:32:n:n,sidedata=delete,setpts=(N+gte(N\,5)*750)/25/TB'
clip -vf "$pause" -vsync vfr -c:v libx264 -pix_fmt yuv420p paused.ts
copy -copyts -i paused.ts -c copy -bitexact paused.mkv
clip -vf "$pause" -vsync vfr -f vob paused.mpg

# Video whose left half is transparent.
mask="scale=32:32,sidedata=delete,format=rgba,geq=r='r(X,Y)':g='g(X,Y)':b='b(X,Y)':a='255*gte(X,16)'"
clip -vf "$mask" -c:v libvpx-vp9 -lossless 1 transparent-vp9.webm
clip -vf "$mask" -c:v libvpx -auto-alt-ref 0 -crf 4 -qmax 4 transparent-vp8.webm
clip -vf "$mask" -c:v qtrle transparent.mov

# Photos, which all show the same 152x140 part of the portrait.
stored=$(mktemp -d)
store() { copy -i "$portrait" -vf "crop=152:140:150:50,sidedata=delete,$1" "$stored/photo.png"; }
avif() { name=$1; shift; avifenc --min 25 --max 35 "$@" "$stored/photo.png" "$name" >/dev/null; }
store null
heif-enc -q 40 -t 32 -o plain.heic "$stored/photo.png"
avif plain.avif -y 420 -d 10
store transpose=clock
avif turned.avif --irot 1
store hflip
avif mirrored.avif --imir 1
store pad=170:150:14:4
avif cropped.avif --crop 14,4,152,140
store transpose=cclock
avif tiled-turned.avif --grid 2x2 --irot 3
cc ${CFLAGS-} tile.c -o "$stored/tile" -lheif
copy -i "$stored/photo.png" -vf pad=192:192,untile=3x3 -vsync passthrough -pix_fmt rgb24 -f rawvideo - |
  "$stored/tile" 140 152 tiled-turned.heic
store null
copy -loop 1 -i "$stored/photo.png" -frames:v 3 -pix_fmt yuv444p -crf 28 -bitexact sequence.avif

# The same photos with an alpha ramp: 0 up to column 50, and 255 from column 82.
ramp="format=rgba,geq=r='r(X,Y)':g='g(X,Y)':b='b(X,Y)':a='clip((X-50)*8,0,255)'"
store "$ramp"
heif-enc -q 40 -t 32 -o transparent.heic "$stored/photo.png"
avif transparent-premultiplied.avif --premultiply
avif transparent-sequence.avif "$stored/photo.png"
store "$ramp,pad=170:150:14:4"
avif transparent-cropped.avif --crop 14,4,152,140
store "$ramp,transpose=cclock,vflip"
avif transparent-tiled.avif --grid 2x2 --irot 3 --imir 1
rm -r "$stored"
