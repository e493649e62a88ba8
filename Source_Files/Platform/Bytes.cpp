#include "Platform/Bytes.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "Core/Error.h"
#include "Platform/Encoding.h"

namespace talus {

ByteView::ByteView(std::string_view text)
    : bytes_(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()) {}

std::string_view ByteView::chars() const {
    return {reinterpret_cast<const char*>(bytes_.data()), bytes_.size()};
}

ByteView ByteView::from(std::int64_t offset, std::string_view what) const {
    return slice(offset, std::max<std::int64_t>(size() - offset, 0), what);
}

std::vector<ByteView> ByteView::records(std::int64_t record_size, std::string_view what) const {
    assert(record_size > 0);
    if (size() % record_size != 0) {
        throw FormatError(fmt::format("{} {} is cut short: it has {} of its {} bytes", what, size() / record_size,
                                      size() % record_size, record_size));
    }
    std::vector<ByteView> found;
    found.reserve(size() / record_size);
    for (std::int64_t at = 0; at < size(); at += record_size) found.push_back(slice(at, record_size, what));
    return found;
}

std::string ByteView::text(std::int64_t offset, std::int64_t length) const {
    const std::string_view whole = slice(offset, length, "a name").chars();
    return from_mac_roman(whole.substr(0, whole.find('\0')));
}

void ByteView::refuse(std::int64_t offset, std::int64_t length, std::string_view what) const {
    throw FormatError(fmt::format("{} ({} bytes at offset {}) lies outside the {} bytes that hold it", what, length,
                                  offset, size()));
}

ByteWriter& ByteWriter::zeros(std::int64_t count) {
    bytes_.resize(size() + count);
    return *this;
}

ByteWriter& ByteWriter::append(ByteView bytes) {
    bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
    return *this;
}

ByteWriter& ByteWriter::text(std::string_view utf8, std::int64_t length) {
    zeros(length).patch_text(size() - length, utf8, length);
    return *this;
}

void ByteWriter::patch_text(std::int64_t offset, std::string_view utf8, std::int64_t length) {
    assert(length > 0 && ByteView(bytes_).holds(offset, length));
    std::ranges::copy(to_mac_roman(utf8).substr(0, length - 1), bytes_.begin() + offset);
}

void ByteWriter::patch(std::int64_t offset, int length, std::int64_t value) {
    for (int i = length - 1; i >= 0; --i, value >>= 8) bytes_.at(offset + i) = static_cast<std::uint8_t>(value);
}

ByteWriter& ByteWriter::field(std::int64_t value, int length) {
    for (int shift = 8 * (length - 1); shift >= 0; shift -= 8)
        bytes_.push_back(static_cast<std::uint8_t>(value >> shift));
    return *this;
}

}  // namespace talus
