#include "MapEditing/Records/LevelRecords.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "Core/Error.h"
#include "Map/Level.h"

namespace talus {

void Record::set(int field, int value) const {
    chunk_->at(start_ + field) = static_cast<std::uint8_t>(value >> 8);
    chunk_->at(start_ + field + 1) = static_cast<std::uint8_t>(value);
}

void Record::set(int field, int first, int second) const {
    set(field, first);
    set(field + 2, second);
}

LevelRecords::LevelRecords(const WadEntry& entry) : index_(entry.index) {
    for (const WadChunk& original : entry.chunks)
        chunks_.push_back({std::string(original.tag), original.payload.copy()});
}

WadEntry LevelRecords::entry() const {
    WadEntry entry{index_};
    for (const OwnedChunk& owned : chunks_) entry.chunks.push_back({owned.tag, owned.payload});
    return entry;
}

bool LevelRecords::differs_from(const WadEntry& original) const {
    return !std::ranges::equal(chunks_, original.chunks, [](const OwnedChunk& ours, const WadChunk& theirs) {
        return ours.tag == theirs.tag && ByteView(ours.payload).chars() == theirs.payload.chars();
    });
}

Bytes& LevelRecords::chunk(std::string_view tag) {
    const auto found = std::ranges::find(chunks_, tag, &OwnedChunk::tag);
    return (found != chunks_.end() ? *found : chunks_.emplace_back(OwnedChunk{std::string(tag), {}})).payload;
}

void LevelRecords::remove(std::string_view tag) {
    chunks_.remove_if([&](const OwnedChunk& owned) { return owned.tag == tag; });
}

void LevelRecords::replace(std::string_view old_tag, std::string_view new_tag) {
    remove(new_tag);
    chunks_.insert(std::ranges::find(chunks_, old_tag, &OwnedChunk::tag), {std::string(new_tag), {}});
    remove(old_tag);
}

Index LevelRecords::count(const map_format::RecordType& array) const {
    const auto found = std::ranges::find(chunks_, array.tag, &OwnedChunk::tag);
    return found == chunks_.end() ? 0 : count_of(found->payload) / array.size;
}

Record LevelRecords::at(const map_format::RecordType& array, Index index) {
    return {chunk(array.tag), std::int64_t{index} * array.size};
}

Record LevelRecords::add(const map_format::RecordType& array, Index like) {
    const Index index = count(array);
    if (index >= max_records)
        throw FormatError(fmt::format("it would need more than {} {}s", max_records, array.name));
    assert(like < index);
    Bytes& bytes = chunk(array.tag);
    bytes.resize(static_cast<std::size_t>(index + 1) * array.size);
    if (like != none)
        std::copy_n(bytes.begin() + std::ptrdiff_t{like} * array.size, array.size, bytes.end() - array.size);
    return at(array, index);
}

}  // namespace talus
