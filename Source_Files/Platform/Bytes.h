// Reading and writing big-endian fields, the byte order of all Marathon's files.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace talus {

using Bytes = std::vector<std::uint8_t>;

/// A bounds-checked view of bytes. Any read outside it throws FormatError, so a decoder cannot overrun.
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
    /// `what` names the range in the error if it is out of bounds.
    ByteView slice(std::int64_t offset, std::int64_t length, std::string_view what) const {
        if (!holds(offset, length)) refuse(offset, length, what);
        return ByteView(bytes_.subspan(offset, length));
    }
    ByteView from(std::int64_t offset, std::string_view what) const;
    /// Splits an array into fixed-size records. Throws FormatError if the last is partial.
    std::vector<ByteView> records(std::int64_t record_size, std::string_view what) const;

    std::uint8_t u8(std::int64_t offset) const { return static_cast<std::uint8_t>(field(offset, 1)); }
    std::uint16_t u16(std::int64_t offset) const { return static_cast<std::uint16_t>(field(offset, 2)); }
    std::int16_t i16(std::int64_t offset) const { return static_cast<std::int16_t>(field(offset, 2)); }
    std::uint32_t u32(std::int64_t offset) const { return field(offset, 4); }
    std::int32_t i32(std::int64_t offset) const { return static_cast<std::int32_t>(field(offset, 4)); }
    std::string_view tag(std::int64_t offset) const { return slice(offset, 4, "a tag").chars(); }
    /// Decodes a NUL-terminated Mac Roman field as UTF-8.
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

/// Appends fields to a buffer. Signed and unsigned values are both truncated to their low bits.
class ByteWriter {
public:
    ByteWriter& u8(std::int64_t value) { return field(value, 1); }
    ByteWriter& i16(std::int64_t value) { return field(value, 2); }
    ByteWriter& i32(std::int64_t value) { return field(value, 4); }
    ByteWriter& zeros(std::int64_t count);
    ByteWriter& append(ByteView bytes);
    /// Appends text as a Mac Roman field of `length` bytes, truncated to leave room for a NUL.
    ByteWriter& text(std::string_view utf8, std::int64_t length);
    // These overwrite a field that has already been appended.
    void patch(std::int64_t offset, int length, std::int64_t value);
    void patch_i32(std::int64_t offset, std::int64_t value) { patch(offset, 4, value); }
    void patch_text(std::int64_t offset, std::string_view utf8, std::int64_t length);

    std::int64_t size() const { return static_cast<std::int64_t>(bytes_.size()); }
    const Bytes& bytes() const { return bytes_; }

private:
    ByteWriter& field(std::int64_t value, int length);

    Bytes bytes_;
};

/// Reads consecutive parts of a ByteView. `what` names them in the FormatError for a part that is cut short.
class ByteReader {
public:
    ByteReader(ByteView bytes, std::string_view what) : bytes_(bytes), what_(what) {}

    ByteView take(std::int64_t length) {
        const ByteView part = bytes_.slice(offset_, length, what_);
        offset_ += length;
        return part;
    }
    int u8() { return take(1).u8(0); }
    int u16() { return take(2).u16(0); }
    int i32() { return take(4).i32(0); }
    std::int64_t u32() { return take(4).u32(0); }
    /// Skips to the next even offset.
    void align() { offset_ += offset_ % 2; }
    std::int64_t offset() const { return offset_; }
    bool is_at_end() const { return offset_ >= bytes_.size(); }

private:
    ByteView bytes_;
    std::string_view what_;
    std::int64_t offset_ = 0;
};

}  // namespace talus
