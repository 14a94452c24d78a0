#!/bin/sh
# Has GDAL write the same made-up planet in the ways that people bring. Its height in metres is 20 × latitude + 2 × longitude.
set -e
cd "$(dirname "$0")"
grid() {
  awk -v west="$1" 'BEGIN {
    print "ncols 36\nnrows 18\nxllcorner " west "\nyllcorner -90\ncellsize 10"
    for (lat = 85; lat > -90; lat -= 10) for (lon = west + 5; lon < west + 360; lon += 10) print 20 * lat + 2 * (lon > 180 ? lon - 360 : lon)
  }' > grid.asc
}
write() { name=$1; shift; gdal_translate -q -a_srs EPSG:4326 -co COMPRESS=DEFLATE "$@" grid.asc "$name.tif"; }
grid 0
write east-of-greenwich -ot Int16
grid -180
gdal_translate -q -a_srs EPSG:4326 -ot Int16 -co COMPRESS=LZW -co PREDICTOR=2 grid.asc lzw.tif
write tiled-float -ot Float32 -co PREDICTOR=3 -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16
write big-tiff -ot Float64 -co BIGTIFF=YES
write points -ot Int16 -mo AREA_OR_POINT=Point
write scaled -ot UInt16 -scale -4000 4000 0 16000 -a_scale 0.5 -a_offset -4000
write unit-float -ot Float32 -scale -2050 2050 0 1
write no-data -ot Int16 -a_nodata 2050
write region -ot Int16 -projwin 0 60 90 0
write speck -ot Int16 -a_ullr 7 47 8 46
write mercator -ot Int16 -a_srs EPSG:3857
write big-endian-predictor -ot Int16 -co ENDIANNESS=BIG -co PREDICTOR=2
gdal_create -q -outsize 40000 20000 -ot Int16 -co SPARSE_OK=YES -co TILED=YES -co BLOCKXSIZE=8192 -co BLOCKYSIZE=8192 huge.tif
rm grid.asc
