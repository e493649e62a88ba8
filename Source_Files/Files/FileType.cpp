#include "Files/FileType.h"

#include <algorithm>
#include <array>
#include <fstream>

#include "Core/ShapeId.h"
#include "Platform/MacForks.h"

namespace talus {
namespace {

/// A patch starts with a collection number, a bit depth and a tag.
constexpr int patch_signature_size = 12;

/// A Shapes file starts with a directory record for each collection, and each record starts with four zero bytes.
bool is_shapes_file(ByteView file) {
    constexpr int record_size = 32;
    if (!file.holds(0, collection_count * record_size)) return false;
    for (int collection = 0; collection < collection_count; ++collection) {
        if (file.u32(collection * record_size) != 0) return false;
    }
    return true;
}

}  // namespace

bool is_aleph_one_film(ByteView file) {
    constexpr int header_size = 352;
    constexpr int max_players = 8;
    // The header starts with the film's length in bytes, its player count and its level number. The length is not
    // compared with the file's: a film may be truncated, or be followed by the saved game that it starts from.
    return file.holds(0, header_size) && file.i32(0) >= header_size && file.i16(4) >= 1 &&
           file.i16(4) <= max_players && file.i16(6) >= 0;
}

bool is_shapes_patch(ByteView file) {
    constexpr auto tags = std::to_array<std::string_view>({"cldf", "ctab", "hlsh", "llsh", "bmap", "endc"});
    return file.holds(0, patch_signature_size) && file.u32(0) < collection_count &&
           (file.u32(4) == 8 || file.u32(4) == 16) && std::ranges::count(tags, file.tag(8)) > 0;
}

bool is_shapes_patch_file(const std::string& path) {
    // Trust the extension for a patch that is empty, damaged or in a Mac wrapper.
    if (path.ends_with(".ShPa")) {
        const MacForks forks = read_forks(path);
        return !is_shapes_file(forks.data) && (!forks.data.empty() || forks.resources.empty());
    }
    // A Shapes file may be hundreds of megabytes, so only the start is read.
    std::string start(patch_signature_size, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), patch_signature_size);
    return is_shapes_patch(ByteView(start));
}

}  // namespace talus
