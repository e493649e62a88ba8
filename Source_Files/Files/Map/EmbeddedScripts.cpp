#include "Files/Map/EmbeddedScripts.h"

#include "Core/Units.h"

namespace talus {
namespace {

constexpr int script_count_size = 2;
constexpr int script_name_size = 66;
constexpr int script_header_size = 4 + script_name_size + 4;

}  // namespace

std::vector<EmbeddedScript> read_embedded_scripts(ByteView chunk) {
    std::vector<EmbeddedScript> scripts;
    // The stored count is wrong in some real maps, so read for as long as whole scripts fit.
    for (std::int64_t at = script_count_size; chunk.holds(at, script_header_size);) {
        const std::int64_t start = at + script_header_size;
        const std::int64_t length = chunk.u32(start - 4);
        if (!chunk.holds(start, length)) break;
        scripts.push_back({chunk.text(at + 4, script_name_size), chunk.slice(start, length, "a script")});
        at = start + length;
    }
    return scripts;
}

void append_embedded_script(Bytes& chunk, std::string_view name, ByteView source) {
    const std::vector<EmbeddedScript> old = read_embedded_scripts(chunk);
    ByteWriter out;
    out.i16(count_of(old) + 1);
    if (!old.empty())
        out.append(ByteView(std::span<const std::uint8_t>(&chunk[script_count_size], old.back().source.end())));
    chunk = out.i32(0).text(name, script_name_size).i32(source.size()).append(source).bytes();
}

void replace_embedded_script(Bytes& chunk, std::size_t index, ByteView source) {
    const ByteView whole(chunk);
    const ByteView old = read_embedded_scripts(whole).at(index).source;
    const std::int64_t start = old.begin() - whole.begin();
    ByteWriter out;
    out.append(whole.slice(0, start - 4, "a script")).i32(source.size()).append(source);
    chunk = out.append(whole.from(start + old.size(), "a script")).bytes();
}

}  // namespace talus
