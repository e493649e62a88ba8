#include "Platform/MacForks.h"

#include <algorithm>
#include <array>
#include <boost/crc.hpp>
#include <boost/filesystem/operations.hpp>

#include "Core/Error.h"
#include "Platform/Disk.h"

namespace talus {
namespace {

constexpr std::uint32_t apple_single_magic = 0x00051600;
constexpr std::uint32_t apple_double_magic = 0x00051607;
constexpr std::int64_t mac_binary_block = 128;

std::optional<MacForks> from_apple_single(ByteView file) {
    if (file.size() < 26 || (file.u32(0) != apple_single_magic && file.u32(0) != apple_double_magic)) return {};
    MacForks forks;
    for (const ByteView part : file.slice(26, 12 * file.u16(24), "the AppleSingle directory").records(12, "part")) {
        const std::uint32_t kind = part.u32(0);
        if (kind != 1 && kind != 2) continue;
        (kind == 1 ? forks.data : forks.resources) =
            file.slice(part.u32(4), part.u32(8), "an AppleSingle fork").copy();
    }
    return forks;
}

std::uint16_t mac_binary_checksum(ByteView header) {
    boost::crc_optimal<16, 0x1021, 0, 0, false, false> xmodem;
    xmodem.process_bytes(header.begin(), 124);
    return xmodem.checksum();
}

bool has_mac_binary_checksum(ByteView header) {
    return header.u8(123) <= 129 && mac_binary_checksum(header) == header.u16(124);
}

/// MacBinary I has no checksum, and a bare wad also starts 00 02, so several fields must be checked.
bool looks_like_mac_binary_1(ByteView file, std::int64_t end_of_forks) {
    const ByteView name = file.slice(2, file.u8(1), "the name");
    const ByteView reserved = file.slice(101, 25, "the header");
    return file.u8(82) == 0 && std::ranges::count(name, 0) == 0 &&
           std::ranges::count(reserved, 0) == reserved.size() && end_of_forks > mac_binary_block &&
           file.size() >= end_of_forks && file.size() < end_of_forks + 2 * mac_binary_block;
}

std::optional<MacForks> from_mac_binary(ByteView file) {
    if (file.size() < mac_binary_block || file.u8(0) != 0 || file.u8(74) != 0) return {};
    if (file.u8(1) < 1 || file.u8(1) > 63) return {};
    const std::int64_t data_size = file.u32(83);
    const std::int64_t resources_size = file.u32(87);
    const std::int64_t resources_start =
        (data_size + 2 * mac_binary_block - 1) / mac_binary_block * mac_binary_block;
    const std::int64_t end = resources_size > 0 ? resources_start + resources_size : mac_binary_block + data_size;
    if (!has_mac_binary_checksum(file) && !looks_like_mac_binary_1(file, end)) return {};

    MacForks forks{file.slice(mac_binary_block, data_size, "the MacBinary data fork").copy()};
    if (resources_size > 0) {
        forks.resources = file.slice(resources_start, resources_size, "the MacBinary resource fork").copy();
    }
    return forks;
}

/// Replaces the data fork. The entries keep their order, so those after it get new offsets.
Bytes as_apple_single(ByteView file, ByteView data) {
    const std::vector<ByteView> parts =
        file.slice(26, 12 * file.u16(24), "the AppleSingle directory").records(12, "part");
    const auto old = std::find_if(parts.rbegin(), parts.rend(), [](ByteView part) { return part.u32(0) == 1; });
    if (old == parts.rend()) throw FormatError("it has no data fork");
    const std::int64_t end = std::int64_t{old->u32(4)} + old->u32(8);
    ByteWriter out;
    out.append(file.slice(0, old->u32(4), "the wrapper")).append(data).append(file.from(end, "the wrapper"));
    for (const ByteView part : parts) {
        const std::int64_t at = part.begin() - file.begin();
        if (part.u32(4) >= end) out.patch_i32(at + 4, part.u32(4) + data.size() - old->u32(8));
        if (part.begin() == old->begin()) out.patch_i32(at + 8, data.size());
    }
    return out.bytes();
}

Bytes as_mac_binary(ByteView file, ByteView data) {
    const auto padding = [](std::int64_t size) { return -size & (mac_binary_block - 1); };
    ByteWriter out;
    out.append(file.slice(0, 83, "the header")).i32(data.size()).append(file.slice(87, 37, "the header"));
    out.i16(has_mac_binary_checksum(file) ? mac_binary_checksum(out.bytes()) : file.u16(124)).i16(file.u16(126));
    const std::int64_t rest = mac_binary_block + file.u32(83) + padding(file.u32(83));
    out.append(data).zeros(padding(data.size()));
    out.append(file.from(std::min(rest, file.size()), "the resource fork"));
    return out.bytes();
}

/// A resource fork's header gives the offsets of a data area and of the map that directly follows it.
bool is_resource_fork(ByteView file) {
    return file.size() >= 16 && file.u32(0) >= 16 && file.u32(4) == std::int64_t{file.u32(0)} + file.u32(8) &&
           file.u32(12) >= 28 && file.holds(file.u32(4), file.u32(12));
}

MacForks read_and_unwrap(const std::string& path) {
    return with_file_name(path, "The file is cut short or damaged. Get a fresh copy.",
                          [&] { return unwrap_mac_file(read_file(path)); });
}

}  // namespace

MacForks unwrap_mac_file(Bytes file) {
    if (std::optional<MacForks> forks = from_apple_single(file)) return std::move(*forks);
    if (std::optional<MacForks> forks = from_mac_binary(file)) return std::move(*forks);
    return {std::move(file)};
}

std::vector<std::string> resource_fork_paths(const std::string& path, ForkSearch search) {
    const std::string folder = folder_of(path);
    const std::string name = file_name_of(path);
    std::vector<std::string> paths;
    const auto add = [&](const std::string& found) {
        if (is_file(found) && std::ranges::count(paths, found) == 0) paths.push_back(found);
    };
    const std::array beside{name + ".rsrc", name + ".resources", name + "/..namedfork/rsrc", "._" + name};
    for (const std::string& other : beside) add(joined_path(folder, other));
    if (search == ForkSearch::beside_file) return paths;

    for (const std::string& other : beside) add(find_in(folder, other, NameMatch::encoding_and_case).value_or(""));
    // The Finder's zip archives mirror their folders under __MACOSX, which may be at any level above.
    boost::system::error_code error;
    boost::filesystem::path mirrored = "._" + name;
    for (auto above = boost::filesystem::canonical(folder.empty() ? "." : folder, error); !above.empty();
         above = above.has_relative_path() ? above.parent_path() : "") {
        if (const std::string mirror = (above / "__MACOSX").string(); is_folder(mirror))
            add(find_in(mirror, mirrored.string(), NameMatch::encoding_and_case).value_or(""));
        mirrored = above.filename() / mirrored;
    }
    return paths;
}

MacForks read_forks(const std::string& path, ForkSearch search) {
    MacForks forks = read_and_unwrap(path);
    for (const std::string& other_path : resource_fork_paths(path, search)) {
        if (!forks.resources.empty()) break;
        MacForks other = read_and_unwrap(other_path);
        const bool is_bare_fork = other.resources.empty() && !file_name_of(other_path).starts_with("._");
        forks.resources = std::move(is_bare_fork ? other.data : other.resources);
    }
    return forks;
}

MacForks read_forks_or_resources(const std::string& path, ForkSearch search) {
    MacForks forks = read_forks(path, search);
    if (forks.resources.empty() && is_resource_fork(forks.data)) std::swap(forks.data, forks.resources);
    return forks;
}

std::optional<ByteView> find_resource(ByteView fork, std::string_view type, int id) {
    if (fork.empty()) return std::nullopt;
    const ByteView data = fork.from(fork.u32(0), "the resource data");
    const ByteView map = fork.from(fork.u32(4), "the resource map");
    const ByteView types = map.from(map.u16(24), "the list of resource types");
    // Counts are stored minus one.
    for (const ByteView entry : types.slice(2, 8 * (types.i16(0) + 1), "the resource types").records(8, "type")) {
        if (entry.tag(0) != type) continue;
        const ByteView references = types.slice(entry.u16(6), 12 * (entry.i16(4) + 1), "a list of resources");
        for (const ByteView reference : references.records(12, "resource")) {
            if (reference.i16(0) != id) continue;
            const std::int64_t start = reference.u32(4) & 0xFFFFFF;
            return data.slice(start + 4, data.u32(start), "a resource");
        }
    }
    return std::nullopt;
}

Bytes replace_data_fork(ByteView file, ByteView data) {
    if (from_apple_single(file)) return as_apple_single(file, data);
    return from_mac_binary(file) ? as_mac_binary(file, data) : data.copy();
}

}  // namespace talus
