// The chunk that holds a level's embedded MML: a count, then each script's flags, name, length and text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "Platform/Bytes.h"

namespace talus {

constexpr std::string_view mml_chunk_tag = "MMLS";

struct EmbeddedScript {
    std::string name;
    /// A view into the chunk.
    ByteView source;
};

std::vector<EmbeddedScript> read_embedded_scripts(ByteView chunk);
void append_embedded_script(Bytes& chunk, std::string_view name, ByteView source);
void replace_embedded_script(Bytes& chunk, std::size_t index, ByteView source);

}  // namespace talus
