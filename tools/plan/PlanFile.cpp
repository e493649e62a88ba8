#include "plan/PlanFile.h"

#include "Core/Limits.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "plan/Parser.h"

namespace talus::plan {

Plan read_plan(const std::string& path, Warnings& warnings) {
    const Bytes bytes = read_file(path);
    check_size_limit(path, bytes.size(), max_text_size);
    if (is_legacy_text(bytes))
        warnings.add({path},
                     "it is not UTF-8, so it is read as windows-1252; if accents come out wrong, save it as UTF-8");
    return parse_plan(path, to_nfc(decode_text(bytes)));
}

}  // namespace talus::plan
