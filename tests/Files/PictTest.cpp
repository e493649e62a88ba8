// QuickDraw pictures and wad pictures.
#include "Files/Pictures/Pict.h"

#include "Support/BinaryLayout.h"
#include "Support/Corruption.h"

namespace talus::test {
namespace {

using Colours = std::vector<Colour>;
constexpr Colour red{255, 0, 0};
constexpr Colour blue{0, 0, 255};
constexpr Colour black{};
constexpr Colour white{255, 255, 255};

/// Builds a version 2 picture with a header, a clip region and an odd-length comment before `drawing`.
Bytes pict_of(const BinaryLayout& drawing) {
    BinaryLayout file =
        BinaryLayout().i16(10, {0x11, 0x2FF, 0xC00}).i16(40, {0x01, 10}).i16(52, {0xA1, 100, 1, 0}).add(drawing);
    return file.i16(file.size() + file.size() % 2, {0xFF}).bytes;
}

/// Builds a bitmap of one row, drawn at `top`. Up to 8 bits deep, value 1 is red and value 2 is blue.
BinaryLayout row_of(int width, int depth, int packing, const BinaryLayout& pixels, int top = 0,
                    int components = 3) {
    BinaryLayout bitmap = depth > 8 ? BinaryLayout(6).i16(0, {0x9A}) : BinaryLayout().i16(0, {0x98});
    bitmap.add(BinaryLayout(46)
                   .i16(0, {0x8000 | width * depth / 8, 5, 5, 6, 5 + width, 0, packing})
                   .i16(28, {depth, components}));
    if (depth <= 8) bitmap.add(BinaryLayout().i16(6, {1, 2, 0, 0, 0xFFFF, 1, 0xFFFF, 0, 0}));
    bitmap.add(BinaryLayout().i16(0, {5, 5, 6, 5 + width, top, 0, top + 1, width, 0})).add(pixels);
    return bitmap.size() % 2 == 0 ? bitmap : bitmap.add(BinaryLayout(1));
}

Raster decoded(const Bytes& pict) {
    // Stands in for a JPEG decoder: one pixel for each byte.
    return decode_pict(pict, [](ByteView jpeg) {
        Raster raster(count_of(jpeg), 1);
        for (int x = 0; x < raster.width; ++x) raster.at(x, 0).red = jpeg.u8(x);
        return raster;
    });
}

Colours pixels_of(const BinaryLayout& drawing) {
    return decoded(pict_of(drawing)).pixels;
}

BinaryLayout bytes_of(BinaryLayout::Values values) {
    return BinaryLayout().u8(0, values);
}

TEST(Pict, DecodesEachDepthAndPacking) {
    EXPECT_EQ(pixels_of(row_of(8, 8, 0, bytes_of({5, 251, 1, 1, 2, 0}))),
              (Colours{red, red, red, red, red, red, blue, white}));
    EXPECT_EQ(pixels_of(row_of(4, 4, 0, bytes_of({0x12, 0x21}))), (Colours{red, blue, blue, red}));
    EXPECT_EQ(pixels_of(row_of(4, 2, 0, bytes_of({0b01011001}))), (Colours{red, red, blue, red}));
    EXPECT_EQ(pixels_of(row_of(4, 16, 3, bytes_of({6, 254, 0x7C, 0, 0, 0, 31}))), (Colours{red, red, red, blue}));
    const Colours two{{1, 3, 5}, {2, 4, 6}};
    EXPECT_EQ(pixels_of(row_of(2, 32, 4, bytes_of({7, 5, 1, 2, 3, 4, 5, 6}))), two);
    EXPECT_EQ(pixels_of(row_of(2, 32, 4, bytes_of({9, 255, 9, 5, 1, 2, 3, 4, 5, 6}), 0, 4)), two);
    EXPECT_EQ(pixels_of(row_of(2, 32, 2, bytes_of({1, 3, 5, 2, 4, 6}))), two);
    EXPECT_EQ(pixels_of(row_of(2, 32, 1, bytes_of({9, 1, 3, 5, 9, 2, 4, 6}))), two);
    const BinaryLayout version_1 =
        BinaryLayout().u8(10, {0x11, 1, 0x90}).i16(13, {2, 0, 0, 1, 2, 0, 0, 1, 2, 0, 0, 1, 2, 0, 0x4000});
    EXPECT_EQ(decoded(version_1.bytes).pixels, (Colours{white, black}));
}

TEST(Pict, JoinsBandsAndDropsTheNoticeThatFollowsAJpeg) {
    const Raster bands =
        decoded(pict_of(row_of(2, 8, 0, bytes_of({1, 2}), 8).add(row_of(2, 8, 0, bytes_of({2, 2}), 7))));
    EXPECT_EQ(bands.width, 2);
    EXPECT_EQ(bands.pixels, (Colours{blue, blue, red, blue}));

    const auto jpeg_at = [](int top, int value) {
        return BinaryLayout()
            .i16(0, {0x8200})
            .i32(2, {156})
            .i16(36, {top})
            .i32(74, {86})
            .text(78, "jpeg")
            .u8(160, {value, 0});
    };
    EXPECT_EQ(pixels_of(jpeg_at(0, 0).add(row_of(2, 8, 0, bytes_of({2, 2}))).add(jpeg_at(1, 255))),
              (Colours{black, black, red, black}));
}

TEST(Pict, AWadsPictureHasEightBitsAndATableOrSixteen) {
    const Bytes table = BinaryLayout(1542).i16(6 + 6 * 7, {0, 0, 0xFFFF}).bytes;
    const Bytes indexed = BinaryLayout().i16(0, {0, 0, 1, 2, 8}).u8(10, {7, 0}).bytes;
    EXPECT_EQ(decode_wad_picture(indexed, table).pixels, (Colours{blue, black}));
    EXPECT_THROW(decode_wad_picture(indexed, {}), FormatError);
    EXPECT_EQ(decode_wad_picture(BinaryLayout().i16(0, {0, 0, 2, 1, 16, 0x7C00, 0x7FFF}).bytes, {}).pixels,
              (Colours{red, white}));
}

TEST(Pict, DamageIsAFormatErrorAtWorst) {
    expect_corruption_is_handled(pict_of(row_of(8, 8, 0, bytes_of({5, 251, 1, 1, 2, 0}))), decoded);
}

}  // namespace
}  // namespace talus::test
