// Writes the tiles in a file of 64x64 RGB images as a HEIC grid with a clockwise rotation,
// as an iPhone does. Needs libheif 1.19. Usage: tile WIDTH HEIGHT OUT < TILES
#include <libheif/heif.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  int width = atoi(argv[1]), height = atoi(argv[2]), side = 64, stride;
  int columns = (width + side - 1) / side, rows = (height + side - 1) / side;
  struct heif_context *file = heif_context_alloc();
  struct heif_encoding_options *options = heif_encoding_options_alloc();
  struct heif_encoder *encoder;
  struct heif_image_handle *grid;
  options->image_orientation = heif_orientation_rotate_90_cw;
  heif_context_get_encoder_for_format(file, heif_compression_HEVC, &encoder);
  heif_context_add_grid_image(file, width, height, columns, rows, options, &grid);
  for (int i = 0; i < columns * rows; i++) {
    struct heif_image *tile;
    heif_image_create(side, side, heif_colorspace_RGB, heif_chroma_interleaved_RGB, &tile);
    heif_image_add_plane(tile, heif_channel_interleaved, side, side, 8);
    uint8_t *pixels = heif_image_get_plane(tile, heif_channel_interleaved, &stride);
    for (int y = 0; y < side; y++) fread(pixels + y * stride, 3, side, stdin);
    heif_context_add_image_tile(file, grid, i % columns, i / columns, tile, encoder);
  }
  heif_context_set_primary_image(file, grid);
  return heif_context_write_to_file(file, argv[3]).code;
}
