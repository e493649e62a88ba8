#include "Files/Pictures/Pict.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "Core/Error.h"

namespace talus {
namespace {

// QuickDraw opcodes. Each bitmap opcode plus one is the same bitmap with a mask, which is ignored.
constexpr int version_code = 0x11;
constexpr int plain_bitmap = 0x90;
constexpr int packed_bitmap = 0x98;
constexpr int direct_bitmap = 0x9A;
constexpr int end_of_picture = 0xFF;
constexpr int quicktime_image = 0x8200;

/// Limit on the pixels decoded and drawn for all of one picture's bitmaps.
constexpr std::int64_t max_pixels = std::int64_t{4} * max_picture_size * max_picture_size;
constexpr Colour white{255, 255, 255};

struct Bounds {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
};

Bounds read_bounds(ByteView bytes) {
    return {bytes.i16(0), bytes.i16(2), bytes.i16(4), bytes.i16(6)};
}

constexpr std::string_view picture_part = "part of the picture";

/// Skips a region or a polygon, whose size field counts itself.
void skip_shape(ByteReader& in) {
    in.take(in.u16() - 2);
}

/// One bitmap of a picture. Large pictures are stored as several horizontal bands.
struct Band {
    Raster picture;
    /// The rectangle of `picture` that is shown, and where it is drawn.
    Bounds source;
    Bounds destination;
};

struct PixelFormat {
    int row_bytes = 0;
    Bounds bounds;
    int packing = 0;
    int depth = 1;
    int components = 1;
    ColourTable colours{white};
};

Colour from_15_bits(int value) {
    const auto widened = [&](int shift) { return static_cast<std::uint8_t>((value >> shift & 31) * 255 / 31); };
    return {widened(10), widened(5), widened(0)};
}

Colour from_48_bits(ByteView bytes, int offset) {
    return {bytes.u8(offset), bytes.u8(offset + 2), bytes.u8(offset + 4)};
}

PixelFormat read_format(ByteReader& in, bool is_direct) {
    const int row_bytes = in.u16();
    PixelFormat format{row_bytes & 0x7FFF, read_bounds(in.take(8))};
    // Without this bit the bitmap is black and white, and its header ends here.
    if (!is_direct && (row_bytes & 0x8000) == 0) return format;
    const ByteView fields = in.take(36);
    format.packing = fields.u16(2);
    format.depth = fields.u16(18);
    format.components = fields.u16(20);
    const int depth = format.depth;
    if (is_direct ? depth != 16 && depth != 32 : depth != 1 && depth != 2 && depth != 4 && depth != 8)
        throw FormatError(fmt::format("the picture has {} bits to a pixel", depth));
    if (is_direct) return format;

    const ByteView table = in.take(8);
    const bool is_in_order = (table.u16(4) & 0x8000) != 0;
    for (int i = 0; i <= table.i16(6); ++i) {
        const ByteView entry = in.take(8);
        format.colours[(is_in_order ? i : entry.u16(0)) & 255] = from_48_bits(entry, 2);
    }
    return format;
}

/// Decodes PackBits, in units of one or two bytes.
Bytes unpack(ByteView packed, std::int64_t unit) {
    Bytes row;
    for (ByteReader in(packed, picture_part); !in.is_at_end();) {
        const int code = in.u8();
        if (code == 128 || in.is_at_end()) continue;
        const ByteView run = in.take(code < 128 ? (code + 1) * unit : unit);
        for (int i = 0; i < (code < 128 ? 1 : 257 - code); ++i) row.insert(row.end(), run.begin(), run.end());
    }
    return row;
}

/// How a 32-bit row arranges its red, green and blue bytes.
enum class Order : std::uint8_t { planes, threes, fours };

Colour pixel_at(ByteView row, std::int64_t x, const PixelFormat& format, Order order) {
    const int depth = format.depth;
    if (depth <= 8)
        return format.colours[row.u8(x * depth / 8) >> (8 - depth - x * depth % 8) & ((1 << depth) - 1)];
    if (depth == 16) return from_15_bits(row.u16(2 * x));
    // Alpha, if present, comes first.
    const std::int64_t step = order == Order::planes ? format.bounds.width() : 1;
    const std::int64_t red = order == Order::planes   ? x + (format.components == 4 ? step : 0)
                             : order == Order::threes ? 3 * x
                                                      : 4 * x + 1;
    return {row.u8(red), row.u8(red + step), row.u8(red + 2 * step)};
}

Raster read_pixels(ByteReader& in, const PixelFormat& format, bool may_be_packed) {
    constexpr int unpacked = 1;
    constexpr int without_padding = 2;
    const int depth = format.depth;
    Raster picture(format.bounds.width(), format.bounds.height());
    const bool is_in_threes = depth == 32 && format.packing == without_padding;
    const bool is_packed =
        may_be_packed && format.row_bytes >= 8 && !is_in_threes && (depth <= 8 || format.packing != unpacked);
    const Order order = is_packed ? Order::planes : is_in_threes ? Order::threes : Order::fours;
    for (int y = 0; y < picture.height; ++y) {
        const Bytes row = is_packed
                              ? unpack(in.take(format.row_bytes > 250 ? in.u16() : in.u8()), depth == 16 ? 2 : 1)
                              : in.take(is_in_threes ? 3 * picture.width : format.row_bytes).copy();
        for (int x = 0; x < picture.width; ++x) picture.at(x, y) = pixel_at(row, x, format, order);
    }
    return picture;
}

Band read_bitmap(ByteReader& in, int code) {
    const bool is_direct = code >= direct_bitmap;
    if (is_direct) in.take(4);
    const PixelFormat format = read_format(in, is_direct);
    const Bounds source = read_bounds(in.take(8));
    const Bounds destination = read_bounds(in.take(8));
    // Skip the transfer mode.
    in.take(2);
    if (code % 2 == 1) skip_shape(in);
    const Bounds& bounds = format.bounds;
    return {read_pixels(in, format, code >= packed_bitmap),
            {source.top - bounds.top, source.left - bounds.left, source.bottom - bounds.top,
             source.right - bounds.left},
            destination};
}

void check_size(int width, int height) {
    if (std::max(width, height) > max_picture_size) {
        throw FormatError(fmt::format("the picture measures {} by {}, and must be at most {} each way", width,
                                      height, max_picture_size));
    }
}

/// A JPEG decoder allocates whatever the frame header asks for, which may be 12 GiB.
void check_size_of_jpeg(ByteView jpeg) {
    for (std::int64_t at = 0; jpeg.holds(at, 9);) {
        const int marker = jpeg.u8(at + 1);
        const bool starts_segment =
            jpeg.u8(at) == 0xFF && marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD9);
        const bool starts_frame =
            starts_segment && marker < 0xD0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (starts_frame) return check_size(jpeg.u16(at + 7), jpeg.u16(at + 5));
        at += starts_segment ? 2 + jpeg.u16(at + 2) : 1;
    }
}

Band read_quicktime(ByteView bytes, const JpegDecoder& decode_jpeg) {
    // A header of 68 bytes, a matte and a mask come before the description of the image.
    const ByteView image = bytes.from(std::int64_t{68} + bytes.u32(38) + bytes.u32(64), "the QuickTime image");
    if (image.tag(4) != "jpeg") throw FormatError("the picture is compressed by QuickTime, but not as JPEG");
    const ByteView jpeg = image.from(image.u32(0), "the JPEG data");
    check_size_of_jpeg(jpeg);
    Band band{decode_jpeg(jpeg)};
    band.source = {0, 0, band.picture.height, band.picture.width};
    // The position is the integer part of the last row of the transformation matrix.
    const int left = bytes.i16(26);
    const int top = bytes.i16(30);
    band.destination = {top, left, top + band.picture.height, left + band.picture.width};
    return band;
}

void skip_operands(ByteReader& in, int code) {
    // Operand sizes of the opcodes that set the pen, colours and text style, and draw lines.
    constexpr std::array<int, 0x24> sizes{0, 0, 8, 2, 1, 2, 4, 4, 2, 8, 8, 4, 4, 2, 4, 4, 8, 1,
                                          0, 0, 0, 2, 2, 0, 0, 0, 6, 6, 0, 6, 0, 6, 8, 4, 6, 2};
    // Opcodes from 0x30 draw rectangles, ovals and arcs. The last eight of each sixteen repeat the previous shape.
    const bool repeats = code % 16 >= 8;
    if (code == 0x01 || (code >= 0x70 && code < 0x90 && !repeats)) {
        skip_shape(in);
    } else if (code >= 0x12 && code <= 0x14) {
        throw FormatError("the picture is painted with coloured patterns");
    } else if (code < 0x24) {
        in.take(sizes[code]);
    } else if (code >= 0x28 && code <= 0x2B) {
        // A text opcode has a position and then a counted string.
        in.take(std::array{4, 1, 1, 2}[code - 0x28]);
        in.take(in.u8());
    } else if (code >= 0x30 && code < 0x70) {
        in.take((repeats ? 0 : 8) + (code >= 0x60 ? 4 : 0));
    } else if (code == 0xA0 || code == 0xA1) {
        in.take(2);
        if (code == 0xA1) in.take(in.u16());
    } else if (code < 0x30 || (code >= 0x90 && code < 0xB0)) {
        in.take(in.u16());
    } else if ((code >= 0xD0 && code < 0x100) || code >= 0x8100) {
        in.take(in.u32());
    } else if (code >= 0x100 && code < 0x8000) {
        in.take(std::int64_t{2} * (code >> 8));
    }
}

Raster join_bands(const std::vector<Band>& bands) {
    if (bands.empty()) throw FormatError("the picture holds no bitmap");
    Bounds whole = bands.front().destination;
    for (const Band& band : bands) {
        const Bounds& part = band.destination;
        whole = {std::min(whole.top, part.top), std::min(whole.left, part.left),
                 std::max(whole.bottom, part.bottom), std::max(whole.right, part.right)};
    }
    Raster picture(whole.width(), whole.height());
    for (const auto& [bitmap, from, to] : bands) {
        for (int y = 0; y < to.height(); ++y) {
            const int row = std::clamp(from.top + y * from.height() / to.height(), 0, bitmap.height - 1);
            for (int x = 0; x < to.width(); ++x) {
                const int column = std::clamp(from.left + x * from.width() / to.width(), 0, bitmap.width - 1);
                picture.at(to.left - whole.left + x, to.top - whole.top + y) = bitmap.at(column, row);
            }
        }
    }
    return picture;
}

}  // namespace

