// Lets one function describe a record's layout for both reading and writing.
#pragma once

#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>

#include "Platform/Bytes.h"

namespace talus {

/// A cursor over the big-endian fields of one record. When reading, each method loads its arguments; when writing,
/// it stores them. A const or temporary argument is only written, which suits constants and redundant fields.
class RecordFields {
public:
    /// Reads `record`. A field that lies outside it throws FormatError.
    explicit RecordFields(ByteView record) : in_(record) {}
    /// Appends a record of `size` zero bytes to `out`, and writes its fields.
    RecordFields(ByteWriter& out, int size) : out_(&out), start_(out.size()) { out.zeros(size); }

    /// Moves to a byte offset within the record.
    RecordFields& at(int offset) {
        offset_ = offset;
        return *this;
    }
    RecordFields& skip(int bytes) { return at(offset_ + bytes); }

    // Consecutive fields of one type.
    RecordFields& i16(auto&&... values) {
        (field<std::int16_t>(std::forward<decltype(values)>(values)), ...);
        return *this;
    }
    RecordFields& u16(auto&&... values) {
        (field<std::uint16_t>(std::forward<decltype(values)>(values)), ...);
        return *this;
    }
    RecordFields& i32(auto&&... values) {
        (field<std::int32_t>(std::forward<decltype(values)>(values)), ...);
        return *this;
    }

    /// One bit of the 16-bit field at the cursor, which stays where it is. `is_inverted` stores true as 0.
    RecordFields& flag(std::uint16_t mask, bool& value, bool is_inverted = false) {
        if (out_ == nullptr) {
            value = ((in_.u16(offset_) & mask) != 0) != is_inverted;
        } else if (value != is_inverted) {
            out_->patch(start_ + offset_, 2, ByteView(out_->bytes()).u16(start_ + offset_) | mask);
        }
        return *this;
    }

    /// A NUL-terminated Mac Roman field of `length` bytes.
    RecordFields& text(std::string& utf8, int length) {
        out_ == nullptr ? void(utf8 = in_.text(offset_, length)) : out_->patch_text(start_ + offset_, utf8, length);
        return skip(length);
    }

private:
    template <typename Stored, typename Value>
    void field(Value&& value) {
        if (out_ != nullptr) {
            out_->patch(start_ + offset_, sizeof(Stored), static_cast<std::int64_t>(value));
        } else if constexpr (std::is_same_v<Value, std::remove_cvref_t<Value>&>) {
            const auto stored = static_cast<Stored>(sizeof(Stored) == 2 ? in_.u16(offset_) : in_.u32(offset_));
            value = static_cast<std::remove_cvref_t<Value>>(stored);
        }
        skip(sizeof(Stored));
    }

    ByteView in_;
    ByteWriter* out_ = nullptr;
    std::int64_t start_ = 0;
    int offset_ = 0;
};

}  // namespace talus
