// Tiles as bytes, and sets of number tiles as bits.
#pragma once
#include <algorithm>
#include <bit>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

using Tile = char8_t;  // 32 times its colour, plus its face.
using Tiles = std::u8string;
using Faces = uint64_t;  // As in Expert's faces.py.

enum Face { HOP = 14, RANG, POUCH, DINGO, MOB, SWAP, CROC, DUST, DIDGE, BILLA, JOKER };
constexpr int COLOURS = 4, NOBODY = -1, NO_COLOUR = COLOURS, ROW = 16;
constexpr Tile tile_of(int colour, int face) { return 32 * colour + face; }
constexpr Tile NO_TILE = 0, WILD = tile_of(NO_COLOUR, JOKER), BILLABONG = tile_of(NO_COLOUR, BILLA);

inline std::mt19937 dice;
inline int roll(int sides) { return dice() % sides; }

inline int colour_of(Tile tile) { return tile / 32; }
inline int face_of(Tile tile) { return tile % 32; }
inline bool is_number(Tile tile) { return face_of(tile) < HOP; }
inline bool is_colourless(Tile tile) { return colour_of(tile) == NO_COLOUR; }
inline bool is_block(Tile tile) { return face_of(tile) == HOP || face_of(tile) == RANG || face_of(tile) == CROC; }
inline bool matches(Tile tile, Tile top, int colour) {
  return is_colourless(tile) || colour_of(tile) == colour || face_of(tile) == face_of(top);
}

inline int length(const auto& items) { return items.size(); }
inline bool has(const Tiles& tiles, Tile tile) { return tiles.find(tile) != Tiles::npos; }
inline int copies(const Tiles& tiles, Tile tile) { return std::ranges::count(tiles, tile); }
inline int how_many(const Tiles& tiles, auto test) { return std::ranges::count_if(tiles, test); }
inline Tiles without(Tiles tiles, Tile tile) {
  if (auto place = tiles.find(tile); place != Tiles::npos) tiles.erase(place, 1);
  return tiles;
}
inline Tiles without(Tiles tiles, const Tiles& gone) {
  for (Tile tile : gone) tiles = without(std::move(tiles), tile);
  return tiles;
}
inline Tiles only(const Tiles& tiles, auto test) {
  Tiles kept;
  for (Tile tile : tiles)
    if (test(tile) && !has(kept, tile)) kept += tile;
  return kept;
}
inline Tile best_of(const Tiles& tiles, auto worth) { return std::ranges::max(tiles, {}, worth); }

inline int bits(Faces faces) { return std::popcount(faces); }
inline Faces bit(Tile tile) { return is_number(tile) ? 1ull << (ROW * colour_of(tile) + face_of(tile)) : 0; }
inline Faces in_colour(int colour) { return 0xffffull << ROW * colour; }
inline Faces faces_of(const Tiles& tiles) {
  Faces faces = 0;
  for (Tile tile : tiles) faces |= bit(tile);
  return faces;
}
inline Faces same_number(Faces f) { return std::rotr(f, ROW) | std::rotr(f, 2 * ROW) | std::rotr(f, 3 * ROW); }
inline Faces partnering(Faces f) { return f << 1 | f >> 1 | f << 2 | f >> 2 | same_number(f); }
inline Faces completing(Faces f) {
  Faces first = std::rotr(f, ROW), second = std::rotr(f, 2 * ROW), third = std::rotr(f, 3 * ROW);
  return (f << 1 & (f << 2 | f >> 1)) | (f >> 1 & f >> 2) | (first & (second | third)) | (second & third);
}

inline Tiles bag_of(int level) {
  Tiles bag(4, WILD);
  for (int colour = 0; colour < COLOURS; colour++) {
    for (int number = 1; number <= 13; number++) bag.append(2, tile_of(colour, number));
    for (int face = HOP; face <= POUCH + 2 * level; face++) bag += tile_of(colour, face);
    if (level >= 1) bag += BILLABONG;
    if (level == 2) bag += tile_of(colour, colour % 3 ? DIDGE : DUST);
  }
  return bag;
}
