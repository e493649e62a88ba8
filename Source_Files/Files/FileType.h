// Recognises Aleph One's file types by their contents, where names could mislead.
#pragma once

#include <string>

#include "Platform/Bytes.h"

namespace talus {

bool is_aleph_one_film(ByteView file);
bool is_shapes_patch(ByteView file);
/// A patch is `.ShPa` and a Shapes file `.shpA`, which differ only in letter case. Throws InputError.
bool is_shapes_patch_file(const std::string& path);

}  // namespace talus