Raster::Raster(int columns, int rows) : width(columns), height(rows) {
    check_size(width, height);
    if (std::min(width, height) < 1) throw FormatError(fmt::format("the picture measures {} by {}", width, height));
    pixels.resize(std::size_t{1} * width * height);
}

Raster decode_pict(ByteView resource, const JpegDecoder& decode_jpeg) {
    // Version 1 has opcodes of one byte; version 2 has two, at even offsets.
    const bool is_version_1 = resource.u8(10) == version_code;
    ByteReader in(resource, picture_part);
    in.take(is_version_1 ? 12 : 14);
    std::vector<Band> bands;
    std::int64_t area = 0;
    const auto add = [&](Band band) {
        area += count_of(band.picture.pixels) +
                std::abs(std::int64_t{band.destination.width()} * band.destination.height());
        if (area > max_pixels) throw FormatError("the picture holds too many bitmaps");
        bands.push_back(std::move(band));
    };
    bool has_jpeg = false;
    while (!in.is_at_end()) {
        const int code = is_version_1 ? in.u8() : in.u16();
        if (code == end_of_picture) break;
        const int kind = code & ~1;
        if (code == quicktime_image) {
            add(read_quicktime(in.take(in.u32()), decode_jpeg));
            has_jpeg = true;
        } else if (kind == plain_bitmap || kind == packed_bitmap || kind == direct_bitmap) {
            Band band = read_bitmap(in, code);
            // A bitmap after a JPEG is only a notice for machines that cannot decode it.
            if (!has_jpeg) add(std::move(band));
        } else {
            skip_operands(in, code);
        }
        if (!is_version_1) in.align();
    }
    return join_bands(bands);
}

Raster decode_wad_picture(ByteView pict, ByteView clut) {
    const Bounds frame = read_bounds(pict);
    PixelFormat format{.bounds = frame, .depth = pict.i16(8)};
    if (format.depth != 8 && format.depth != 16)
        throw FormatError(fmt::format("the picture has {} bits to a pixel", format.depth));
    format.row_bytes = frame.width() * format.depth / 8;
    if (format.depth == 8) {
        const ByteView colours = clut.slice(6, 6 * std::int64_t{256}, "the picture's colour table");
        for (int i = 0; i < 256; ++i) format.colours[i] = from_48_bits(colours, 6 * i);
    }
    ByteReader in(pict.from(10, "the pixels"), picture_part);
    return read_pixels(in, format, false);
}

}  // namespace talus
