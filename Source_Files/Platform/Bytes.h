// Big-endian fields, as all of Marathon's files store them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace talus {

using Bytes = std::vector<std::uint8_t>;

/// Reads fields at offsets. Reading outside the bytes throws FormatError, so a decoder cannot overrun.
class ByteView {
public:
    ByteView() = default;
    ByteView(const Bytes& bytes) : bytes_(bytes) {}
    explicit ByteView(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}
    explicit ByteView(std::string_view text);

    std::int64_t size() const { return static_cast<std::int64_t>(bytes_.size()); }
    bool empty() const { return bytes_.empty(); }
    const std::uint8_t* begin() const { return bytes_.data(); }
    const std::uint8_t* end() const { return bytes_.data() + bytes_.size(); }
    std::string_view chars() const;
    Bytes copy() const { return {begin(), end()}; }

    bool holds(std::int64_t offset, std::int64_t length) const {
        return offset >= 0 && length >= 0 && offset <= size() && length <= size() - offset;
    }
    /// `what` names the part in the error, if it is not all there.
    ByteView slice(std::int64_t offset, std::int64_t length, std::string_view what) const {
        if (!holds(offset, length)) refuse(offset, length, what);
        return ByteView(bytes_.subspan(offset, length));
    }
    ByteView from(std::int64_t offset, std::string_view what) const;
    /// Cuts an array into its records, refusing a partial one.
    std::vector<ByteView> records(std::int64_t record_size, std::string_view what) const;

    std::uint8_t u8(std::int64_t offset) const { return static_cast<std::uint8_t>(field(offset, 1)); }
    std::uint16_t u16(std::int64_t offset) const { return static_cast<std::uint16_t>(field(offset, 2)); }
    std::int16_t i16(std::int64_t offset) const { return static_cast<std::int16_t>(field(offset, 2)); }
    std::uint32_t u32(std::int64_t offset) const { return field(offset, 4); }
    std::int32_t i32(std::int64_t offset) const { return static_cast<std::int32_t>(field(offset, 4)); }
    std::string_view tag(std::int64_t offset) const { return slice(offset, 4, "a tag").chars(); }
    /// A Mac Roman field that ends at its first NUL, as UTF-8.
    std::string text(std::int64_t offset, std::int64_t length) const;

private:
    std::uint32_t field(std::int64_t offset, int length) const {
        std::uint32_t value = 0;
        for (const std::uint8_t byte : slice(offset, length, "a field")) value = value << 8 | byte;
        return value;
    }
    [[noreturn]] void refuse(std::int64_t offset, std::int64_t length, std::string_view what) const;

    std::span<const std::uint8_t> bytes_;
};

/// Appends fields. Signed and unsigned values are written alike, as their low bits.
class ByteWriter {
public:
    ByteWriter& u8(std::int64_t value) { return field(value, 1); }
    ByteWriter& i16(std::int64_t value) { return field(value, 2); }
    ByteWriter& i32(std::int64_t value) { return field(value, 4); }
    ByteWriter& zeros(std::int64_t count);
    ByteWriter& append(ByteView bytes);
    /// UTF-8 text as a Mac Roman field of `length` bytes, cut short if need be to leave room for a NUL.
    ByteWriter& text(std::string_view utf8, std::int64_t length);
    /// Fills in a field that was written before its value was known.
    void patch_i32(std::int64_t offset, std::int64_t value);

    std::int64_t size() const { return static_cast<std::int64_t>(bytes_.size()); }
    const Bytes& bytes() const { return bytes_; }

private:
    ByteWriter& field(std::int64_t value, int length);

    Bytes bytes_;
};

}  // namespace talus
